package org.stormtrace.mapdata.positions;

import org.jspecify.annotations.Nullable;

/**
 * Where a player was at one time.
 *
 * @param zM the height; NaN if the file gives none
 * @param doing null until the file or the movement has told it
 */
public record Fix(double timeS, double xM, double yM, float zM, @Nullable PlayerMode doing) {
  Fix as(@Nullable PlayerMode other) {
    return new Fix(timeS, xM, yM, zM, other);
  }

  public double distanceM(Fix other) {
    return StrictMath.hypot(other.xM - xM, other.yM - yM);
  }

  /** Over the ground, in a straight line. */
  double speedMPerS(Fix later) {
    return distanceM(later) / (later.timeS - timeS);
  }
}
