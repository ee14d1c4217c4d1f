package org.stormtrace.base.stats;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.apache.commons.math3.stat.descriptive.rank.Percentile.EstimationType;

/**
 * Quantiles of a sample. The estimation types differ where a quantile falls between two values: the
 * median of 1, 2, 3 and 4 is 2.5, 2 or 3. Stored results depend on the type, so each caller names
 * its own. Every quantile of an empty sample is NaN.
 */
public enum Quantile {
  /**
   * On the line between the two nearest values: R's type 7, and the default of NumPy and DuckDB.
   */
  INTERPOLATED,

  /** The least value that the given percentage of the sample does not exceed: R's type 1. */
  LOWER,

  /** The least value that more than the given percentage of the sample does not exceed. */
  UPPER;

  public double median(DoubleStream sample) {
    return percentile(sample, 50);
  }

  public double percentile(DoubleStream sample, double percent) {
    return percentiles(sample, percent)[0];
  }

  /** A quantile for each of {@code percents}, which lie from 0 to 100. */
  public double[] percentiles(DoubleStream sample, double... percents) {
    return switch (this) {
      case INTERPOLATED -> estimate(EstimationType.R_7, sample, percents);
      case LOWER -> estimate(EstimationType.R_1, sample, percents);
      case UPPER -> {
        // Commons Math has no such type, and LOWER of the negated sample rounds differently.
        double[] sorted = sample.sorted().toArray();
        yield DoubleStream.of(percents)
            .map(percent -> nearest(sorted, (int) (percent / 100 * sorted.length)))
            .toArray();
      }
    };
  }

  /**
   * The least of the largest values that make up {@code share} of the sample. Their number is
   * rounded half up, where R's type 3 would round to even, and is at least one.
   */
  public static double leastOfTop(DoubleStream sample, double share) {
    double[] sorted = sample.sorted().toArray();
    return nearest(sorted, sorted.length - (int) Math.round(share * sorted.length));
  }

  /**
   * The bin of a histogram that holds the {@link #LOWER} quantile at {@code share}, from 0 to 1.
   * Commons Math would need every counted value spelled out.
   */
  public static int lowerBin(int[] counts, double share) {
    double wanted = share * IntStream.of(counts).sum();
    int bin = 0;
    int seen = counts[0];
    while (seen < wanted && bin < counts.length - 1) {
      seen += counts[++bin];
    }
    return bin;
  }

  private static double[] estimate(EstimationType type, DoubleStream sample, double[] percents) {
    Percentile percentile = new Percentile().withEstimationType(type);
    percentile.setData(sample.toArray());
    // Percentile refuses 0, and gives the least value for anything just above it.
    return DoubleStream.of(percents)
        .map(percent -> percentile.evaluate(Math.max(Double.MIN_NORMAL, percent)))
        .toArray();
  }

  private static double nearest(double[] sorted, int index) {
    return sorted.length == 0 ? Double.NaN : sorted[Math.min(sorted.length - 1, index)];
  }
}
