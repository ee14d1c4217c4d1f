package org.stormtrace.fit.fights;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.fit.movement.SurvivorCounts;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.storm.StormPhases;

/** How quickly players are lost in each phase of the storm, over many rounds or matches. */
final class PhaseLosses {
  private static final int MIN_LOSSES = 10;

  /** A phase is cut into parts only where each is this long and has this many losses. */
  private static final int MIN_PART_S = 30;

  private static final int MIN_PART_LOSSES = 400;
  private static final int MAX_PARTS = 4;

  private final StormPhases phases;
  private final double[] fallen;
  private final double[] atRisk;

  PhaseLosses(StormPhases phases) {
    this.phases = phases;
    this.fallen = new double[phases.closedS()];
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

  /** The cumulative hazard: about e to the minus this, of those who enter a part, outlive it. */
  double hazard(int phase, int part, int parts) {
    return seconds(phase)
        .filter(second -> atRisk[second] > 0 && phases.partAt(second, parts) == part)
        .mapToDouble(second -> fallen[second] / atRisk[second])
        .sum();
  }

  /** How many phases, from the first, each saw enough losses for a rate. */
  int knownPhases() {
    return (int)
        IntStream.range(0, phases.count()).takeWhile(phase -> losses(phase) >= MIN_LOSSES).count();
  }

  /** How many rates the losses in a phase can carry. */
  int parts(int phase) {
    int most = Math.min(phases.lengthS(phase) / MIN_PART_S, (int) losses(phase) / MIN_PART_LOSSES);
    return Math.max(1, Math.min(MAX_PARTS, most));
  }

  private double losses(int phase) {
    return seconds(phase).mapToDouble(second -> fallen[second]).sum();
  }

  private IntStream seconds(int phase) {
    return IntStream.range(0, fallen.length).filter(second -> phases.phaseAt(second) == phase);
  }
}
