package org.stormtrace.world.terrain;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.mapdata.Area;
import org.stormtrace.world.Spot;

/**
 * Finds spots, most of them at random. Each is rounded before it is tested, so what passed is what
 * is used.
 */
public final class Spots {
  private Spots() {}

  /** Uniform in a box. */
  public static Spot within(Envelope box, UniformRandomProvider random) {
    return Spot.near(
        box.getMinX() + box.getWidth() * random.nextDouble(),
        box.getMinY() + box.getHeight() * random.nextDouble());
  }

  /** Uniform in the square around a circle. */
  public static Spot around(double xM, double yM, double radiusM, UniformRandomProvider random) {
    return within(new Envelope(xM - radiusM, xM + radiusM, yM - radiusM, yM + radiusM), random);
  }

  /** Normal about a point, with {@code spreadM} as the deviation along each axis. */
  public static Spot scattered(double xM, double yM, double spreadM, UniformRandomProvider random) {
    return Spot.near(
        xM + spreadM * PortableDraws.normal(random), yM + spreadM * PortableDraws.normal(random));
  }

  /** In radians, from east toward south. */
  public static double bearing(Spot from, Spot to) {
    return StrictMath.atan2(to.yM() - from.yM(), to.xM() - from.xM());
  }

  /** The goal or, if that is too far, the end of the longest step toward it. */
  public static Spot toward(Spot from, Spot goal, double limitM) {
    double dxMm = (double) goal.xMm() - from.xMm();
    double dyMm = (double) goal.yMm() - from.yMm();
    double wantedMm = Math.sqrt(dxMm * dxMm + dyMm * dyMm);
    double limitMm = 1000 * limitM;
    // Cutting toward zero keeps the step at or under the limit.
    return wantedMm <= limitMm
        ? goal
        : new Spot(
            from.xMm() + (int) (dxMm * limitMm / wantedMm),
            from.yMm() + (int) (dyMm * limitMm / wantedMm));
  }

  /** The first of at most {@code tries} draws that passes. The bound keeps any map from hanging. */
  public static Optional<Spot> first(int tries, Supplier<Spot> candidates, Predicate<Spot> test) {
    for (int i = 0; i < tries; i++) {
      Spot spot = candidates.get();
      if (test.test(spot)) {
        return Optional.of(spot);
      }
    }
    return Optional.empty();
  }

  public static Spot interiorOf(Area area) {
    Coordinate point = area.interiorPoint();
    return Spot.near(point.x, point.y);
  }

  public static boolean isOn(Area area, Spot spot) {
    return area.contains(spot.xM(), spot.yM());
  }
}
