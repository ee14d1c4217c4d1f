package org.stormtrace.world;

/**
 * One eye of the storm, numbered from 1. The storm closes in on this circle while it shrinks.
 *
 * @param damagePerS the health, of 100, that a second outside the storm's edge costs from this
 *     eye's announcement to the next one's; 0 under an elimination rule that knows no health
 */
public record Eye(
    int number,
    int announcedS,
    int shrinkStartS,
    int shrinkEndS,
    double xM,
    double yM,
    double radiusM,
    double damagePerS) {
  /** An eye of a storm that does no damage. */
  public Eye(
      int number,
      int announcedS,
      int shrinkStartS,
      int shrinkEndS,
      double xM,
      double yM,
      double radiusM) {
    this(number, announcedS, shrinkStartS, shrinkEndS, xM, yM, radiusM, 0);
  }

  public Circle circle() {
    return new Circle(xM, yM, radiusM);
  }

  /** How far a point is from the centre. */
  public double distanceM(double pointXM, double pointYM) {
    double dx = pointXM - xM;
    double dy = pointYM - yM;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
