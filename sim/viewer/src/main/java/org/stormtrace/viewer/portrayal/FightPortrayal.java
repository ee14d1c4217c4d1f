package org.stormtrace.viewer.portrayal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import org.stormtrace.world.engine.BattleRoyale;
import org.stormtrace.world.engine.Player;

/** A band between the two players of each fight, wide enough to show around their dots. */
public final class FightPortrayal extends Layer {
  private static final Color BAND = new Color(255, 240, 60, 190);
  private static final double BAND_PX = 15;

  private final BattleRoyale battle;

  public FightPortrayal(BattleRoyale battle) {
    super(battle.setup().map().widthM());
    this.battle = battle;
  }

  @Override
  void paint(Graphics2D map, double metresPerPx) {
    // One shape for all, since each fight is met twice and would be painted over itself.
    Path2D bands = new Path2D.Double();
    for (Object object : battle.field().getAllObjects().toArray()) {
      Player player = (Player) object;
      for (Player foe : player.getFoes()) {
        bands.append(
            new Line2D.Double(player.getXM(), player.getYM(), foe.getXM(), foe.getYM()), false);
      }
    }
    map.setColor(BAND);
    map.setStroke(
        new BasicStroke(
            (float) (BAND_PX * metresPerPx), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    map.draw(bands);
  }
}
