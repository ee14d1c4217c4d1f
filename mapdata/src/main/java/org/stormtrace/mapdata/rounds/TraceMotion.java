package org.stormtrace.mapdata.rounds;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * What a row of a trace shows.
 *
 * <p>A step that is faster than the fastest walk is flight if it is one of three or more in a row,
 * and otherwise a misreading. A steep dive looks like walking, so everything before the last flight
 * in a round's first 100 s ({@code --landing-by-s}) counts as flight too.
 */
public enum TraceMotion {
  /** The extractor did not read it, or did not believe it. */
  UNTRUSTED,
  /** An earlier row has the same time. */
  REPEATED,
  /** On the bus, falling or gliding, or in a vehicle. */
  FLIGHT,
  /** Too far from the row before to have been walked: most likely a misreading. */
  JUMP,
  /** Standing, walking or running. */
  GROUND;

  /** A single misread position makes two fast steps, out and back. */
  private static final int FLIGHT_STEPS = 3;

  /** The motion of each of a round's samples. */
  public static List<TraceMotion> of(Round round, HeatmapSettings settings) {
    if (round.whole().isPresent()) {
      return round.whole().get().motions();
    }
    List<Round.Sample> samples = round.samples();
    TraceMotion[] motions = new TraceMotion[samples.size()];
    Arrays.fill(motions, UNTRUSTED);
    int[] trusted =
        IntStream.range(0, motions.length).filter(i -> samples.get(i).trusted()).toArray();
    int fastSteps = 0;
    int landing = 0;
    for (int i = 0; i < trusted.length; i++) {
      // The first row has no step before it, so the one after it stands in.
      int step = Math.max(i, 1);
      boolean fast =
          step < trusted.length
              && speedPxPerS(samples, trusted[step - 1], trusted[step]) * settings.metresPerPx()
                  > settings.maxWalkMPerS();
      motions[trusted[i]] = fast ? JUMP : GROUND;
      fastSteps = fast && i > 0 ? fastSteps + 1 : 0;
      if (fastSteps >= FLIGHT_STEPS) {
        for (int back = 0; back < FLIGHT_STEPS; back++) {
          motions[trusted[i - back]] = FLIGHT;
        }
        landing = samples.get(trusted[i]).timeS() <= settings.landingByS() ? i : landing;
      }
    }
    // A steep dive is as slow over the ground as walking.
    for (int i = 0; i < landing; i++) {
      motions[trusted[i]] = FLIGHT;
    }
    for (int i = 1; i < trusted.length; i++) {
      if (samples.get(trusted[i]).timeS() == samples.get(trusted[i - 1]).timeS()) {
        motions[trusted[i]] = REPEATED;
      }
    }
    return List.of(motions);
  }

  // Rows are taken about a second apart, even those whose times are equal.
  private static double speedPxPerS(List<Round.Sample> samples, int fromRow, int toRow) {
    Round.Sample from = samples.get(fromRow);
    Round.Sample to = samples.get(toRow);
    double dx = to.xPx() - from.xPx();
    double dy = to.yPx() - from.yPx();
    return Math.sqrt(dx * dx + dy * dy) / Math.max(1, to.timeS() - from.timeS());
  }
}
