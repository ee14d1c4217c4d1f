package org.stormtrace.live.schedule;

import java.util.Arrays;

/** The next sequence number of each flow or view, from 0. */
public final class SequenceNumbers {
  private int[] next = {};

  public int next(int flow) {
    if (flow >= next.length) {
      next = Arrays.copyOf(next, 2 * flow + 1);
    }
    return next[flow]++;
  }

  /** Moves a flow on by some numbers, after {@link #next} has been called for it. */
  public void skip(int flow, int count) {
    next[flow] += count;
  }
}
