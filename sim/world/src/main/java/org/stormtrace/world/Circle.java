package org.stormtrace.world;

/** A circle on the map, such as the storm's edge. */
public record Circle(double xM, double yM, double radiusM) {
  /** The circle through a square map's corners, from which the storm begins. */
  public static Circle aroundMap(double widthM) {
    return new Circle(widthM / 2, widthM / 2, Math.sqrt(2) * widthM / 2);
  }

  /** Whether a spot is inside or on the line. */
  public boolean contains(Spot spot) {
    return spot.distanceM(xM, yM) <= radiusM;
  }
}
