package org.stormtrace.fit.validate;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Ways to compare two curves. The first three take histograms, of which only the shape counts. */
public enum Distance {
  /** The largest gap between the cumulative distributions, from 0 to 1. */
  KOLMOGOROV_SMIRNOV,
  /** The area between them, in bins. */
  EARTH_MOVER,
  /** The share that would have to move to another bin, from 0 to 1. */
  TOTAL_VARIATION,
  MEAN_DIFFERENCE,
  MEAN_LOG_RATIO;

  /** Counts as shares that add up to 1; other curves as they are. */
  double[] normalise(double[] curve, int series) {
    double total =
        this == MEAN_DIFFERENCE || this == MEAN_LOG_RATIO ? series : DoubleStream.of(curve).sum();
    return DoubleStream.of(curve).map(value -> value / total).toArray();
  }

  /** Takes normalised curves; the result is NaN if one of them had no data. */
  double between(double[] a, double[] b) {
    double[] gaps =
        IntStream.range(0, a.length)
            .mapToDouble(i -> this == MEAN_LOG_RATIO ? StrictMath.log(a[i] / b[i]) : a[i] - b[i])
            .toArray();
    if (this == KOLMOGOROV_SMIRNOV || this == EARTH_MOVER) {
      for (int i = 1; i < gaps.length; i++) {
        gaps[i] += gaps[i - 1];
      }
    }
    DoubleSummaryStatistics sizes = DoubleStream.of(gaps).map(Math::abs).summaryStatistics();
    return switch (this) {
      case KOLMOGOROV_SMIRNOV -> sizes.getMax();
      case EARTH_MOVER -> sizes.getSum();
      case TOTAL_VARIATION -> sizes.getSum() / 2;
      case MEAN_DIFFERENCE, MEAN_LOG_RATIO -> sizes.getAverage();
    };
  }
}
