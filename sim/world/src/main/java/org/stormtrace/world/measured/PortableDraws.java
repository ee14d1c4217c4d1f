package org.stormtrace.world.measured;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Spot;

/** Random draws that are the same bits on every machine. */
final class PortableDraws {
  private PortableDraws() {}

  /** Standard normal, by the polar method. The library's samplers do not use StrictMath. */
  static double normal(UniformRandomProvider random) {
    while (true) {
      double u = 2 * random.nextDouble() - 1;
      double v = 2 * random.nextDouble() - 1;
      double square = u * u + v * v;
      if (square > 0 && square < 1) {
        return u * Math.sqrt(-2 * StrictMath.log(square) / square);
      }
    }
  }

  /**
   * An index, by chances that add up to 1 but for rounding; the last that has one takes the rest.
   */
  static int index(List<Double> chances, UniformRandomProvider random) {
    double left = random.nextDouble();
    int chosen = 0;
    for (int i = 0; i < chances.size() && left >= 0; i++) {
      chosen = chances.get(i) > 0 ? i : chosen;
      left -= chances.get(i);
    }
    return chosen;
  }

  /** A spot in a site's cluster, on land or not. */
  static Spot near(LandingSites.Site site, UniformRandomProvider random) {
    return Spot.near(
        site.xM() + site.spreadM() * normal(random), site.yM() + site.spreadM() * normal(random));
  }
}
