package org.stormtrace.viewer.portrayal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.locationtech.jts.awt.ShapeWriter;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.world.Circle;
import org.stormtrace.world.engine.BattleRoyale;
import org.stormtrace.world.engine.Player;
import sim.portrayal.DrawInfo2D;
import sim.portrayal.FieldPortrayal2D;

/**
 * The layers beneath the players. Each covers the whole map, and is drawn in metres at any zoom.
 */
public final class MapLayers {
  private static final Color SEA = new Color(0x16324a);
  private static final Color LAND = new Color(0x4d6b4a);
  private static final int HEAT_RGB = 0xf0a030;
  private static final int HEAT_MAX_ALPHA = 200;
  private static final Color STORM = new Color(120, 50, 190, 130);
  private static final double EYE_RING_PX = 1.5;
  private static final Color FIGHT = new Color(255, 240, 60, 190);
  private static final double FIGHT_BAND_PX = 15;

  private interface Painter {
    void paint(Graphics2D map, double metresPerPx);
  }

  private final BattleRoyale battle;
  private final GameMap game;
  private final Shape wholeMap;

  public MapLayers(BattleRoyale battle) {
    this.battle = battle;
    this.game = battle.setup().map();
    this.wholeMap = new Rectangle2D.Double(0, 0, game.widthM(), game.widthM());
  }

  public FieldPortrayal2D island() {
    Shape outline = new ShapeWriter().toShape(game.island().shape());
    return layer(
        (map, metresPerPx) -> {
          map.setColor(SEA);
          map.fill(wholeMap);
          map.setColor(LAND);
          map.fill(outline);
        });
  }

  public FieldPortrayal2D heat() {
    HeatGrid heat = game.heat();
    int cells = heat.cellsPerSide();
    BufferedImage image = new BufferedImage(cells, cells, BufferedImage.TYPE_INT_ARGB);
    for (int row = 0; row < cells; row++) {
      for (int column = 0; column < cells; column++) {
        image.setRGB(column, row, (int) (HEAT_MAX_ALPHA * heat.cell(column, row)) << 24 | HEAT_RGB);
      }
    }
    double cellM = game.widthM() / cells;
    AffineTransform toMetres = AffineTransform.getScaleInstance(cellM, cellM);
    return layer((map, metresPerPx) -> map.drawImage(image, toMetres, null));
  }

  /** Shades all that lies beyond the storm's edge, and rings the next eye. */
  public FieldPortrayal2D storm() {
    return layer(this::paintStorm);
  }

  /** A band between the two players of each fight, wide enough to show around their dots. */
  public FieldPortrayal2D fights() {
    return layer(this::paintFights);
  }

  private void paintStorm(Graphics2D map, double metresPerPx) {
    Circle edge = battle.storm().edge().orElse(null);
    if (edge != null) {
      Area storm = new Area(wholeMap);
      storm.subtract(new Area(disc(edge)));
      map.setColor(STORM);
      map.fill(storm);
    }
    map.setColor(Color.WHITE);
    map.setStroke(new BasicStroke((float) (EYE_RING_PX * metresPerPx)));
    battle.storm().nextEye().ifPresent(eye -> map.draw(disc(eye.circle())));
  }

  private static Shape disc(Circle circle) {
    double radiusM = circle.radiusM();
    return new Ellipse2D.Double(
        circle.xM() - radiusM, circle.yM() - radiusM, 2 * radiusM, 2 * radiusM);
  }

  private void paintFights(Graphics2D map, double metresPerPx) {
    // One shape for all, since each fight is met twice and would be painted over itself.
    Path2D bands = new Path2D.Double();
    for (Object object : battle.field().getAllObjects().toArray()) {
      Player player = (Player) object;
      for (Player foe : player.getFoes()) {
        bands.append(
            new Line2D.Double(player.getXM(), player.getYM(), foe.getXM(), foe.getYM()), false);
      }
    }
    float widthM = (float) (FIGHT_BAND_PX * metresPerPx);
    map.setColor(FIGHT);
    map.setStroke(new BasicStroke(widthM, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    map.draw(bands);
  }

  private FieldPortrayal2D layer(Painter painter) {
    return new FieldPortrayal2D() {
      @Override
      public void draw(Object unused, Graphics2D screen, DrawInfo2D info) {
        Graphics2D map = (Graphics2D) screen.create();
        map.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        map.translate(info.draw.x, info.draw.y);
        map.scale(info.draw.width / game.widthM(), info.draw.height / game.widthM());
        painter.paint(map, game.widthM() / info.draw.width);
        map.dispose();
      }
    };
  }
}
