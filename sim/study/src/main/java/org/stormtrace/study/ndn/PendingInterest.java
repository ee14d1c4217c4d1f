package org.stormtrace.study.ndn;

import java.util.BitSet;
import org.stormtrace.network.queue.Picoseconds;

/** A router's entry for one name: the links below it that wait, and when it may forward again. */
final class PendingInterest {
  private static final long NFD_FIRST_WAIT_PS = 10 * Picoseconds.MILLISECOND;
  private static final long NFD_LONGEST_WAIT_PS = 250 * Picoseconds.MILLISECOND;

  private final boolean forwardsAgain;
  private final BitSet waiting = new BitSet();
  private long waitPs = NFD_FIRST_WAIT_PS;
  private long againPs = Long.MIN_VALUE;

  PendingInterest(NdnSettings.Forwarder forwarder) {
    this.forwardsAgain = forwarder == NdnSettings.Forwarder.NFD;
  }

  /** Notes an Interest from a link, and says whether the router forwards it. */
  boolean add(int from, long nowPs) {
    waiting.set(from);
    if (nowPs < againPs) {
      return false;
    }
    againPs = forwardsAgain ? nowPs + waitPs : Long.MAX_VALUE;
    waitPs = Math.min(2 * waitPs, NFD_LONGEST_WAIT_PS);
    return true;
  }

  /** The first link that waits, from this one on; negative if there is none. */
  int nextWaiting(int from) {
    return waiting.nextSetBit(from);
  }
}
