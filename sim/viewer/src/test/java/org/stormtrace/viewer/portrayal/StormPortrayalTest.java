package org.stormtrace.viewer.portrayal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Spot;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.engine.BattleRoyale;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;
import sim.portrayal.DrawInfo2D;

class StormPortrayalTest {
  @Test
  void theShadeEndsAtTheStormsEdgeWhenZoomedAndScrolled() {
    Rules rules =
        new Rules(
            100,
            1,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            SpectatorSettings.STAY);
    BattleRoyale battle =
        new BattleRoyale(new PaperWorld().setup(rules, MapPack.builtIn().map()), new Seeds(1));
    battle.start();
    while (battle.getSecond() < 400) {
      battle.schedule.step(battle);
    }
    BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_ARGB);
    // 5 m to a pixel, with the map's first 250 m scrolled away.
    Rectangle2D.Double map = new Rectangle2D.Double(-50, -50, 500, 500);
    new MapLayers(battle)
        .storm()
        .draw(null, image.createGraphics(), new DrawInfo2D(null, null, map, map));

    Circle edge = battle.storm().edge().orElseThrow();
    int[] checked = new int[2];
    for (int y = 0; y < 400; y += 7) {
      for (int x = 0; x < 400; x += 7) {
        double beyondM =
            Spot.near(250 + 5 * x, 250 + 5 * y).distanceM(edge.xM(), edge.yM()) - edge.radiusM();
        if (Math.abs(beyondM) > 10 && Math.abs(beyondM) < 100) {
          assertThat(image.getRGB(x, y) != 0).as("%d, %d", x, y).isEqualTo(beyondM > 0);
          checked[beyondM > 0 ? 1 : 0]++;
        }
      }
    }
    assertThat(checked).doesNotContain(0);
  }
}
