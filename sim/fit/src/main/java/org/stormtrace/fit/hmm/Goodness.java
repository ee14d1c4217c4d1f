package org.stormtrace.fit.hmm;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * How well a distribution fits a histogram with bins 3.45 sd / cbrt(n) wide.
 *
 * <p>With Y as a bin's observed count and M as its expected count, R² = 1 − Σ(Y − M)² / Σ(Y − mean
 * Y)². For n packets, λ² = (χ² − K − df) / (n − 1), where K = Σ(Y − M) / M and bins are merged
 * until M is at least 5. For packets that were held out, the degrees of freedom df are the number
 * of bins less one. Equation 7 of Zander and Armitage divides by Y, which we read as a misprint.
 *
 * <p>Hariri and Shirmohammadi reached an R² of 0.93 for sizes and 0.70 for inter-arrival times, on
 * data that we lack.
 *
 * @param rSquared the share of the variance of the bins' counts that the model explains; 1 at best
 * @param lambdaSquared the discrepancy of Zander and Armitage (2005); near 0 at best
 */
public record Goodness(double rSquared, double lambdaSquared) {
  private static final double FEWEST_EXPECTED = 5;
  private static final double NEGLIGIBLE_COUNT = 0.01;
  private static final int MAX_TAIL_BINS = 10_000;

  /** Bins are a whole number of {@code step}s wide, so that each holds as many possible values. */
  static Goodness of(double[] values, DoubleUnaryOperator cdf, double step, int parameters) {
    SummaryStatistics summary = new SummaryStatistics();
    DoubleStream.of(values).forEach(summary::addValue);
    int n = values.length;
    double scott = 3.45 * summary.getStandardDeviation() / StrictMath.cbrt(n);
    double width = step * Math.max(1, Math.ceil(scott / step));
    // An empty bin at each end takes the model's tails.
    double from = summary.getMin() - step / 2 - width;
    double[] observed = new double[(int) ((summary.getMax() - from) / width) + 2];
    for (double value : values) {
      observed[(int) ((value - from) / width)]++;
    }
    double[] expected = new double[observed.length];
    double below = 0;
    for (int i = 0; i < expected.length; i++) {
      double upTo = i == expected.length - 1 ? 1 : cdf.applyAsDouble(from + (i + 1) * width);
      expected[i] = n * (upTo - below);
      below = upTo;
    }
    double top = from + (observed.length - 1) * width;
    double tailError =
        tailError(bin -> n * cdf.applyAsDouble(from + (1 - bin) * width))
            + tailError(bin -> n * (1 - cdf.applyAsDouble(top + bin * width)));
    return new Goodness(
        rSquared(observed, expected, n, tailError),
        lambdaSquared(observed, expected, n, parameters));
  }

  /**
   * The squared error of the bins beyond the data on one side, from the count that the model
   * expects from each of them outward. Heaped into one bin, a thin and long tail would count as a
   * tall peak.
   */
  private static double tailError(IntToDoubleFunction expectedFrom) {
    double error = 0;
    double left = expectedFrom.applyAsDouble(0);
    for (int bin = 1; bin <= MAX_TAIL_BINS && left > NEGLIGIBLE_COUNT; bin++) {
      double further = expectedFrom.applyAsDouble(bin);
      error += (left - further) * (left - further);
      left = further;
    }
    return error + left * left;
  }

  private static double rSquared(double[] observed, double[] expected, int n, double tailError) {
    double mean = (double) n / observed.length;
    double error = tailError;
    double total = 0;
    for (int i = 0; i < observed.length; i++) {
      if (i > 0 && i < observed.length - 1) {
        error += (observed[i] - expected[i]) * (observed[i] - expected[i]);
      }
      total += (observed[i] - mean) * (observed[i] - mean);
    }
    return 1 - error / total;
  }

  // K divides by the model's count, not by the observed one as printed. Thin bins are merged.
  private static double lambdaSquared(double[] observed, double[] expected, int n, int parameters) {
    double chiSquareLessK = 0;
    int bins = 0;
    double seen = 0;
    double due = 0;
    double dueLater = n;
    for (int i = 0; i < observed.length; i++) {
      seen += observed[i];
      due += expected[i];
      dueLater -= expected[i];
      if (i == observed.length - 1 || (due >= FEWEST_EXPECTED && dueLater >= FEWEST_EXPECTED)) {
        chiSquareLessK += (seen - due) * (seen - due - 1) / due;
        bins++;
        seen = 0;
        due = 0;
      }
    }
    return (chiSquareLessK - Math.max(0, bins - 1 - parameters)) / (n - 1);
  }
}
