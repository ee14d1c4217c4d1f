package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.List;
import org.stormtrace.base.Check;

/**
 * A distribution of whole numbers, by points of its cumulative curve: {@code share[i]} of all
 * values are at most {@code upTo[i]}. None is below the first point, and between two points all are
 * equally likely.
 */
public record Distribution(List<Integer> upTo, List<Double> share) {
  static final int TABLE_BITS = 11;
  static final int TABLE_SIZE = 1 << TABLE_BITS;
  static final int TABLE_MASK = TABLE_SIZE - 1;

  private static final int MAX_POINTS = 256;

  public Distribution {
    upTo = List.copyOf(upTo);
    share = List.copyOf(share);
    Check.size("up_to", upTo, MAX_POINTS, "values");
    Check.that(
        share.size() == upTo.size(), "share", "needs as many values as up_to, " + upTo.size());
    for (int i = 0; i < upTo.size(); i++) {
      Check.that(i == 0 || upTo.get(i) > upTo.get(i - 1), "up_to", "the values must rise");
      Check.range("share", share.get(i), 0, 1);
      Check.that(
          i == 0 || share.get(i) >= share.get(i - 1), "share", "is cumulative, so must not fall");
    }
    Check.that(share.get(share.size() - 1) == 1, "share", "is cumulative, so must end at 1");
  }

  /** Always the same value. */
  public static Distribution of(int value) {
    return new Distribution(List.of(value), List.of(1.0));
  }

  /** The mean of what is drawn, where values are {@code step} apart. */
  public double mean(int step) {
    return (double) Arrays.stream(table(step)).asLongStream().sum() / TABLE_SIZE;
  }

  int largest() {
    return upTo.get(upTo.size() - 1);
  }

  /** Equally likely quantiles in rising order, so that a draw is one look-up. */
  int[] table(int step) {
    int[] table = new int[TABLE_SIZE];
    int slot = 0;
    for (int point = 0; point < upTo.size(); point++) {
      int top = upTo.get(point);
      long values = point == 0 ? 1 : ((long) top - upTo.get(point - 1)) / step;
      double from = point == 0 ? 0 : share.get(point - 1) * TABLE_SIZE;
      double to = share.get(point) * TABLE_SIZE;
      for (; slot + 0.5 < to; slot++) {
        long below = (long) ((slot + 0.5 - from) / (to - from) * (double) values);
        table[slot] = (int) (top - step * Math.max(0, values - 1 - below));
      }
    }
    return table;
  }

  void checkRange(String key, int min, int max) {
    upTo.forEach(value -> Check.range(key + ".up_to", value, min, max));
  }
}
