package org.stormtrace.fit.validate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;

/** The histograms and curves of real or of generated data, by measure and stage of the match. */
final class Curves {
  private final Map<String, double[][]> sums = new HashMap<>();
  private final Map<String, Integer> series = new HashMap<>();

  /** Counts a value in a histogram, unless it is NaN. */
  void count(Measure measure, int stage, double value) {
    count(measure, stage, value, 1);
  }

  void count(Measure measure, int stage, double value, double weight) {
    if (!Double.isNaN(value)) {
      sums(measure)[stage][measure.bin(value)] += weight;
    }
  }

  /** Adds the counts of a whole histogram. */
  void addCounts(Measure measure, int stage, double[] counts) {
    double[] sum = sums(measure)[stage];
    Arrays.setAll(sum, bin -> sum[bin] + counts[bin]);
  }

  /** Adds one of the curves whose mean is taken. */
  void addCurve(Measure measure, double[] curve) {
    addCounts(measure, 0, curve);
    series.merge(measure.name(), 1, Integer::sum);
  }

  /** All NaN where there was no data. */
  double[] curve(Measure measure, int stage) {
    return measure
        .distance()
        .normalise(sums(measure)[stage], series.getOrDefault(measure.name(), 0));
  }

  /** The lower edge of the bin that holds the median of a histogram; NaN if it is empty. */
  double median(Measure measure, int stage) {
    double[] shares = curve(measure, stage);
    for (int bin = 1; bin < shares.length; bin++) {
      shares[bin] += shares[bin - 1];
    }
    return IntStream.range(0, shares.length)
        .filter(bin -> shares[bin] >= 0.5)
        .mapToDouble(measure.x()::get)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** The mean of a histogram's lower edges; NaN if it is empty. */
  double mean(Measure measure, int stage) {
    double[] shares = curve(measure, stage);
    return Numbers.round(
        IntStream.range(0, shares.length)
            .mapToDouble(bin -> shares[bin] * measure.x().get(bin))
            .sum(),
        2);
  }

  /** The mean over the stages in which both have data; NaN if there is none. */
  double distance(Measure measure, Curves other) {
    return IntStream.range(0, measure.stages())
        .mapToDouble(
            stage -> measure.distance().between(curve(measure, stage), other.curve(measure, stage)))
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }

  private double[][] sums(Measure measure) {
    return sums.computeIfAbsent(
        measure.name(), unused -> new double[measure.stages()][measure.x().size()]);
  }
}
