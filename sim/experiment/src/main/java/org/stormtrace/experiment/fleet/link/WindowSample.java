package org.stormtrace.experiment.fleet.link;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.stormtrace.experiment.fleet.load.Range;

/**
 * What was found in each window of one direction, as a stratified sample of the fleet's time. Each
 * stratum has one window, so its variance is estimated from the differences to the strata next to
 * it in load. A window that stands only for itself has no error.
 *
 * @param found in the order of the windows
 */
record WindowSample<T>(List<Window> windows, List<T> found) {
  /** The 95% interval of a ratio of two totals over all of the fleet's time; NaN for 0 over 0. */
  Range ratio(ToDoubleFunction<T> above, ToDoubleFunction<T> below) {
    double total = total(below);
    double ratio = total(above) / total;
    double[] residuals =
        found.stream()
            .mapToDouble(each -> above.applyAsDouble(each) - ratio * below.applyAsDouble(each))
            .toArray();
    double variance = 0;
    double squares = 0;
    for (int at = 1; at < residuals.length; at++) {
      double step = residuals[at] - residuals[at - 1];
      double part = (share(at - 1) + share(at)) * step * step / 2;
      variance += part;
      squares += part * part;
    }
    if (!(variance > 0)) {
      return new Range(ratio, ratio);
    }
    // Satterthwaite's degrees of freedom: a few windows may hold nearly all of the variance.
    TDistribution student = new TDistribution(null, Math.max(2, variance * variance / squares));
    double error = student.inverseCumulativeProbability(0.975) * Math.sqrt(variance) / total;
    return new Range(Math.max(0, ratio - error), ratio + error);
  }

  boolean isWhole() {
    return windows.stream().allMatch(window -> window.weight() == 1);
  }

  <U> WindowSample<U> map(Function<T, U> part) {
    return new WindowSample<>(windows, found.stream().map(part).toList());
  }

  double total(ToDoubleFunction<T> value) {
    return IntStream.range(0, found.size())
        .mapToDouble(at -> (double) windows.get(at).weight() * value.applyAsDouble(found.get(at)))
        .sum();
  }

  /** A stratum's factor of variance, divided among its neighbours. */
  private double share(int at) {
    double weight = (double) windows.get(at).weight();
    return weight * (weight - 1) / (at == 0 || at == found.size() - 1 ? 1 : 2);
  }
}
