package org.stormtrace.network.histogram;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;

/**
 * The delays on one route, in a fraction of the memory that {@link Delays} takes. It bins what
 * exceeds the route's least delay: to the microsecond up to 2 ms, and within 0.05% above.
 *
 * <p>It can also fill a pool of several routes, at the pool's own precision.
 */
public final class CompactDelays {
  private static final int BITS = 11;

  private static final int EXACT_BINS = 1 << BITS;

  private final long leastUs;
  private final @Nullable Delays pool;
  private int[] counts = {};

  /** Delays are counted in batches, so that the processor can fetch many bins at once. */
  private final long[] batchPs = new long[32];

  private int batched;
  private long received;
  private long sent;
  private double sumPs;
  private long maxPs;

  /** Its figures, and the pool, are complete after {@link #finish}. */
  public CompactDelays(long leastPs, @Nullable Delays pool) {
    this.pool = pool;
    this.leastUs = leastPs / Picoseconds.MICROSECOND;
  }

  public void sent() {
    sent++;
  }

  public void arrived(long delayPs) {
    batchPs[batched++] = delayPs;
    if (batched == batchPs.length) {
      countBatch();
    }
  }

  private void countBatch() {
    long longestPs = maxPs;
    double delaysPs = 0;
    for (int at = 0; at < batched; at++) {
      longestPs = Math.max(longestPs, batchPs[at]);
      delaysPs += (double) batchPs[at];
    }
    int lastBin =
        LogLinearBins.of(Math.max(0, Picoseconds.toMicroseconds(longestPs) - leastUs), BITS);
    if (lastBin >= counts.length) {
      counts = Arrays.copyOf(counts, lastBin + 256);
    }
    for (int at = 0; at < batched; at++) {
      long delayUs = Picoseconds.toMicroseconds(batchPs[at]);
      counts[LogLinearBins.of(delayUs - leastUs, BITS)]++;
      if (pool != null && delayUs - leastUs >= EXACT_BINS) {
        pool.addBin(delayUs, 1);
      }
    }
    maxPs = longestPs;
    sumPs += delaysPs;
    received += batched;
    batched = 0;
  }

  public long packets() {
    return sent;
  }

  public long received() {
    return received;
  }

  public long lost() {
    return sent - received();
  }

  /** By nearest rank; NaN if nothing arrived. */
  public double percentileMs(double percent) {
    int bin = -1;
    for (long left = LogLinearBins.rank(percent, received()); left > 0; ) {
      left -= counts[++bin];
    }
    return bin < 0 ? Double.NaN : (double) delayUs(bin) / 1000;
  }

  /** The middle of a bin stands for it. */
  private long delayUs(int bin) {
    long excessUs = (LogLinearBins.start(bin, BITS) + LogLinearBins.start(bin + 1, BITS)) / 2;
    return Math.min(Picoseconds.toMicroseconds(maxPs), leastUs + excessUs);
  }

  /** Call it once. The pool then gets the bins that have lost no precision. */
  public void finish() {
    countBatch();
    if (pool != null) {
      addTo(pool, Math.min(EXACT_BINS, counts.length));
    }
  }

  public void addTo(Delays pooled) {
    addTo(pooled, counts.length);
  }

  private void addTo(Delays pooled, int bins) {
    for (int bin = 0; bin < bins; bin++) {
      if (counts[bin] > 0) {
        pooled.addBin(delayUs(bin), counts[bin]);
      }
    }
    pooled.addTotals(sent, sumPs, maxPs);
  }
}
