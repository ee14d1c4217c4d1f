package org.stormtrace.experiment.fleet.load;

import java.util.stream.LongStream;

/**
 * Where one direction's load lies with another seed, 19 times in 20.
 *
 * @param meanFactors {@code meanBps} over this fleet's mean
 * @param factors the least and the most by which either figure then differs from this fleet's; NaN
 *     if this fleet has no load
 */
public record LoadRanges(Range meanBps, Range peakBps, Range meanFactors, Range factors) {
  /** Widens the ranges where necessary to hold the figures of the fleet's own bytes by second. */
  static LoadRanges around(long[] bytes, Range meanBps, Range peakBps) {
    double ownMeanBps = 8 * LongStream.of(bytes).average().orElseThrow();
    double ownPeakBps = 8.0 * (double) LongStream.of(bytes).max().orElseThrow();
    Range mean = meanBps.including(ownMeanBps);
    Range peak = peakBps.including(ownPeakBps);
    Range meanFactors = mean.times(1 / ownMeanBps);
    return new LoadRanges(
        mean,
        peak,
        meanFactors,
        meanFactors.including(peak.low() / ownPeakBps).including(peak.high() / ownPeakBps));
  }
}
