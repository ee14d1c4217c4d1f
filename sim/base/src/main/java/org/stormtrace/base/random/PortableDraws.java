package org.stormtrace.base.random;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Random draws that are the same bits on every machine. */
public final class PortableDraws {
  private PortableDraws() {}

  /** Standard normal, by the polar method. The library's samplers do not use StrictMath. */
  public static double normal(UniformRandomProvider random) {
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
  public static int index(List<Double> chances, UniformRandomProvider random) {
    double left = random.nextDouble();
    int chosen = 0;
    for (int i = 0; i < chances.size() && left >= 0; i++) {
      chosen = chances.get(i) > 0 ? i : chosen;
      left -= chances.get(i);
    }
    return chosen;
  }
}
