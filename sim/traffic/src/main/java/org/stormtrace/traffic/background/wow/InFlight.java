package org.stormtrace.traffic.background.wow;

import java.util.Arrays;

/** The server's segments that have yet to reach the client, oldest first. */
final class InFlight {
  private static final int SIZE_BITS = 11;

  // Arrival time above, bytes below. The length is a power of two.
  private long[] ring = new long[4];
  private int head;
  private int count;

  void add(long arrivalUs, int bytes) {
    if (count == ring.length) {
      // Two copies end to end keep the segments in order from the same head.
      ring = Arrays.copyOf(ring, 2 * count);
      System.arraycopy(ring, 0, ring, count, count);
    }
    ring[(head + count++) & (ring.length - 1)] = (arrivalUs << SIZE_BITS) | bytes;
  }

  long nextArrivalUs() {
    return count == 0 ? TcpEnd.NEVER : ring[head] >>> SIZE_BITS;
  }

  /** Removes the oldest segment and gives its bytes. */
  int take() {
    int bytes = (int) ring[head] & ((1 << SIZE_BITS) - 1);
    head = (head + 1) & (ring.length - 1);
    count--;
    return bytes;
  }
}
