package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.world.measured.Quantiles;

/**
 * Values of which some may be only lower bounds, as is the length of a bout that death cut short.
 * Its quantiles allow for that, which those of {@code base.stats} cannot.
 */
final class CensoredSample {
  /** The extremes are mostly misreadings, so the ends of a distribution are taken just inside. */
  private static final double TRIM = 0.003;

  private record Value(double value, boolean atLeast) {}

  private final List<Value> values = new ArrayList<>();

  /** NaN is left out. */
  void add(double value) {
    add(value, false);
  }

  void add(double value, boolean atLeast) {
    if (!Double.isNaN(value)) {
      values.add(new Value(value, atLeast));
    }
  }

  int size() {
    return values.size();
  }

  double mean() {
    return values.stream().mapToDouble(Value::value).average().orElseThrow();
  }

  /** Climbs to a peak of the density by mean shift, in a window of a share either way. */
  double peakNear(double start, double share) {
    double peak = start;
    for (int i = 0; i < 20; i++) {
      double centre = peak;
      peak =
          values.stream()
              .mapToDouble(Value::value)
              .filter(value -> Math.abs(value - centre) <= share * centre)
              .average()
              .orElse(centre);
    }
    return peak;
  }

  /** The Kaplan-Meier quantile; the largest value where the bounds leave it open. */
  double quantile(double share) {
    values.sort(Comparator.comparingDouble(Value::value).thenComparing(Value::atLeast));
    double surviving = 1;
    for (int i = 0; i < values.size(); i++) {
      surviving *= values.get(i).atLeast() ? 1 : 1 - 1.0 / (values.size() - i);
      if (1 - surviving >= share) {
        return values.get(i).value();
      }
    }
    return values.get(values.size() - 1).value();
  }

  /** Whole numbers, as {@link Quantiles} takes them. */
  List<Double> quantiles() {
    return Quantiles.LEVELS.stream()
        .map(level -> Numbers.round(quantile(Math.max(TRIM, Math.min(1 - TRIM, level))), 0))
        .toList();
  }
}
