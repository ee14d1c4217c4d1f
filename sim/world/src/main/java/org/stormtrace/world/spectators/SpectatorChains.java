package org.stormtrace.world.spectators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.SpectatorPolicy;

/** Who watches whom: a victim watches its killer, then that player's killer, and so on. */
public record SpectatorChains(SpectatorSettings settings) implements SpectatorPolicy {
  public static final String NAME = "follow-killer";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Spectating> assign(MatchRecord battle, long seed) {
    return of(battle.eliminations(), settings);
  }

  /** The intervals that follow from a whole match's eliminations, by player and then by time. */
  public static List<Spectating> of(List<Elimination> eliminations, SpectatorSettings settings) {
    int players = eliminations.size() + 1;
    int endS = eliminations.get(players - 2).timeS();
    int[] killerOf = new int[players];
    int[] deathS = new int[players];
    Arrays.fill(deathS, endS);
    for (Elimination elimination : eliminations) {
      killerOf[elimination.victim()] = elimination.killer();
      deathS[elimination.victim()] = elimination.timeS();
    }
    List<Spectating> intervals = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      int fromS = deathS[player];
      int leaveS = Math.min(endS, fromS + settings.leaveAfterS().orElse(endS));
      for (int watched = killerOf[player]; fromS < leaveS; watched = killerOf[watched]) {
        int toS = Math.min(leaveS, deathS[watched]);
        if (toS > fromS) {
          intervals.add(new Spectating(player, watched, fromS, toS));
          fromS = toS;
        }
      }
    }
    return intervals;
  }
}
