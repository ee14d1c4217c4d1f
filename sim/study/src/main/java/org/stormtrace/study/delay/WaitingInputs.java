package org.stormtrace.study.delay;

import java.util.Arrays;

/** Inputs in the order of their arrival at the server, which may still lie ahead. */
final class WaitingInputs {
  private long[] sentPs = new long[8];
  private long[] arrivalsPs = new long[8];
  private int first;
  private int end;

  void add(long sent, long arrivalPs) {
    if (end == sentPs.length) {
      int capacity = Math.max(sentPs.length, 2 * (end - first));
      sentPs = moved(sentPs, capacity);
      arrivalsPs = moved(arrivalsPs, capacity);
      end -= first;
      first = 0;
    }
    int place = end++;
    for (; place > first && arrivalsPs[place - 1] > arrivalPs; place--) {
      sentPs[place] = sentPs[place - 1];
      arrivalsPs[place] = arrivalsPs[place - 1];
    }
    sentPs[place] = sent;
    arrivalsPs[place] = arrivalPs;
  }

  private long[] moved(long[] values, int capacity) {
    long[] target = capacity == values.length ? values : new long[capacity];
    System.arraycopy(values, first, target, 0, end - first);
    return target;
  }

  /** Removes those that arrived before a time, and says when they were sent. */
  long[] takeBefore(long timePs) {
    int from = first;
    while (first < end && arrivalsPs[first] < timePs) {
      first++;
    }
    return first == from ? Updates.NONE : Arrays.copyOfRange(sentPs, from, first);
  }
}
