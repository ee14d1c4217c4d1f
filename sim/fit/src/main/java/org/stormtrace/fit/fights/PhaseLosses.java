package org.stormtrace.fit.fights;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.fit.movement.SurvivorCounts;
import org.stormtrace.world.MatchRecord;

/** How quickly players are lost in each phase of the storm, over many rounds or matches. */
final class PhaseLosses {
  private final List<Integer> endsS;
  private final double[] fallen;
  private final double[] atRisk;

  PhaseLosses(List<Integer> endsS) {
    this.endsS = endsS;
    this.fallen = new double[endsS.get(endsS.size() - 1)];
    this.atRisk = new double[fallen.length];
  }

  /** Simulated matches start full, so a round's empty seats count as the first to go. */
  void add(SurvivorCounts round, int lobby) {
    List<Integer> left = round.left();
    for (int second = 0; second + 1 < left.size(); second++) {
      int before = second == 0 ? lobby : Math.min(lobby, left.get(second));
      add(second, before, Math.min(lobby, left.get(second + 1)), 1);
    }
  }

  /** A round ends with its player, so a match counts once for each who could be recording it. */
  void add(MatchRecord match) {
    int[] left = match.aliveBySecond();
    for (int second = 0; second + 1 < left.length; second++) {
      add(second, left[second], left[second + 1], left[second]);
    }
  }

  private void add(int second, int before, int after, double weight) {
    if (second < fallen.length && before > 1) {
      fallen[second] += weight * (before - after);
      atRisk[second] += weight * before;
    }
  }

  /** The cumulative hazard: about e to the minus this, of those who enter a phase, outlive it. */
  double hazard(int phase) {
    return seconds(phase).filter(s -> atRisk[s] > 0).mapToDouble(s -> fallen[s] / atRisk[s]).sum();
  }

  /** How many phases, from the first, each saw this many players lost. */
  int phasesWith(int losses) {
    int phase = 0;
    while (phase < endsS.size() && seconds(phase).mapToDouble(s -> fallen[s]).sum() >= losses) {
      phase++;
    }
    return phase;
  }

  private IntStream seconds(int phase) {
    return IntStream.range(phase == 0 ? 0 : endsS.get(phase - 1), endsS.get(phase));
  }
}
