package org.stormtrace.cli.terminal;

import java.time.Duration;
import java.util.Optional;

/**
 * Tells the time left from the pace since work was first seen to advance. What went before that,
 * such as a large battle, says nothing of the pace. The bar asks from a thread of its own.
 */
final class Pace {
  // There is ground for an estimate after a little time and a fair share, or after a long time.
  private static final double SOON_S = 2;
  private static final double SOON_SHARE = 0.01;
  private static final double LONG_S = 60;

  private long firstNs;
  private double firstShare;
  private long latestNs;
  private double latestShare;

  synchronized void note(long nowNs, double share) {
    if (firstShare <= 0 || share < latestShare) {
      firstNs = nowNs;
      firstShare = share;
    }
    latestNs = nowNs;
    latestShare = share;
  }

  /** In whole seconds; empty until there is ground for an estimate. */
  synchronized Optional<Duration> timeLeft() {
    double watchedS = (latestNs - firstNs) / 1e9;
    double gained = latestShare - firstShare;
    boolean hasGround = gained > 0 && watchedS >= (gained >= SOON_SHARE ? SOON_S : LONG_S);
    return hasGround
        ? Optional.of(Duration.ofSeconds(Math.round(watchedS * (1 - latestShare) / gained)))
        : Optional.empty();
  }
}
