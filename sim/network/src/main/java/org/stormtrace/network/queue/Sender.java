package org.stormtrace.network.queue;

/** Decides when frames leave a link's queue. It is given them in time order. */
public sealed interface Sender permits RateSender, TraceSender {
  /** When a frame that comes now would begin to leave, behind all frames before it. */
  long startPs(long nowPs);

  /** Sends a frame that can begin at {@code startPs}, and says when its last byte has left. */
  long send(long startPs, int frameBytes);

  /** At a constant rate. */
  static Sender atRate(double rateBps, Framing framing) {
    return new RateSender(rateBps, framing);
  }
}
