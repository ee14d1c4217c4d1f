package org.stormtrace.viewer.portrayal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.stormtrace.world.engine.BattleRoyale;

/** Shades all that lies beyond the storm's edge, and rings the next eye. */
public final class StormPortrayal extends Layer {
  private static final Color STORM = new Color(120, 50, 190, 130);
  private static final double RING_PX = 1.5;

  private final BattleRoyale battle;

  public StormPortrayal(BattleRoyale battle) {
    super(battle.setup().map().widthM());
    this.battle = battle;
  }

  @Override
  void paint(Graphics2D map, double metresPerPx) {
    double widthM = battle.setup().map().widthM();
    battle
        .storm()
        .edge()
        .ifPresent(
            edge -> {
              Area storm = new Area(new Rectangle2D.Double(0, 0, widthM, widthM));
              storm.subtract(new Area(disc(edge.xM(), edge.yM(), edge.radiusM())));
              map.setColor(STORM);
              map.fill(storm);
            });
    map.setColor(Color.WHITE);
    map.setStroke(new BasicStroke((float) (RING_PX * metresPerPx)));
    battle.storm().nextEye().ifPresent(eye -> map.draw(disc(eye.xM(), eye.yM(), eye.radiusM())));
  }

  private static Shape disc(double xM, double yM, double radiusM) {
    return new Ellipse2D.Double(xM - radiusM, yM - radiusM, 2 * radiusM, 2 * radiusM);
  }
}
