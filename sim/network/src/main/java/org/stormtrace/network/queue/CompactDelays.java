package org.stormtrace.network.queue;

import org.HdrHistogram.IntCountsHistogram;

/**
 * The delays on one route, in a fraction of the memory that {@link Delays} takes. It bins what
 * exceeds the route's least delay: to the microsecond up to 2 ms, and within 0.05% above.
 */
public final class CompactDelays {
  private static final int SIGNIFICANT_DIGITS = 3;

  private final IntCountsHistogram excessUs = new IntCountsHistogram(SIGNIFICANT_DIGITS);
  private final long leastUs;
  private long sent;
  private double sumPs;
  private long maxPs;

  public CompactDelays(long leastPs) {
    this.leastUs = leastPs / Picoseconds.MICROSECOND;
  }

  public void sent() {
    sent++;
  }

  public void arrived(long delayPs) {
    excessUs.recordValue(Picoseconds.toMicroseconds(delayPs) - leastUs);
    sumPs += (double) delayPs;
    maxPs = Math.max(maxPs, delayPs);
  }

  public long packets() {
    return sent;
  }

  public long lost() {
    return sent - excessUs.getTotalCount();
  }

  /** By nearest rank; NaN if nothing arrived. */
  public double percentileMs(double percent) {
    return excessUs.getTotalCount() == 0
        ? Double.NaN
        : (double) delayUs(excessUs.getValueAtPercentile(percent)) / 1000;
  }

  /** The delay that stands for a bin. */
  private long delayUs(long inBinUs) {
    return Math.min(
        Picoseconds.toMicroseconds(maxPs), leastUs + excessUs.medianEquivalentValue(inBinUs));
  }

  public void addTo(Delays pooled) {
    long mostUs = excessUs.getMaxValue();
    for (long fromUs = 0; fromUs <= mostUs; fromUs = excessUs.nextNonEquivalentValue(fromUs)) {
      long count = excessUs.getCountAtValue(fromUs);
      if (count > 0) {
        pooled.addBin(delayUs(fromUs), count);
      }
    }
    pooled.addTotals(sent, sumPs, maxPs);
  }
}
