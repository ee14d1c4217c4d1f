package org.stormtrace.study.result;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;

/**
 * One figure over the matches of a campaign. What there are too few values for is NaN.
 *
 * @param low with {@code high}, the 95% confidence interval of the mean
 * @param change the paired difference from the first point of the sweep; null at that point
 */
public record Spread(
    double mean,
    double low,
    double high,
    double min,
    double p01,
    double p05,
    double p50,
    double p95,
    double p99,
    double max,
    @Nullable Estimate change) {
  /** {@code baseline} has the same matches' values at the first point. */
  public static Spread of(double[] values, double @Nullable [] baseline) {
    Estimate mean = Estimate.of(values);
    double[] at = quantiles(values, 0, 1, 5, 50, 95, 99, 100);
    Estimate change = null;
    if (baseline != null) {
      double[] differences = new double[values.length];
      Arrays.setAll(differences, match -> values[match] - baseline[match]);
      change = Estimate.of(differences);
    }
    return new Spread(
        mean.mean(),
        mean.low(),
        mean.high(),
        at[0],
        at[1],
        at[2],
        at[3],
        at[4],
        at[5],
        at[6],
        change);
  }

  /**
   * Interpolated between order statistics, as R, NumPy and DuckDB do. Values that are NaN are left
   * out.
   */
  public static double[] quantiles(double[] values, double... percents) {
    return DoubleStream.of(
            Quantile.INTERPOLATED.percentiles(
                DoubleStream.of(values).filter(Double::isFinite), percents))
        .map(quantile -> Numbers.round(quantile, 6))
        .toArray();
  }

  public Estimate estimate() {
    return new Estimate(mean, low, high);
  }
}
