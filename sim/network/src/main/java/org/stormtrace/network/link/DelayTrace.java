package org.stormtrace.network.link;

import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** A link's one-way delay at even steps of time. The trace repeats. Immutable. */
public final class DelayTrace {
  private final int[] delaysUs;
  private final int leastUs;

  /** Takes over the array, which has at least one delay. */
  public DelayTrace(int[] delaysUs) {
    this.delaysUs = delaysUs;
    this.leastUs = IntStream.of(delaysUs).min().orElseThrow();
  }

  public int leastUs() {
    return leastUs;
  }

  public int steps() {
    return delaysUs.length;
  }

  /**
   * By how much the delay exceeds its least at each time, if time 0 is {@code offsetPs} into it.
   */
  public LongUnaryOperator excessPs(long stepPs, long offsetPs) {
    return timePs -> {
      int step = Math.floorMod(Math.floorDiv(timePs + offsetPs, stepPs), delaysUs.length);
      return (delaysUs[step] - leastUs) * Picoseconds.MICROSECOND;
    };
  }
}
