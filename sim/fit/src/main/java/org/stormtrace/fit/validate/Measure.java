package org.stormtrace.fit.validate;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Something that real and generated data are compared on.
 *
 * @param x the lower edge of each bin, or the place of each point of a curve
 * @param stages how many stages of the match it is taken in; their distances are averaged
 */
record Measure(String name, String unit, Distance distance, int stages, List<Double> x) {
  static Measure binned(
      String name,
      String unit,
      Distance distance,
      int stages,
      double first,
      double width,
      int bins) {
    List<Double> edges = IntStream.range(0, bins).mapToObj(bin -> first + bin * width).toList();
    return new Measure(name, unit, distance, stages, edges);
  }

  /** Values beyond the ends count in the outer bins. */
  int bin(double value) {
    return (int) Math.max(0, Math.min(x.size() - 1, (value - x.get(0)) / (x.get(1) - x.get(0))));
  }
}
