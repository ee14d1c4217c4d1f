package org.stormtrace.study.queue;

import java.io.Serializable;
import org.HdrHistogram.Histogram;
import org.stormtrace.base.text.Numbers;

/**
 * How many packets were sent, and how long those took that arrived. The mean and the maximum are
 * exact. Quantiles are by nearest rank, to the microsecond up to 32 ms and within 0.01% above.
 */
public final class Delays implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SIGNIFICANT_DIGITS = 4;

  private final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
  private long sent;
  private double sumPs;
  private long maxPs;

  public void sent(long packets) {
    sent += packets;
  }

  public void arrived(long delayPs) {
    micros.recordValue((delayPs + Picos.MICROSECOND / 2) / Picos.MICROSECOND);
    sumPs += (double) delayPs;
    maxPs = Math.max(maxPs, delayPs);
  }

  /** Counts each of another's packets so many times. */
  public void add(Delays other, long times) {
    other
        .micros
        .recordedValues()
        .forEach(
            step ->
                micros.recordValueWithCount(
                    step.getValueIteratedTo(), times * step.getCountAtValueIteratedTo()));
    sent += times * other.sent;
    sumPs += (double) times * other.sumPs;
    maxPs = Math.max(maxPs, other.maxPs);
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
    return inMs((double) Math.min(maxPs, delayUs * Picos.MICROSECOND));
  }

  private double inMs(double delayPs) {
    return micros.getTotalCount() == 0 ? Double.NaN : Numbers.round(delayPs / Picos.MILLISECOND, 6);
  }
}
