package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.measured.Distribution;

/** Turns samples into the short distributions and parameters that a model file holds. */
final class DistributionFit {
  private static final int MAX_POINTS = 14;

  /** The error of the cumulative curve, and of the mean, below which no point is added. */
  private static final double TOLERANCE = 0.004;

  private DistributionFit() {}

  /** A parameter as the file has it: within its range, and short. */
  static double parameter(double value, double min, double max) {
    return Numbers.round(Math.max(min, Math.min(max, value)), 3);
  }

  /**
   * A curve through few points, for a sample whose values are multiples of {@code step} apart. Each
   * new point goes where the curve is worst so far.
   */
  static Distribution of(int[] sample, int step) {
    int[] sorted = Arrays.stream(sample).sorted().toArray();
    // The value just below each one is a candidate too, which lets a mode stand alone.
    int[] values =
        Arrays.stream(sorted)
            .flatMap(value -> IntStream.of(value - step, value))
            .filter(value -> value >= sorted[0])
            .distinct()
            .toArray();
    double[] shares = new double[values.length];
    int count = 0;
    for (int i = 0; i < values.length; i++) {
      while (count < sorted.length && sorted[count] <= values[i]) {
        count++;
      }
      shares[i] = (double) count / sorted.length;
    }
    double scale = Math.max(1, Arrays.stream(sorted).map(Math::abs).average().orElseThrow());
    BitSet points = new BitSet();
    points.set(0);
    points.set(values.length - 1);
    while (points.cardinality() < MAX_POINTS) {
      int worst = worstPoint(values, shares, points, scale);
      if (worst < 0) {
        break;
      }
      points.set(worst);
    }
    return new Distribution(
        points.stream().mapToObj(i -> values[i]).toList(),
        points.stream().mapToObj(i -> Numbers.round(shares[i], 4)).toList());
  }

  /** The area under the error counts as well, or a long thin tail would spoil the mean. */
  private static int worstPoint(int[] values, double[] shares, BitSet points, double scale) {
    int worst = -1;
    double worstError = TOLERANCE;
    for (int from = 0; from < values.length - 1; from = points.nextSetBit(from + 1)) {
      int to = points.nextSetBit(from + 1);
      double slope = (shares[to] - shares[from]) / (values[to] - values[from]);
      int furthest = -1;
      double distance = 0;
      double area = 0;
      for (int i = from + 1; i < to; i++) {
        double error = Math.abs(shares[from] + slope * (values[i] - values[from]) - shares[i]);
        area += error * (values[i + 1] - values[i - 1]) / 2;
        if (error > distance) {
          furthest = i;
          distance = error;
        }
      }
      double error = Math.max(distance, 2 * area / scale);
      if (error > worstError) {
        worst = furthest;
        worstError = error;
      }
    }
    return worst;
  }
}
