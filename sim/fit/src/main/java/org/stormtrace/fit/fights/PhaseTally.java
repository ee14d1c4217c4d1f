package org.stormtrace.fit.fights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.world.storm.StormPhases;

/** The players left, and the usual pace, through the phases of the storm. */
final class PhaseTally {
  /** With fewer players, the count says more about which matches still run than about fights. */
  private static final int MIN_LEFT = 5;

  /** A phase is cut into parts only where each is this long, and its rounds lose this many. */
  private static final int MIN_PART_S = 30;

  private static final int MIN_PART_LOSSES = 400;
  private static final int MAX_PARTS = 4;

  /** Successive paces are much alike, so it takes this many to know their mean within a few %. */
  private static final int MIN_PACES = 3000;

  private final StormPhases phases;
  private final int lobby;
  private final List<int[]> counts = new ArrayList<>();
  private final double[] paceSums;
  private final double[] stepSums;
  private final long[] paces;

  PhaseTally(StormPhases phases, int lobby) {
    this.phases = phases;
    this.lobby = lobby;
    this.paceSums = new double[phases.count()];
    this.stepSums = new double[phases.count()];
    this.paces = new long[phases.count()];
  }

  /** Takes the players left at each second of one round or match. */
  void addCount(int[] left) {
    counts.add(left);
  }

  /** Takes the distances covered in the last 10 s and in the last second. */
  void addPace(int second, double pace, double step) {
    if (!Double.isNaN(pace + step)) {
      stepSums[phases.phaseAt(second)] += step;
      paceSums[phases.phaseAt(second)] += pace;
      paces[phases.phaseAt(second)]++;
    }
  }

  boolean knowsPace(int phase) {
    return paces[phase] >= MIN_PACES;
  }

  double pace(int phase) {
    return paceSums[phase] / paces[phase];
  }

  double step(int phase) {
    return stepSums[phase] / paces[phase];
  }

  /** The players left when a part of a phase begins. Part {@code parts} begins at its end. */
  double left(int phase, int part, int parts) {
    // Simulated matches start full, so a round's empty seats count as the first to go.
    return phase == 0 && part == 0 ? lobby : middleMean(countsAt(startS(phase, part, parts)));
  }

  /** How many phases, from the first, enough rounds see to their end. */
  int knownPhases() {
    return (int)
        IntStream.range(0, phases.count())
            .takeWhile(phase -> seenToEnd(phase) >= FightFit.MIN_ROUNDS)
            .takeWhile(phase -> left(phase, 1, 1) >= MIN_LEFT)
            .count();
  }

  /** How many rates the losses in a phase can carry. */
  int parts(int phase) {
    double losses = seenToEnd(phase) * (left(phase, 0, 1) - left(phase, 1, 1));
    int most = Math.min(phases.lengthS(phase) / MIN_PART_S, (int) losses / MIN_PART_LOSSES);
    return Math.max(1, Math.min(MAX_PARTS, most));
  }

  private int seenToEnd(int phase) {
    return countsAt(startS(phase, 1, 1)).length;
  }

  private int startS(int phase, int part, int parts) {
    return phases.boundsS().get(phase) + phases.lengthS(phase) * part / parts;
  }

  private int[] countsAt(int second) {
    return counts.stream()
        .filter(left -> second < left.length)
        .mapToInt(left -> Math.min(lobby, left[second]))
        .sorted()
        .toArray();
  }

  /** Leaves out a tenth at either end, where recordings that began in mid-match lie. */
  private static double middleMean(int[] sorted) {
    int cut = sorted.length / 10;
    return Arrays.stream(sorted, cut, sorted.length - cut).average().orElse(Double.NaN);
  }
}
