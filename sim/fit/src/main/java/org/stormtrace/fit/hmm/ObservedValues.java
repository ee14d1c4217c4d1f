package org.stormtrace.fit.hmm;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.base.stats.Quantile;

/** One kind of observation, as indices into its distinct values, so that each is weighed once. */
final class ObservedValues {
  /** Gaps are observed as logarithms, in steps of this size. */
  static final double LOG_STEP = 0.002;

  private static final long LONGEST_GAP_US = 3_600_000_000L;

  /** Ascending; bytes, or milliseconds. */
  final double[] values;

  final double[] logs;
  final double[] counts;
  final short[] index;
  final boolean isGap;

  private ObservedValues(int[] keys, boolean isGap) {
    int[] seen = new int[1 + IntStream.of(keys).max().orElse(0)];
    for (int key : keys) {
      seen[key]++;
    }
    int[] distinct = IntStream.range(0, seen.length).filter(key -> seen[key] > 0).toArray();
    this.isGap = isGap;
    this.values =
        IntStream.of(distinct)
            .mapToDouble(key -> isGap ? StrictMath.exp(key * LOG_STEP) / 1000 : key)
            .toArray();
    this.logs = DoubleStream.of(values).map(StrictMath::log).toArray();
    this.counts = IntStream.of(distinct).mapToDouble(key -> seen[key]).toArray();
    this.index = new short[keys.length];
    for (int i = 0; i < keys.length; i++) {
      index[i] = (short) Arrays.binarySearch(distinct, keys[i]);
    }
  }

  static ObservedValues ofSizes(long[] bytes) {
    return new ObservedValues(LongStream.of(bytes).mapToInt(Math::toIntExact).toArray(), false);
  }

  /** Each gap must be {@link #bounded}. */
  static ObservedValues ofGaps(long[] gapsUs) {
    return new ObservedValues(
        LongStream.of(gapsUs)
            .mapToInt(gap -> (int) Math.round(StrictMath.log((double) gap) / LOG_STEP))
            .toArray(),
        true);
  }

  /** A zero gap has no logarithm, so it counts as 1 us; one beyond an hour counts as an hour. */
  static long bounded(long gapUs) {
    return Math.max(1, Math.min(LONGEST_GAP_US, gapUs));
  }

  double min() {
    return values[0];
  }

  double max() {
    return values[values.length - 1];
  }

  /** The value below which a share of the observations lie. */
  double quantile(double share) {
    return values[
        Quantile.lowerBin(DoubleStream.of(counts).mapToInt(count -> (int) count).toArray(), share)];
  }
}
