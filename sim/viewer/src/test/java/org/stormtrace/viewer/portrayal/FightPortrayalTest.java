package org.stormtrace.viewer.portrayal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.engine.BattleRoyale;
import org.stormtrace.world.engine.Descent;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.spectators.SpectatorChains;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;
import sim.portrayal.DrawInfo2D;

class FightPortrayalTest {
  /** Two players stand 200 m apart, and fight from second 2 to second 4. */
  private record Standoff(String name) implements Behaviour, EliminationRule {
    @Override
    public Behaviour.Run start(Surroundings landed, long seed) {
      return Surroundings::here;
    }

    @Override
    public EliminationRule.Run start(int players, long seed) {
      return field -> {
        if (field.second() == 2) {
          field.beginFight(0, 1);
        } else if (field.second() == 4) {
          field.part(0, 1);
        }
      };
    }
  }

  @Test
  void aBandJoinsTwoPlayersWhileTheyFight() {
    Standoff standoff = new Standoff("standoff");
    int[] landed = {0};
    BattleRoyale battle =
        new BattleRoyale(
            new Setup(
                MapPack.builtIn().map(),
                2,
                1,
                StormSettings.PAPER,
                seeds -> random -> Descent.none(Spot.near(1100 + 200 * landed[0]++, 1200)),
                standoff,
                5,
                standoff,
                new SpectatorChains(SpectatorSettings.STAY)),
            new Seeds(1));
    battle.start();
    for (int second = 0; second <= 5; second++) {
      battle.schedule.step(battle);
      BufferedImage image = new BufferedImage(500, 500, BufferedImage.TYPE_INT_ARGB);
      Rectangle2D.Double map = new Rectangle2D.Double(0, 0, 500, 500);
      new MapLayers(battle)
          .fights()
          .draw(null, image.createGraphics(), new DrawInfo2D(null, null, map, map));

      // A pixel is 5 m, so the first of these is midway between the two.
      assertThat(image.getRGB(240, 240) != 0).isEqualTo(second == 2 || second == 3);
      assertThat(image.getRGB(240, 260)).isZero();
    }
  }
}
