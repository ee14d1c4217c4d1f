package org.stormtrace.fit.validate;

import org.stormtrace.fit.play.ObservedPlayer;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** Finds a player's jump from its track alone, so that real and generated ones are read alike. */
final class Jump {
  private static final int STRAIGHT_S = 3;
  private static final double MAX_STEP_SPREAD = 0.25;

  /** In units of the fastest walk: the bus is faster than a glide, and slower than a misreading. */
  private static final double MIN_BUS = 4;

  private static final double MAX_BUS = 20;

  private Jump() {}

  /**
   * The first second at which the player is seen after its last one on the bus. A track that shows
   * no ride begins at the jump. Recordings often lack a second just there.
   */
  static int firstSecondAfter(ObservedPlayer player, HeatmapSettings image) {
    int jumpS = 0;
    for (int toS = STRAIGHT_S; toS < Math.min(player.seconds(), image.landingByS()); toS++) {
      if (ridesUpTo(player, toS, image)) {
        jumpS = toS;
      }
    }
    int second = jumpS + 1;
    while (second < player.seconds() && Double.isNaN(player.xPx(second))) {
      second++;
    }
    return second;
  }

  private static boolean ridesUpTo(ObservedPlayer player, int toS, HeatmapSettings image) {
    double stepPx = player.distancePx(toS - STRAIGHT_S, toS) / STRAIGHT_S;
    for (int second = toS - STRAIGHT_S; second < toS; second++) {
      if (!(Math.abs(player.distancePx(second, second + 1) - stepPx) < MAX_STEP_SPREAD * stepPx)) {
        return false;
      }
    }
    double walks = stepPx * image.metresPerPx() / image.maxWalkMPerS();
    return walks >= MIN_BUS && walks <= MAX_BUS;
  }
}
