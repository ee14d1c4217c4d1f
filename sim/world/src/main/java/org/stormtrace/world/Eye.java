package org.stormtrace.world;

/**
 * One eye of the storm, numbered from 1. The storm closes in on this circle while it shrinks.
 *
 * @param damagePerS the health, out of 100, that a player loses for each second outside the storm's
 *     edge, from this eye's announcement until the next. It is 0 if the elimination rule does not
 *     model health.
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
