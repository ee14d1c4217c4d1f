package org.stormtrace.cli.terminal;

import java.time.Duration;
import java.util.Optional;

/**
 * Estimates the time left from the rate of progress since the first advance. Earlier work, such as
 * a large battle, does not show that rate. The progress bar calls this from its own thread.
 */
final class Pace {
  // An estimate needs SOON_S of progress by at least SOON_SHARE, or else LONG_S of any progress.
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

  /** In whole seconds; empty until enough progress has been seen. */
  synchronized Optional<Duration> timeLeft() {
    double watchedS = (latestNs - firstNs) / 1e9;
    double gained = latestShare - firstShare;
    boolean hasGround = gained > 0 && watchedS >= (gained >= SOON_SHARE ? SOON_S : LONG_S);
    return hasGround
        ? Optional.of(Duration.ofSeconds(Math.round(watchedS * (1 - latestShare) / gained)))
        : Optional.empty();
  }
}
