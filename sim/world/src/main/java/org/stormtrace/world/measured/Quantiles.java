package org.stormtrace.world.measured;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.Check;

/** A distribution kept as its values at fixed probabilities, with straight lines between them. */
public final class Quantiles {
  /** Closer toward the top, where durations have their long tail. */
  public static final List<Double> LEVELS =
      List.of(0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 1.0);

  private Quantiles() {}

  /** The value below which a share of the distribution lies. */
  public static double at(List<Double> values, double share) {
    int upper = 1;
    while (LEVELS.get(upper) < share) {
      upper++;
    }
    double along = (share - LEVELS.get(upper - 1)) / (LEVELS.get(upper) - LEVELS.get(upper - 1));
    return values.get(upper - 1) + along * (values.get(upper) - values.get(upper - 1));
  }

  static double draw(List<Double> values, UniformRandomProvider random) {
    return at(values, random.nextDouble());
  }

  static int drawSeconds(List<Double> values, UniformRandomProvider random) {
    return (int) Math.round(draw(values, random));
  }

  static List<Double> checked(String key, List<Double> values, double min, double max) {
    Check.that(
        values.size() == LEVELS.size(),
        key,
        "must list " + LEVELS.size() + " quantiles, not " + values.size());
    for (int i = 0; i < values.size(); i++) {
      Check.range(key + "." + i, values.get(i), i == 0 ? min : values.get(i - 1), max);
    }
    return List.copyOf(values);
  }
}
