package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import org.stormtrace.network.link.Picoseconds;

/**
 * One direction of the shared link: first in, first out, and a frame that would wait too long is
 * dropped. So its room grows with its rate, as a router's does.
 */
final class SharedQueue {
  static final long LOST = Long.MAX_VALUE;

  /**
   * A queue as a stretch of time begins.
   *
   * @param backlogPs how long the link will take for what already waits
   */
  record State(double rateBps, long maxWaitPs, long backlogPs) implements Serializable {}

  private final double psPerByte;
  private final long maxWaitPs;
  private long freePs;

  SharedQueue(State state) {
    psPerByte = Picoseconds.perByte(state.rateBps());
    maxWaitPs = state.maxWaitPs();
    freePs = state.backlogPs();
  }

  /** The time until a frame's last bit is sent, or {@link #LOST}. Frames come in time order. */
  long admit(long nowPs, int bytes) {
    long aheadPs = freePs - nowPs;
    if (aheadPs > maxWaitPs) {
      return LOST;
    }
    // The larger of it and 0, without a branch that a busy link makes hard to predict.
    long waitPs = aheadPs & ~(aheadPs >> 63);
    long delayPs = waitPs + Picoseconds.toSend(bytes, psPerByte);
    freePs = nowPs + delayPs;
    return delayPs;
  }

  /** Makes a later time the new 0. */
  void moveClock(long byPs) {
    freePs = Math.max(0, freePs - byPs);
  }
}
