package org.stormtrace.traffic;

import org.stormtrace.base.Seeds;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.world.EliminationSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.MovementSettings;
import org.stormtrace.world.Rules;
import org.stormtrace.world.SpectatorSettings;
import org.stormtrace.world.StormSettings;
import org.stormtrace.world.World;

/** Matches for tests of traffic. */
final class Battles {
  private Battles() {}

  static MatchRecord play(int players, SpectatorSettings spectators, int seed) {
    Rules rules =
        new Rules(
            players,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            spectators);
    return World.play(rules, MapPack.builtIn().map(), new Seeds(seed));
  }

  interface Row {
    void accept(PacketBatch batch, int row, int second);
  }

  static void eachPacket(MatchRecord match, int seed, Row action) {
    MatchTraffic.generate(
        match,
        TrafficSettings.PAPER,
        new Seeds(seed),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            action.accept(batch, row, (int) (batch.timeUs(row) / 1_000_000));
          }
        });
  }

  /** The second at which so many players are left. */
  static int whenLeft(MatchRecord match, int left) {
    return match.eliminations().get(match.players() - 1 - left).timeS();
  }
}
