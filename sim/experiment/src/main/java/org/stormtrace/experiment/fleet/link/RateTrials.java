package org.stormtrace.experiment.fleet.link;

import java.util.function.Function;
import org.stormtrace.experiment.fleet.load.Range;

/** Judges the rates that a search tries, and keeps the nearest that sampling leaves in no doubt. */
final class RateTrials {
  private static final double LATE_SHARE = 0.01;

  private final Function<double[], WindowSample<long[]>> countLate;
  private double tooLowBps;
  private double enoughBps = Double.POSITIVE_INFINITY;
  private long packets;

  /** {@code countLate} gives what {@link WindowJobs.CountLate} finds at some rates. */
  RateTrials(Function<double[], WindowSample<long[]>> countLate) {
    this.countLate = countLate;
  }

  boolean[] areEnough(double[] ratesBps) {
    WindowSample<long[]> sample = countLate.apply(ratesBps);
    int all = ratesBps.length;
    packets = (long) sample.total(counts -> (double) counts[all]);
    boolean[] enough = new boolean[all];
    for (int at = 0; at < all; at++) {
      int rate = at;
      enough[rate] = 100 * (long) sample.total(counts -> (double) counts[rate]) <= packets;
      Range late = sample.ratio(counts -> (double) counts[rate], counts -> (double) counts[all]);
      if (late.low() > LATE_SHARE) {
        tooLowBps = Math.max(tooLowBps, ratesBps[rate]);
      } else if (late.high() <= LATE_SHARE) {
        enoughBps = Math.min(enoughBps, ratesBps[rate]);
      }
    }
    return enough;
  }

  long packets() {
    return packets;
  }

  /** Where the rate lies that all packets need, at 95%. */
  Range range() {
    return new Range(tooLowBps, enoughBps);
  }
}
