package org.stormtrace.network.queue;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a link: a drop-tail queue, a {@link Sender}, and then {@link Propagation}. A
 * frame arrives with its last bit.
 */
public final class FifoLink {
  /** In place of a time of arrival. */
  public static final long LOST = Long.MIN_VALUE;

  public static final int MAX_FRAME_BYTES = 1514;

  /** Sees each frame that comes to a link, with its size in a capture. */
  public interface Tap {
    void frame(long timePs, int bytes);
  }

  /** Null on a link without a rate, where nothing waits. */
  private final @Nullable Sender sender;

  private final int queuePackets;
  private final Propagation propagation;
  private @Nullable Tap tap;
  private long carriedBytes;

  /** A ring of the times at which the waiting frames will start. */
  private long[] startsPs = new long[4];

  private int first;
  private int waiting;

  public FifoLink(Capacity capacity, Framing framing, Propagation propagation) {
    this(
        Double.isInfinite(capacity.rateBps()) ? null : Sender.atRate(capacity.rateBps(), framing),
        capacity.queuePackets(),
        propagation);
  }

  /** {@code queuePackets} frames may wait, beside one that has begun to leave. */
  public FifoLink(@Nullable Sender sender, int queuePackets, Propagation propagation) {
    this.sender = sender;
    this.queuePackets = queuePackets;
    this.propagation = propagation;
  }

  public void attach(Tap tap) {
    this.tap = tap;
  }

  /** Whether frames must come to this link in time order. */
  public boolean needsOrder() {
    return sender != null || propagation.needsOrder();
  }

  /** Whether it loses frames at random. */
  public boolean isLossy() {
    return propagation.isLossy();
  }

  /** Of all frames that the queue took, as a capture counts them. */
  public long carriedBytes() {
    return carriedBytes;
  }

  /**
   * When a packet is at the far end, or {@link #LOST}. One that is too long for a frame crosses as
   * fragments, and needs them all.
   */
  public long cross(long nowPs, int bytes) {
    boolean isWhole = true;
    int left = bytes;
    for (; left > MAX_FRAME_BYTES; left -= MAX_FRAME_BYTES) {
      isWhole &= crossFrame(nowPs, MAX_FRAME_BYTES) != LOST;
    }
    long arrivalPs = crossFrame(nowPs, left);
    return isWhole ? arrivalPs : LOST;
  }

  private long crossFrame(long nowPs, int bytes) {
    if (tap != null) {
      tap.frame(nowPs, bytes);
    }
    long leavesPs = nowPs;
    if (sender != null) {
      long startPs = sender.startPs(nowPs);
      if (startPs == nowPs) {
        waiting = 0;
      } else if (!joinQueue(nowPs, startPs)) {
        return LOST;
      }
      leavesPs = sender.send(startPs, bytes);
    }
    carriedBytes += bytes;
    return propagation.arrivalPs(leavesPs);
  }

  private boolean joinQueue(long nowPs, long startPs) {
    while (waiting > 0 && startsPs[first] <= nowPs) {
      first = (first + 1) & (startsPs.length - 1);
      waiting--;
    }
    if (waiting == queuePackets) {
      return false;
    }
    if (waiting == startsPs.length) {
      // Two copies of a full ring, end to end, hold its items in order from any first one.
      startsPs = Arrays.copyOf(startsPs, 2 * waiting);
      System.arraycopy(startsPs, 0, startsPs, waiting, waiting);
    }
    startsPs[(first + waiting++) & (startsPs.length - 1)] = startPs;
    return true;
  }
}
