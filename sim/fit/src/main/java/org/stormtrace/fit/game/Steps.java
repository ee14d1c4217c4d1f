package org.stormtrace.fit.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * A figure that has one value in each of some successive periods of a match. The last value holds
 * to the end.
 *
 * @param boundsS the start of each period, and then the end of the last
 */
record Steps(List<Integer> boundsS, List<Double> values) {
  /** Gives a period's next value. */
  @FunctionalInterface
  interface Update {
    double of(int fromS, int toS, double value);
  }

  /**
   * Periods from 0 to {@code endS}. Each ends at the first of the rising {@code cutsS} that makes
   * it long enough, and a short rest joins the last.
   */
  static Steps pooled(
      List<Integer> cutsS, int endS, BiPredicate<Integer, Integer> isEnough, double value) {
    List<Integer> boundsS = new ArrayList<>(List.of(0));
    for (int cutS : cutsS) {
      if (cutS < endS
          && isEnough.test(boundsS.get(boundsS.size() - 1), cutS)
          && isEnough.test(cutS, endS)) {
        boundsS.add(cutS);
      }
    }
    boundsS.add(endS);
    return new Steps(boundsS, Collections.nCopies(boundsS.size() - 1, value));
  }

  double at(int second) {
    int period = 0;
    while (period + 1 < values.size() && second >= boundsS.get(period + 1)) {
      period++;
    }
    return values.get(period);
  }

  Steps updated(Update update) {
    return new Steps(
        boundsS,
        IntStream.range(0, values.size())
            .mapToObj(
                period ->
                    update.of(boundsS.get(period), boundsS.get(period + 1), values.get(period)))
            .toList());
  }
}
