package org.stormtrace.fit.validate;

import java.util.Collections;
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
    int found = Collections.binarySearch(x, value + 0.0);
    return Math.max(0, found >= 0 ? found : -found - 2);
  }
}
