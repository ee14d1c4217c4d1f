package org.stormtrace.network.histogram;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.link.Picoseconds;

/**
 * How many packets were sent, and how long those took that arrived. The mean and the maximum are
 * exact. Quantiles are by nearest rank, to the microsecond up to 32 ms and within 0.01% above.
 */
public final class Delays implements Serializable {
  private static final long serialVersionUID = 2;
  private static final int BITS = 15;

  /** By the {@link LogLinearBins bin} of the delay in microseconds. */
  private transient long[] counts = {};

  private long sent;
  private long arrived;
  private double sumPs;
  private long maxPs;

  public void sent(long packets) {
    sent += packets;
  }

  public void arrived(long delayPs) {
    addBin(Picoseconds.toMicroseconds(delayPs), 1);
    sumPs += (double) delayPs;
    maxPs = Math.max(maxPs, delayPs);
  }

  /** Packets that were sent at some times arrive together. */
  public void arrived(long[] sentPs, long arrivedPs) {
    double delaysPs = 0;
    long longestPs = 0;
    for (long fromPs : sentPs) {
      count(Picoseconds.toMicroseconds(arrivedPs - fromPs), 1);
      delaysPs += (double) (arrivedPs - fromPs);
      longestPs = Math.max(longestPs, arrivedPs - fromPs);
    }
    arrived += sentPs.length;
    addTotals(0, delaysPs, longestPs);
  }

  /** Counts each of another's packets so many times. */
  public void add(Delays other, long times) {
    other.forEachDelay((delayUs, count) -> addBin(delayUs, times * count));
    addTotals(times * other.sent, (double) times * other.sumPs, other.maxPs);
  }

  void addBin(long delayUs, long count) {
    count(delayUs, count);
    arrived += count;
  }

  private void count(long delayUs, long packets) {
    int bin = LogLinearBins.of(delayUs, BITS);
    if (bin >= counts.length) {
      counts = Arrays.copyOf(counts, bin + 1 + bin / 8);
    }
    counts[bin] += packets;
  }

  void addTotals(long packets, double delaysPs, long longestPs) {
    sent += packets;
    sumPs += delaysPs;
    maxPs = Math.max(maxPs, longestPs);
  }

  /** Gives each delay that was seen, in microseconds, and how many packets had it. */
  public void forEachDelay(BiConsumer<Long, Long> action) {
    for (int bin = 0; bin < counts.length; bin++) {
      if (counts[bin] > 0) {
        action.accept(LogLinearBins.start(bin + 1, BITS) - 1, counts[bin]);
      }
    }
  }

  public long packets() {
    return sent;
  }

  public long lost() {
    return sent - arrived;
  }

  /** NaN if nothing arrived, as are the maximum and the quantiles. */
  public double meanMs() {
    return inMs(sumPs / (double) arrived);
  }

  public double maxMs() {
    return inMs((double) maxPs);
  }

  public double percentileMs(double percent) {
    return percentilesMs(List.of(percent)).get(0);
  }

  /** In one pass, for percents in ascending order. */
  List<Double> percentilesMs(List<Double> percents) {
    List<Double> delaysMs = new ArrayList<>();
    int bin = -1;
    long seen = 0;
    for (double percent : percents) {
      for (long rank = LogLinearBins.rank(percent, arrived); seen < rank; ) {
        seen += counts[++bin];
      }
      delaysMs.add(
          inMs((double) Math.min(maxPs, LogLinearBins.start(bin, BITS) * Picoseconds.MICROSECOND)));
    }
    return delaysMs;
  }

  /** Most bins are empty, so only the others are written. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    int[] used = IntStream.range(0, counts.length).filter(bin -> counts[bin] > 0).toArray();
    out.writeObject(used);
    out.writeObject(IntStream.of(used).mapToLong(bin -> counts[bin]).toArray());
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    int[] used = (int[]) in.readObject();
    long[] usedCounts = (long[]) in.readObject();
    counts = new long[used.length == 0 ? 0 : used[used.length - 1] + 1];
    for (int at = 0; at < used.length; at++) {
      counts[used[at]] = usedCounts[at];
    }
  }

  private double inMs(double delayPs) {
    return arrived == 0 ? Double.NaN : Numbers.round(delayPs / Picoseconds.MILLISECOND, 6);
  }
}
