package org.stormtrace.traffic;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** Matches for tests of traffic. */
public final class Battles {
  private Battles() {}

  public static MatchRecord play(int players, SpectatorSettings spectators, int seed) {
    Rules rules =
        new Rules(
            players,
            1,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            spectators);
    return new PaperWorld().setup(rules, MapPack.builtIn().map()).play(new Seeds(seed));
  }

  /** A player who never moves. */
  public static Track standing(int lastSecond) {
    Track.Builder track = new Track.Builder();
    while (track.seconds() <= lastSecond) {
      track.add(0, 0, Mode.GROUND);
    }
    return track.build();
  }

  public interface Row {
    void accept(PacketBatch batch, int row, int second);
  }

  public static void eachPacket(MatchRecord match, int seed, Row action) {
    MatchTraffic.generate(
        match,
        new PaperTraffic(TrafficSettings.PAPER),
        TrafficSettings.PAPER.encounterS(),
        new Seeds(seed),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            action.accept(batch, row, (int) (batch.timeUs(row) / 1_000_000));
          }
        });
  }

  /** The second at which so many players are left. */
  public static int whenLeft(MatchRecord match, int left) {
    return match.eliminations().get(match.players() - 1 - left).timeS();
  }
}
