package org.stormtrace.testkit;

import java.util.ArrayDeque;
import java.util.Deque;

/** Mahimahi's rule, done plainly: every delivery in turn takes bytes from a queue of packets. */
public final class Mahimahi {
  public static final long LOST = Long.MIN_VALUE;
  private static final long MS = 1_000_000_000;

  private Mahimahi() {}

  /**
   * When each frame leaves, or {@link #LOST}. Frames come in time order, and time 0 is at {@code
   * offsetPs} of the trace.
   */
  public static long[] leavesPs(
      int[] linesMs, long offsetPs, int queuePackets, long[] comesPs, int[] frameBytes) {
    long periodPs = linesMs[linesMs.length - 1] * MS;
    long[] leavesPs = new long[comesPs.length];
    Deque<Integer> queue = new ArrayDeque<>();
    int next = 0;
    int inTransit = -1;
    int leftBytes = 0;
    for (long turn = Math.floorDiv(comesPs[0] + offsetPs, periodPs) - 1; ; turn++) {
      for (int lineMs : linesMs) {
        long nowPs = turn * periodPs + lineMs * MS - offsetPs;
        for (; next < comesPs.length && comesPs[next] <= nowPs; next++) {
          if (queue.size() < queuePackets) {
            queue.add(next);
          } else {
            leavesPs[next] = LOST;
          }
        }
        for (int bytes = 1504; bytes > 0 && (leftBytes > 0 || !queue.isEmpty()); ) {
          if (leftBytes == 0) {
            inTransit = queue.remove();
            int ipBytes = frameBytes[inTransit] - 14;
            leftBytes = ipBytes + 4;
          }
          int taken = Math.min(bytes, leftBytes);
          bytes -= taken;
          leftBytes -= taken;
          leavesPs[inTransit] = nowPs;
        }
        if (next == comesPs.length && queue.isEmpty() && leftBytes == 0) {
          return leavesPs;
        }
      }
    }
  }
}
