package org.stormtrace.study.experience;

import java.util.Arrays;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.world.Fight;

/** Keeps the delays of a player's packets in one direction, for the seconds in which it fights. */
final class FightDelays {
  /** A key has the second above these bits, and the delay in microseconds in them. */
  private static final int DELAY_BITS = 44;

  private final long leadPs;
  private long[] keys = new long[0];
  private int size;

  /** A packet is sent {@code leadPs} before its time in the packet table, by which it counts. */
  FightDelays(long leadPs) {
    this.leadPs = leadPs;
  }

  void arrived(long sentPs, long delayPs) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, Math.max(256, 2 * size));
    }
    long second = (sentPs + leadPs) / Picoseconds.SECOND;
    keys[size++] = second << DELAY_BITS | Picoseconds.toMicroseconds(delayPs);
  }

  /** The median of those sent during a fight, by nearest rank; NaN if none of them arrived. */
  double medianUs(Fight fight) {
    long[] delaysUs = new long[size];
    int count = 0;
    for (int at = 0; at < size; at++) {
      long second = keys[at] >> DELAY_BITS;
      if (second >= fight.fromS() && second < fight.toS()) {
        delaysUs[count++] = keys[at] - (second << DELAY_BITS);
      }
    }
    Arrays.sort(delaysUs, 0, count);
    return count == 0 ? Double.NaN : (double) delaysUs[(count - 1) / 2];
  }
}
