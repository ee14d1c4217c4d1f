package org.stormtrace.world;

/** One eye of the storm, numbered from 1. The storm closes in on this circle while it shrinks. */
public record Eye(
    int number,
    int announcedS,
    int shrinkStartS,
    int shrinkEndS,
    double xM,
    double yM,
    double radiusM) {
  /** How far a point is from the centre. */
  public double distanceM(double pointXM, double pointYM) {
    double dx = pointXM - xM;
    double dy = pointYM - yM;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
