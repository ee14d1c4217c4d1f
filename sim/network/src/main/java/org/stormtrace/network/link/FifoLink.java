package org.stormtrace.network.link;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a link: a drop-tail queue, which is emptied at a constant rate or by a trace,
 * and then {@link Propagation}. A frame arrives with its last bit.
 */
public final class FifoLink {
  /** In place of a time of arrival. */
  public static final long LOST = Long.MIN_VALUE;

  public static final int MAX_FRAME_BYTES = 1514;

  /** Sees each frame that comes to a link, with its size in a capture. */
  public interface Tap {
    void frame(long timePs, int bytes);
  }

  private final double psPerByte;
  private final int minFrameBytes;
  private final int overheadBytes;
  private final @Nullable TraceSender trace;
  private final int queuePackets;
  private final Propagation propagation;
  private final long leastDelayPs;
  private @Nullable Tap tap;

  /**
   * Frames up to this size need nothing but the rate and the least delay. It is 0 on a link that
   * has anything else.
   */
  private int maxPlainBytes;

  private long carriedBytes;
  private long freePs = Long.MIN_VALUE;
  private long lastCamePs = Long.MIN_VALUE;

  /** A ring of the times at which the waiting frames start. The first ones may have passed. */
  private long[] startsPs = new long[16];

  private int first;
  private int waiting;

  public FifoLink(Capacity capacity, Framing framing, Propagation propagation) {
    this(capacity, framing, null, propagation);
  }

  /** {@code queuePackets} frames may wait, beside one that has begun to leave. */
  public FifoLink(TraceSender trace, int queuePackets, Propagation propagation) {
    this(new Capacity(Double.POSITIVE_INFINITY, queuePackets), Framing.NONE, trace, propagation);
  }

  private FifoLink(
      Capacity capacity, Framing framing, @Nullable TraceSender trace, Propagation propagation) {
    this.psPerByte = Picoseconds.perByte(capacity.rateBps());
    this.minFrameBytes = framing.minFrameBytes;
    this.overheadBytes = framing.overheadBytes;
    this.trace = trace;
    this.queuePackets = capacity.queuePackets();
    this.propagation = propagation;
    this.leastDelayPs = propagation.leastPs();
    this.maxPlainBytes = psPerByte > 0 && propagation.isFixed() ? MAX_FRAME_BYTES : 0;
  }

  public void attach(Tap tap) {
    this.tap = tap;
    maxPlainBytes = 0;
  }

  /** Whether frames must come to this link in time order. */
  public boolean needsOrder() {
    return psPerByte > 0 || trace != null || !propagation.isFixed();
  }

  public long leastDelayPs() {
    return leastDelayPs;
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
    lastCamePs = nowPs;
    if (bytes > maxPlainBytes) {
      return crossInFragments(nowPs, bytes);
    }
    return sendAtRate(nowPs, bytes) ? freePs + leastDelayPs : LOST;
  }

  /**
   * Takes a packet that nobody waits for. If the link has been given packets of later times, this
   * packet comes together with the last of them, which keeps the order.
   */
  public void crossLast(long nowPs, int bytes) {
    long unused = cross(Math.max(nowPs, lastCamePs), bytes);
  }

  private long crossInFragments(long nowPs, int bytes) {
    boolean isWhole = true;
    long arrivalPs = LOST;
    for (int left = bytes; left > 0; left -= MAX_FRAME_BYTES) {
      arrivalPs = crossFrame(nowPs, Math.min(left, MAX_FRAME_BYTES));
      isWhole &= arrivalPs != LOST;
    }
    return isWhole ? arrivalPs : LOST;
  }

  private long crossFrame(long nowPs, int bytes) {
    if (tap != null) {
      tap.frame(nowPs, bytes);
    }
    if (trace == null && psPerByte > 0) {
      return sendAtRate(nowPs, bytes) ? propagation.arrivalPs(freePs) : LOST;
    }
    long startPs = trace == null ? nowPs : trace.startPs(nowPs);
    if (startPs > nowPs && !joinQueue(nowPs, startPs)) {
      return LOST;
    }
    carriedBytes += bytes;
    return propagation.arrivalPs(trace == null ? nowPs : trace.send(bytes));
  }

  /** Unless the frame is dropped, its last bit leaves at {@link #freePs}. */
  private boolean sendAtRate(long nowPs, int bytes) {
    long startPs = nowPs;
    if (freePs > nowPs) {
      startPs = freePs;
      if (!joinQueue(nowPs, startPs)) {
        return false;
      }
    }
    carriedBytes += bytes;
    freePs =
        startPs + Picoseconds.toSend(Math.max(bytes, minFrameBytes) + overheadBytes, psPerByte);
    return true;
  }

  /** Whether there is room for a frame that would start at a time. */
  private boolean joinQueue(long nowPs, long startPs) {
    if ((waiting == queuePackets || waiting == startsPs.length) && !makeRoom(nowPs)) {
      return false;
    }
    startsPs[(first + waiting++) & (startsPs.length - 1)] = startPs;
    return true;
  }

  private boolean makeRoom(long nowPs) {
    while (waiting > 0 && startsPs[first] <= nowPs) {
      first = (first + 1) & (startsPs.length - 1);
      waiting--;
    }
    if (waiting == startsPs.length && waiting < queuePackets) {
      // Two copies of a full ring, end to end, hold its items in order from any first one.
      startsPs = Arrays.copyOf(startsPs, 2 * waiting);
      System.arraycopy(startsPs, 0, startsPs, waiting, waiting);
    }
    return waiting < queuePackets;
  }
}
