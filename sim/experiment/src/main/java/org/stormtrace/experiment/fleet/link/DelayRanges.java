package org.stormtrace.experiment.fleet.link;

import org.stormtrace.experiment.fleet.load.Range;

/**
 * Intervals for the figures of one direction's queue.
 *
 * @param loss as a share of the packets
 */
public record DelayRanges(Range meanMs, Range p50Ms, Range p95Ms, Range p99Ms, Range loss) {
  private static final int RARE_WINDOWS = 3;

  /** Where the figures of all packets lie, at 95%. */
  static DelayRanges of(WindowSample<DelayBins> sample) {
    Range loss =
        sample.ratio(bins -> (double) (bins.sent() - bins.arrived()), bins -> (double) bins.sent());
    return new DelayRanges(
        sample.ratio(DelayBins::sumMs, bins -> (double) bins.arrived()),
        quantile(sample, 0.5),
        quantile(sample, 0.95),
        quantile(sample, 0.99),
        new Range(loss.low(), Math.min(1, Math.max(loss.high(), unseenLoss(sample)))));
  }

  /**
   * A sample may miss rare losses altogether. They are no more frequent than losses and the longest
   * delays together, so those bound them once {@link #RARE_WINDOWS} windows have some.
   */
  private static double unseenLoss(WindowSample<DelayBins> sample) {
    if (sample.isWhole()) {
      return 0;
    }
    int[] lastBins =
        sample.found().stream()
            .mapToInt(bins -> bins.sent() > bins.arrived() ? DelayBins.BINS : bins.lastBin())
            .sorted()
            .toArray();
    int rareBin = lastBins[Math.max(0, lastBins.length - RARE_WINDOWS)];
    return sample
        .ratio(
            bins -> (double) (bins.sent() - bins.upTo(rareBin - 1)), bins -> (double) bins.sent())
        .high();
  }

  /** From the low ends of these to the high ends of others. */
  DelayRanges upTo(DelayRanges slower) {
    return new DelayRanges(
        new Range(meanMs.low(), slower.meanMs.high()),
        new Range(p50Ms.low(), slower.p50Ms.high()),
        new Range(p95Ms.low(), slower.p95Ms.high()),
        new Range(p99Ms.low(), slower.p99Ms.high()),
        new Range(loss.low(), slower.loss.high()));
  }

  /**
   * Woodruff's interval: the error of the share of packets below the quantile, read back as delays.
   */
  private static Range quantile(WindowSample<DelayBins> sample, double share) {
    int bin = binAt(sample, share);
    Range below = sample.ratio(bins -> (double) bins.upTo(bin), bins -> (double) bins.arrived());
    double error = (below.high() - below.low()) / 2;
    return Double.isNaN(error)
        ? below
        : new Range(
            DelayBins.startMs(binAt(sample, share - error)),
            DelayBins.startMs(binAt(sample, Math.min(1, share + error)) + 1));
  }

  /** The first bin up to which this share of the packets arrived. */
  private static int binAt(WindowSample<DelayBins> sample, double share) {
    double wanted = share * sample.total(bins -> (double) bins.arrived());
    int low = 0;
    for (int high = DelayBins.BINS - 1; low < high; ) {
      int middle = (low + high) / 2;
      if (sample.total(bins -> (double) bins.upTo(middle)) >= wanted) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
