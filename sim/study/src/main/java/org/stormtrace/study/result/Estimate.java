package org.stormtrace.study.result;

import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.stormtrace.base.text.Numbers;

/**
 * A mean with its 95% confidence interval by Student's t. What there are too few values for is NaN.
 */
public record Estimate(double mean, double low, double high) {
  /** Values that are NaN are left out. */
  public static Estimate of(double... values) {
    SummaryStatistics sample = new SummaryStatistics();
    DoubleStream.of(values).filter(Double::isFinite).forEach(sample::addValue);
    long count = sample.getN();
    double mean = sample.getSum() / count;
    double half =
        count < 2
            ? Double.NaN
            : new TDistribution(null, count - 1.0).inverseCumulativeProbability(0.975)
                * sample.getStandardDeviation()
                / Math.sqrt((double) count);
    return new Estimate(
        Numbers.round(mean, 6), Numbers.round(mean - half, 6), Numbers.round(mean + half, 6));
  }
}
