package org.stormtrace.network.link;

import java.util.Arrays;

/**
 * Sends frames by Mahimahi's rule. Several frames may share a delivery, and one may span two. A
 * frame leaves at the delivery that takes its last byte, and bytes that no waiting frame uses are
 * lost. A frame that comes at the very instant of a delivery is in time for it.
 */
public final class TraceSender {
  /** Mahimahi counts the IP packet and a tunnel header of 4 bytes, in place of Ethernet's 14. */
  private static final int UNCOUNTED_BYTES = 10;

  private final CapacityTrace trace;
  private final int[] timesMs;
  private final long periodPs;

  /** When the current repetition of the trace began. */
  private long beganPs;

  // The first time of the trace with bytes to spare.
  private int at;
  private long deliveryPs = Long.MIN_VALUE;
  private long spareBytes;

  TraceSender(CapacityTrace trace, long offsetPs) {
    this.trace = trace;
    this.timesMs = trace.timesMs;
    this.periodPs = trace.periodPs();
    this.beganPs = -offsetPs;
  }

  /** When a frame that comes now would begin to leave. Frames come in time order. */
  long startPs(long nowPs) {
    if (deliveryPs < nowPs) {
      skipTo(nowPs);
    }
    return deliveryPs;
  }

  /** Moves to the first delivery at or after a time. */
  private void skipTo(long nowPs) {
    // The instant at which two repetitions meet belongs to the earlier one.
    if (nowPs <= beganPs || nowPs > beganPs + periodPs) {
      beganPs += Math.floorDiv(nowPs - 1 - beganPs, periodPs) * periodPs;
      at = 0;
    }
    int wantedMs = (int) ((nowPs - beganPs - 1) / Picoseconds.MILLISECOND + 1);
    // The times are distinct whole numbers, which bounds how far ahead the wanted one can be.
    int end = (int) Math.min(timesMs.length, at + 1L + Math.max(0, wantedMs - timesMs[at]));
    // In a dense trace it is that far, and in a sparse one it is a few steps away.
    int found = timesMs[end - 1] == wantedMs ? end - 1 : at;
    for (int steps = 0; steps < 32 && timesMs[found] < wantedMs; steps++) {
      found++;
    }
    if (timesMs[found] < wantedMs) {
      found = Arrays.binarySearch(timesMs, found, end, wantedMs);
    }
    moveTo(found >= 0 ? found : -found - 1);
  }

  /** Sends the frame whose start was just asked for, and says when its last byte leaves. */
  long send(int frameBytes) {
    long leftBytes = Math.max(1, frameBytes - UNCOUNTED_BYTES);
    while (leftBytes > spareBytes) {
      leftBytes -= spareBytes;
      moveTo(at + 1);
    }
    long leavesPs = deliveryPs;
    spareBytes -= leftBytes;
    if (spareBytes == 0) {
      moveTo(at + 1);
    }
    return leavesPs;
  }

  private void moveTo(int index) {
    at = index;
    if (at == timesMs.length) {
      at = 0;
      beganPs += periodPs;
    }
    deliveryPs = beganPs + timesMs[at] * Picoseconds.MILLISECOND;
    spareBytes = (long) trace.deliveries[at] * CapacityTrace.DELIVERY_BYTES;
  }
}
