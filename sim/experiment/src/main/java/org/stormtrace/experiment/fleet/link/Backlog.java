package org.stormtrace.experiment.fleet.link;

import org.stormtrace.network.link.Picoseconds;

/**
 * A queue as the load by second alone would fill it. That misses bursts, which a window's warm-up
 * adds, but carries a long overload into the window.
 */
final class Backlog {
  private final long[] bytes;
  private final double rateBps;
  private final long maxWaitPs;

  /** At the start of each second. */
  private final double[] backlogsPs;

  Backlog(long[] bytes, double rateBps, long maxWaitPs) {
    this.bytes = bytes;
    this.rateBps = rateBps;
    this.maxWaitPs = maxWaitPs;
    backlogsPs = new double[bytes.length];
    // The fleet begins in its steady state, and so does a link that it overloads.
    backlogsPs[0] = gainPs(0) > 0 ? (double) maxWaitPs : 0;
    for (int second = 1; second < bytes.length; second++) {
      backlogsPs[second] = after(second - 1, 1);
    }
  }

  SharedQueue.State at(long timeUs) {
    long fromUs = Math.max(0, timeUs);
    return new SharedQueue.State(
        rateBps,
        maxWaitPs,
        (long) after((int) (fromUs / 1_000_000), (double) (fromUs % 1_000_000) / 1e6));
  }

  private double after(int second, double share) {
    return Math.max(0, Math.min((double) maxWaitPs, backlogsPs[second] + share * gainPs(second)));
  }

  private double gainPs(int second) {
    return (double) bytes[second] * Picoseconds.perByte(rateBps) - (double) Picoseconds.SECOND;
  }
}
