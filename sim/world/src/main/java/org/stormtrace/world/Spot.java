package org.stormtrace.world;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.mapdata.Area;

/** A point in whole millimetres, the grain of the world: what is tested is what gets written. */
public record Spot(int xMm, int yMm) {
  public static Spot near(double xM, double yM) {
    return new Spot((int) Math.round(xM * 1000), (int) Math.round(yM * 1000));
  }

  /** Uniform in a box. */
  public static Spot within(Envelope box, UniformRandomProvider random) {
    return near(
        box.getMinX() + box.getWidth() * random.nextDouble(),
        box.getMinY() + box.getHeight() * random.nextDouble());
  }

  /** Uniform in the square around a circle. */
  public static Spot around(double xM, double yM, double radiusM, UniformRandomProvider random) {
    return within(new Envelope(xM - radiusM, xM + radiusM, yM - radiusM, yM + radiusM), random);
  }

  public static Spot interiorOf(Area area) {
    Coordinate point = area.interiorPoint();
    return near(point.x, point.y);
  }

  /**
   * The first of at most {@code tries} draws that passes. The bound is why no scenario can hang.
   */
  public static Optional<Spot> draw(int tries, Supplier<Spot> candidates, Predicate<Spot> test) {
    for (int i = 0; i < tries; i++) {
      Spot spot = candidates.get();
      if (test.test(spot)) {
        return Optional.of(spot);
      }
    }
    return Optional.empty();
  }

  public double xM() {
    return xMm / 1000.0;
  }

  public double yM() {
    return yMm / 1000.0;
  }

  public boolean isOn(Area area) {
    return area.contains(xM(), yM());
  }

  public boolean isIn(Eye eye) {
    return eye.distanceM(xM(), yM()) <= eye.radiusM();
  }

  public double distanceM(double otherXM, double otherYM) {
    double dx = otherXM - xM();
    double dy = otherYM - yM();
    return Math.sqrt(dx * dx + dy * dy);
  }
}
