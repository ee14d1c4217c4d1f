package org.stormtrace.fit.movement;

import java.util.List;
import org.stormtrace.world.measured.Walking;

/**
 * Fits turning to how fast the direction of steps is forgotten. Angles between single steps of two
 * or three pixels would mostly measure rounding; sums of dot products do not.
 *
 * <p>Turning and sway are fitted by least squares to the correlation between steps that are 1 to 12
 * s apart, less the effect of rounding.
 */
final class TurnFit {
  private static final int LAGS = 12;

  /** Successive steps share a rounded position, which takes 1/12 px² an axis off their product. */
  private static final double ROUNDING_PX2 = 1.0 / 6;

  /** An angle, and the share that goes with it in the model. */
  record Turning(double degrees, double share) {}

  private interface Curve {
    /** The mean cosine between headings 1 to {@code LAGS} seconds apart. */
    double[] of(double radians, double share);
  }

  private TurnFit() {}

  /** The size of a turn, and the chance that the next is to the same side. */
  static Turning loot(List<Bout> bouts) {
    return best(bouts, 180, TurnFit::circling);
  }

  /** The sway about a course, and its memory. */
  static Turning travel(List<Bout> bouts) {
    return best(bouts, 90, TurnFit::swaying);
  }

  // Running sums of the cosines decide how far a player gets, so it is these that must agree.
  private static Turning best(List<Bout> bouts, int maxDeg, Curve curve) {
    double[] seen = cosines(bouts);
    Turning best = new Turning(0, 0);
    double least = Double.POSITIVE_INFINITY;
    for (int degrees = 0; degrees <= maxDeg; degrees++) {
      for (int percent = 0; percent < 100; percent++) {
        double[] expected = curve.of(Math.toRadians(degrees), percent / 100.0);
        double gap = 0;
        double error = 0;
        for (int lag = 0; lag < LAGS && !Double.isNaN(seen[lag]); lag++) {
          gap += expected[lag] - seen[lag];
          error += gap * gap / (lag + 1);
        }
        if (error < least) {
          least = error;
          best = new Turning(degrees, percent / 100.0);
        }
      }
    }
    return best;
  }

  private static double[] cosines(List<Bout> bouts) {
    double[] cosines = new double[LAGS];
    for (int lag = 1; lag <= LAGS; lag++) {
      double dots = 0;
      double lengths = 0;
      for (Bout bout : bouts) {
        for (int a = bout.fromS(), b = a + lag; b < bout.toS(); a++, b++) {
          if (bout.hasStep(a) && bout.hasStep(b)) {
            double ax = bout.stepXPx(a);
            double ay = bout.stepYPx(a);
            double bx = bout.stepXPx(b);
            double by = bout.stepYPx(b);
            double length = Math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by));
            dots += ax * bx + ay * by + (lag == 1 && length > 0 ? ROUNDING_PX2 : 0);
            lengths += length;
          }
        }
      }
      cosines[lag - 1] = dots / lengths;
    }
    return cosines;
  }

  // A change of sway is a sum of Laplace nudges, old and new, so its mean cosine is a product.
  private static double[] swaying(double radians, double memory) {
    double nudge = radians * radians * (1 - memory * memory) / (2 * Walking.Gait.NUDGE_SHARE);
    double[] cosines = new double[LAGS];
    double kept = 1;
    double recent = 1;
    for (int lag = 0; lag < LAGS; lag++) {
      recent *= nudgeCosine(nudge * kept * kept);
      kept *= memory;
      cosines[lag] = recent;
      for (double old = nudge * (1 - kept) * (1 - kept); old > 1e-5; old *= memory * memory) {
        cosines[lag] *= nudgeCosine(old);
      }
    }
    return cosines;
  }

  private static double nudgeCosine(double squaredSize) {
    return 1 - Walking.Gait.NUDGE_SHARE * squaredSize / (1 + squaredSize);
  }

  // Follows the means of cos(total turn) and of side * sin(total turn), turn by half-normal turn.
  private static double[] circling(double radians, double sameWayShare) {
    double variance = radians * radians;
    double meanCos = StrictMath.exp(-variance / 2);
    // The mean sine is a Dawson integral; this is its series of positive terms.
    double meanSin = 0;
    double term = meanCos * radians * Math.sqrt(2 / Math.PI);
    for (int n = 0; n < 30; n++) {
      meanSin += term / (2 * n + 1);
      term *= variance / 2 / (n + 1);
    }
    double[] cosines = new double[LAGS];
    double cos = 1;
    double sin = 0;
    for (int lag = 0; lag < LAGS; lag++) {
      sin *= 2 * sameWayShare - 1;
      cosines[lag] = cos * meanCos - sin * meanSin;
      sin = sin * meanCos + cos * meanSin;
      cos = cosines[lag];
    }
    return cosines;
  }
}
