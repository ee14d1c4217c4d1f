package org.stormtrace.world.spectators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.SpectatorPolicy;

/**
 * Who watches whom. A victim watches its next living mate or, if it was the last of its team, its
 * killer. Its own spectators go along with it, so they too stay with a team until that is out.
 */
@Reads(value = "spectators", except = "spectators.policy")
public record SpectatorChains(SpectatorSettings settings) implements SpectatorPolicy {
  public static final String NAME = "follow-killer";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Spectating> assign(MatchRecord battle, long seed) {
    return intervals(battle.eliminations(), battle.players(), battle.teamSize(), new Seeds(seed));
  }

  /** The intervals that follow from all the eliminations of a solo match, with the seed 0. */
  public static List<Spectating> of(List<Elimination> eliminations, SpectatorSettings settings) {
    return new SpectatorChains(settings)
        .intervals(eliminations, eliminations.size() + 1, 1, new Seeds(0));
  }

  /** By player, and then by time. */
  private List<Spectating> intervals(
      List<Elimination> eliminations, int players, int teamSize, Seeds seeds) {
    int endS = eliminations.get(eliminations.size() - 1).timeS();
    int[] deathS = new int[players];
    Arrays.fill(deathS, endS);
    eliminations.forEach(elimination -> deathS[elimination.victim()] = elimination.timeS());
    // The winners' team is never out, since one of it has the end for its death.
    int[] teamOutS = new int[(players - 1) / teamSize + 1];
    for (int player = 0; player < players; player++) {
      teamOutS[player / teamSize] = Math.max(teamOutS[player / teamSize], deathS[player]);
    }
    int[] heirOf = heirs(eliminations, players, teamSize);
    List<Spectating> intervals = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      int fromS = deathS[player];
      int leaveS = (int) Math.min(endS, teamOutS[player / teamSize] + stayS(seeds.child(player)));
      for (int watched = heirOf[player]; fromS < leaveS; watched = heirOf[watched]) {
        int toS = Math.min(leaveS, deathS[watched]);
        if (toS > fromS) {
          intervals.add(new Spectating(player, watched, fromS, toS));
          fromS = toS;
        }
      }
    }
    return intervals;
  }

  /** Who takes over each victim's spectators. An heir outlives the victim, so every chain ends. */
  private static int[] heirs(List<Elimination> eliminations, int players, int teamSize) {
    int[] heirOf = new int[players];
    boolean[] isOut = new boolean[players];
    for (Elimination elimination : eliminations) {
      int victim = elimination.victim();
      isOut[victim] = true;
      heirOf[victim] = elimination.killer();
      int seat = victim % teamSize;
      for (int step = 1; step < teamSize; step++) {
        int mate = victim - seat + (seat + step) % teamSize;
        if (mate < players && !isOut[mate]) {
          heirOf[victim] = mate;
          break;
        }
      }
    }
    return heirOf;
  }

  /** For how many whole seconds a player would watch once its team is out. */
  private double stayS(Seeds own) {
    if (settings.leaveAfterS().isEmpty()) {
      return Double.POSITIVE_INFINITY;
    }
    UniformRandomProvider random = own.random();
    if (random.nextDouble() < settings.stayShare()) {
      return Double.POSITIVE_INFINITY;
    }
    double factor = StrictMath.exp(settings.leaveSpread() * PortableDraws.normal(random));
    return Math.rint(settings.leaveAfterS().getAsInt() * factor);
  }
}
