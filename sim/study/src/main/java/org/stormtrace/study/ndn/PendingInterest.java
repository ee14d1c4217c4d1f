package org.stormtrace.study.ndn;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** A router's entry for one name: the links below it that wait, and when it may forward again. */
final class PendingInterest {
  private static final long NFD_FIRST_WAIT_US = 10_000;
  private static final long NFD_LONGEST_WAIT_US = 250_000;

  private final boolean forwardsAgain;
  private final long unitsPerUs;
  private final BitSet waiting = new BitSet();
  private long waitUs = NFD_FIRST_WAIT_US;
  private long again = Long.MIN_VALUE;

  /** Times are in the caller's unit, of which a microsecond has {@code unitsPerUs}. */
  PendingInterest(NdnSettings.Forwarder forwarder, long unitsPerUs) {
    this.forwardsAgain = forwarder == NdnSettings.Forwarder.NFD;
    this.unitsPerUs = unitsPerUs;
  }

  /** Notes an Interest from a link, and says whether the router forwards it. */
  boolean add(int from, long now) {
    waiting.set(from);
    if (now < again) {
      return false;
    }
    again = forwardsAgain ? now + waitUs * unitsPerUs : Long.MAX_VALUE;
    waitUs = Math.min(2 * waitUs, NFD_LONGEST_WAIT_US);
    return true;
  }

  void forEachWaiting(IntConsumer link) {
    for (int at = waiting.nextSetBit(0); at >= 0; at = waiting.nextSetBit(at + 1)) {
      link.accept(at);
    }
  }
}
