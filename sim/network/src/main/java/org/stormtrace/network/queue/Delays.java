package org.stormtrace.network.queue;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.HdrHistogram.Histogram;
import org.stormtrace.base.text.Numbers;

/**
 * How many packets were sent, and how long those took that arrived. The mean and the maximum are
 * exact. Quantiles are by nearest rank, to the microsecond up to 32 ms and within 0.01% above.
 */
public final class Delays implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SIGNIFICANT_DIGITS = 4;

  private transient Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
  private long sent;
  private double sumPs;
  private long maxPs;

  public void sent(long packets) {
    sent += packets;
  }

  public void arrived(long delayPs) {
    micros.recordValue(Picoseconds.toMicroseconds(delayPs));
    sumPs += (double) delayPs;
    maxPs = Math.max(maxPs, delayPs);
  }

  /** Counts each of another's packets so many times. */
  public void add(Delays other, long times) {
    other.forEachDelay((delayUs, count) -> addBin(delayUs, times * count));
    addTotals(times * other.sent, (double) times * other.sumPs, other.maxPs);
  }

  void addBin(long delayUs, long count) {
    micros.recordValueWithCount(delayUs, count);
  }

  void addTotals(long packets, double delaysPs, long longestPs) {
    sent += packets;
    sumPs += delaysPs;
    maxPs = Math.max(maxPs, longestPs);
  }

  /** Gives each delay that was seen, in microseconds, and how many packets had it. */
  public void forEachDelay(BiConsumer<Long, Long> action) {
    // Several times as fast as the histogram's iterator.
    long mostUs = micros.getMaxValue();
    for (long fromUs = 0; fromUs <= mostUs; ) {
      long count = micros.getCountAtValue(fromUs);
      fromUs = micros.nextNonEquivalentValue(fromUs);
      if (count > 0) {
        action.accept(fromUs - 1, count);
      }
    }
  }

  public long packets() {
    return sent;
  }

  public long lost() {
    return sent - micros.getTotalCount();
  }

  /** NaN if nothing arrived, as are the maximum and the quantiles. */
  public double meanMs() {
    return inMs(sumPs / (double) micros.getTotalCount());
  }

  public double maxMs() {
    return inMs((double) maxPs);
  }

  public double percentileMs(double percent) {
    long delayUs = micros.lowestEquivalentValue(micros.getValueAtPercentile(percent));
    return inMs((double) Math.min(maxPs, delayUs * Picoseconds.MICROSECOND));
  }

  /** The histogram's own serial form has 8 bytes for each of its bins, though most are empty. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    ByteBuffer encoded = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
    int length = micros.encodeIntoByteBuffer(encoded);
    out.writeObject(Arrays.copyOf(encoded.array(), length));
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    micros = Histogram.decodeFromByteBuffer(ByteBuffer.wrap((byte[]) in.readObject()), 0);
    micros.setAutoResize(true);
  }

  private double inMs(double delayPs) {
    return micros.getTotalCount() == 0
        ? Double.NaN
        : Numbers.round(delayPs / Picoseconds.MILLISECOND, 6);
  }
}
