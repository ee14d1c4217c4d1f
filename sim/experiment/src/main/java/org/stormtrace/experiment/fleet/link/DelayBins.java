package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Picoseconds;

/**
 * One window's delays in bins that are up to 3% wide, which is small enough to keep for every
 * window.
 *
 * @param counts from {@code firstBin} to the last bin that has a packet
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DelayBins(long sent, long arrived, double sumMs, int firstBin, long[] counts)
    implements Serializable {
  /** A bin's number is the exponent and the first five binary digits of the delay as a double. */
  private static final int DROPPED_BITS = 47;

  private static final long ONE_BITS = Double.doubleToRawLongBits(1);
  static final int BINS = 64 << 5;

  static final class Counter {
    private final long[] counts = new long[BINS];
    private long sent;
    private double sumPs;

    /** Takes {@link SharedQueue#LOST} too. */
    void add(long delayPs, long packets) {
      sent += packets;
      if (delayPs != SharedQueue.LOST) {
        long bits = Double.doubleToRawLongBits((double) (delayPs + 1));
        counts[(int) ((bits - ONE_BITS) >>> DROPPED_BITS)] += packets;
        sumPs += (double) delayPs * (double) packets;
      }
    }

    DelayBins finish() {
      int[] used = IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).toArray();
      int first = used.length == 0 ? 0 : used[0];
      long[] kept =
          Arrays.copyOfRange(counts, first, used.length == 0 ? 0 : used[used.length - 1] + 1);
      return new DelayBins(
          sent, Arrays.stream(kept).sum(), sumPs / Picoseconds.MILLISECOND, first, kept);
    }
  }

  static DelayBins of(Delays delays) {
    Counter counter = new Counter();
    delays.forEachDelay(
        (delayUs, packets) -> counter.add(delayUs * Picoseconds.MICROSECOND, packets));
    counter.add(SharedQueue.LOST, delays.lost());
    return counter.finish();
  }

  /** The least delay in a bin. */
  static double startMs(int bin) {
    return (Double.longBitsToDouble(ONE_BITS + ((long) bin << DROPPED_BITS)) - 1)
        / Picoseconds.MILLISECOND;
  }

  int lastBin() {
    return firstBin + counts.length - 1;
  }

  /** The packets in the bins up to and including one. */
  long upTo(int bin) {
    return Arrays.stream(counts, 0, Math.max(0, Math.min(counts.length, bin + 1 - firstBin))).sum();
  }
}
