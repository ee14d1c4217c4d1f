package org.stormtrace.network.formats;

/**
 * A router's coordinates as its file gives them, which may be degrees or not. Unknown ones are NaN.
 *
 * @param line where they are in the file
 */
record Position(double latitude, double longitude, Keys keys, int line) {
  private static final double EARTH_RADIUS_M = 6_371_000;

  /** What the file calls them. Only the full names are not also in use for points on a plane. */
  enum Keys {
    FULL_NAMES,
    SHORT_NAMES,
    POS
  }

  boolean isKnown() {
    return !Double.isNaN(latitude) && !Double.isNaN(longitude);
  }

  boolean isBeyondPoles() {
    return Math.abs(latitude) > 90;
  }

  boolean isOutsideDegrees() {
    return isBeyondPoles() || Math.abs(longitude) > 360;
  }

  boolean isWhole() {
    return latitude == Math.rint(latitude) && longitude == Math.rint(longitude);
  }

  boolean isInUnitSquare() {
    return Math.abs(latitude) <= 1 && Math.abs(longitude) <= 1;
  }

  /** By the haversine formula, which stays exact for near places. */
  double greatCircleM(Position to) {
    double north = StrictMath.sin(StrictMath.toRadians(to.latitude - latitude) / 2);
    double east = StrictMath.sin(StrictMath.toRadians(to.longitude - longitude) / 2);
    double shrink =
        StrictMath.cos(StrictMath.toRadians(latitude))
            * StrictMath.cos(StrictMath.toRadians(to.latitude));
    double haversine = Math.max(0, Math.min(1, north * north + shrink * east * east));
    return 2 * EARTH_RADIUS_M * StrictMath.asin(StrictMath.sqrt(haversine));
  }
}
