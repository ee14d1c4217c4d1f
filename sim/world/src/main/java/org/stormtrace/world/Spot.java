package org.stormtrace.world;

/**
 * A point of the map, x east and y south of its north-west corner. It is in whole millimetres, so
 * that the tables hold exactly what the simulation saw.
 */
public record Spot(int xMm, int yMm) {
  private static final double MAX_M = 2_000_000;

  /**
   * The spot nearest to a point in metres.
   *
   * @throws IllegalArgumentException if the point is not a number, or over 2,000 km away
   */
  public static Spot near(double xM, double yM) {
    if (!(Math.abs(xM) <= MAX_M && Math.abs(yM) <= MAX_M)) {
      throw new IllegalArgumentException("(" + xM + ", " + yM + ") m is no place near the map");
    }
    return new Spot((int) Math.round(xM * 1000), (int) Math.round(yM * 1000));
  }

  public double xM() {
    return xMm / 1000.0;
  }

  public double yM() {
    return yMm / 1000.0;
  }

  public double distanceM(double otherXM, double otherYM) {
    double dx = otherXM - xM();
    double dy = otherYM - yM();
    return Math.sqrt(dx * dx + dy * dy);
  }

  public double distanceM(Spot other) {
    return distanceM(other.xM(), other.yM());
  }
}
