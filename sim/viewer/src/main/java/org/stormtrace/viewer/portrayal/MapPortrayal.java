package org.stormtrace.viewer.portrayal;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.locationtech.jts.awt.ShapeWriter;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import sim.portrayal.FieldPortrayal2D;

/** The two layers that never change: the island in its sea, and the heat on it. */
public final class MapPortrayal {
  private static final Color SEA = new Color(0x16324a);
  private static final Color LAND = new Color(0x4d6b4a);
  private static final int HEAT_RGB = 0xf0a030;
  private static final int HEAT_MAX_ALPHA = 200;

  private MapPortrayal() {}

  public static FieldPortrayal2D island(GameMap game) {
    Shape outline = new ShapeWriter().toShape(game.island().shape());
    return new Layer(game.widthM()) {
      @Override
      void paint(Graphics2D map, double metresPerPx) {
        map.setColor(SEA);
        map.fill(new Rectangle2D.Double(0, 0, game.widthM(), game.widthM()));
        map.setColor(LAND);
        map.fill(outline);
      }
    };
  }

  public static FieldPortrayal2D heat(GameMap game) {
    HeatGrid heat = game.heat();
    int cells = heat.cellsPerSide();
    BufferedImage image = new BufferedImage(cells, cells, BufferedImage.TYPE_INT_ARGB);
    for (int row = 0; row < cells; row++) {
      for (int column = 0; column < cells; column++) {
        image.setRGB(column, row, (int) (HEAT_MAX_ALPHA * heat.cell(column, row)) << 24 | HEAT_RGB);
      }
    }
    double cellM = game.widthM() / cells;
    return new Layer(game.widthM()) {
      @Override
      void paint(Graphics2D map, double metresPerPx) {
        map.drawImage(image, AffineTransform.getScaleInstance(cellM, cellM), null);
      }
    };
  }
}
