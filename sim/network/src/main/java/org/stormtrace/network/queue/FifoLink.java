package org.stormtrace.network.queue;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a link: a drop-tail queue, a sender with a rate, and a delay. A frame arrives
 * with its last bit. If the link has a rate, frames must come to it in time order.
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
  private final Framing framing;
  private final int queuePackets;
  private final long delayPs;
  private @Nullable Tap tap;
  private double loss;
  private @Nullable UniformRandomProvider lossRandom;
  private long carriedBytes;
  private long freePs = Long.MIN_VALUE;

  /** A ring of the times at which the waiting frames will start. */
  private long[] startsPs = new long[4];

  private int first;
  private int waiting;

  public FifoLink(Capacity capacity, Framing framing, long delayPs) {
    this.framing = framing;
    this.psPerByte = Picoseconds.perByte(capacity.rateBps());
    this.queuePackets = capacity.queuePackets();
    this.delayPs = delayPs;
  }

  public void attach(Tap tap) {
    this.tap = tap;
  }

  /** Each frame is then lost with this probability, after it has taken its time on the link. */
  public void loseAtRandom(double probability, UniformRandomProvider random) {
    this.loss = probability;
    this.lossRandom = random;
  }

  public boolean hasRate() {
    return psPerByte > 0;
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
    if (freePs <= nowPs || !hasRate()) {
      waiting = 0;
      freePs = nowPs;
    } else if (!joinQueue(nowPs)) {
      return LOST;
    }
    carriedBytes += bytes;
    freePs += Picoseconds.toSend(framing.wireBytes(bytes), psPerByte);
    return lossRandom != null && lossRandom.nextDouble() < loss ? LOST : freePs + delayPs;
  }

  private boolean joinQueue(long nowPs) {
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
    startsPs[(first + waiting++) & (startsPs.length - 1)] = freePs;
    return true;
  }
}
