package org.stormtrace.world;

/** A circle on the map, such as the storm's edge. */
public record Circle(double xM, double yM, double radiusM) {
  /** Whether a spot is inside or on the line. */
  public boolean contains(Spot spot) {
    return spot.distanceM(xM, yM) <= radiusM;
  }
}
