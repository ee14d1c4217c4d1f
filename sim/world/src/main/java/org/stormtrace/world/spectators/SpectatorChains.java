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
    int players = battle.players();
    int endS = battle.durationS();
    int[] deathS = new int[players];
    Arrays.fill(deathS, endS);
    battle.eliminations().forEach(death -> deathS[death.victim()] = death.timeS());
    // A winner's time of death is the end of the match, so the winning team is never out.
    int[] teamOutS = new int[battle.team(players - 1) + 1];
    for (int player = 0; player < players; player++) {
      teamOutS[battle.team(player)] = Math.max(teamOutS[battle.team(player)], deathS[player]);
    }
    int[] heirOf = heirs(battle.eliminations(), players, battle.teamSize());
    List<Spectating> intervals = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      int fromS = deathS[player];
      double stayS = stayS(new Seeds(seed).child(player));
      int leaveS = (int) Math.min(endS, teamOutS[battle.team(player)] + stayS);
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
