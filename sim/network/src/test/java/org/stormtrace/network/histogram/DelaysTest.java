package org.stormtrace.network.histogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.network.link.Picoseconds;

/** The figures of some delays against their sorted array. */
class DelaysTest {
  /** From a microsecond to minutes. */
  private static long[] draw(long seed, int count) {
    return new SplittableRandom(seed)
        .doubles(count, 6, 14)
        .mapToLong(digits -> (long) Math.pow(10, digits))
        .toArray();
  }

  private static Delays of(long[] delaysPs, int lost) {
    Delays delays = new Delays();
    delays.sent(delaysPs.length + lost);
    LongStream.of(delaysPs).forEach(delays::arrived);
    return delays;
  }

  private static void check(Delays delays, long[] delaysPs, int lost) {
    double[] sortedMs = LongStream.of(delaysPs).sorted().mapToDouble(ps -> ps / 1e9).toArray();
    DelaySummary summary = DelaySummary.of(delays);
    assertThat(summary.packets()).isEqualTo(sortedMs.length + lost);
    assertThat(summary.lost()).isEqualTo(lost);
    assertThat(summary.loss()).isEqualTo((double) lost / (sortedMs.length + lost));
    assertThat(summary.meanMs())
        .isCloseTo(LongStream.of(delaysPs).average().orElseThrow() / 1e9, within(1e-6));
    assertThat(summary.maxMs()).isCloseTo(sortedMs[sortedMs.length - 1], within(1e-6));
    checkQuantile(summary.p50Ms(), sortedMs, 50);
    checkQuantile(summary.p95Ms(), sortedMs, 95);
    checkQuantile(summary.p99Ms(), sortedMs, 99);
    for (int at = 0; at < DelaySummary.PERCENTS.size(); at++) {
      checkQuantile(summary.quantilesMs().get(at), sortedMs, DelaySummary.PERCENTS.get(at));
    }
    assertThat(summary.quantilesMs()).isSorted().endsWith(summary.maxMs());
  }

  private static void checkQuantile(double actualMs, double[] sortedMs, double percent) {
    int rank =
        BigDecimal.valueOf(percent)
            .multiply(BigDecimal.valueOf(sortedMs.length, 2))
            .setScale(0, RoundingMode.CEILING)
            .intValueExact();
    double expectedMs = sortedMs[Math.max(1, rank) - 1];
    assertThat(actualMs)
        .as("%s%% of %d", percent, sortedMs.length)
        .isCloseTo(expectedMs, within(expectedMs <= 32 ? 0.000501 : expectedMs * 1e-4));
  }

  /** With round counts, ranks are whole numbers, which rounding could push up by one. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 100, 300, 1000, 10_000})
  void quantilesAreByNearestRankAndLeaveOutTheLost(int count) {
    long[] delaysPs = draw(count, count);
    check(of(delaysPs, 3), delaysPs, 3);
  }

  @Test
  void aWeightedSumIsAsIfEachPacketCameSoManyTimes() {
    long[] once = draw(1, 400);
    long[] often = draw(2, 90);
    Delays sum = new Delays();
    sum.add(of(once, 5), 1);
    sum.add(of(often, 2), 7);
    sum.add(of(new long[0], 4), 3);
    LongStream repeated = LongStream.range(0, 7).flatMap(unused -> LongStream.of(often));
    check(sum, LongStream.concat(LongStream.of(once), repeated).toArray(), 5 + 7 * 2 + 3 * 4);
  }

  @Test
  void compactDelaysAreWithinHalfAThousandthAloneAndPooled() {
    long leastPs = 17 * Picoseconds.MILLISECOND;
    long[] delaysPs = LongStream.of(draw(3, 5000)).map(ps -> leastPs + ps).toArray();
    Delays exact = new Delays();
    CompactDelays compact = new CompactDelays(leastPs, exact);
    compact.sent();
    for (long delayPs : delaysPs) {
      compact.sent();
      compact.arrived(delayPs);
    }
    Delays pooled = new Delays();
    compact.finish();
    compact.addTo(pooled);

    check(exact, delaysPs, 1);

    Arrays.sort(delaysPs);
    for (int percent = 1; percent <= 100; percent++) {
      double expectedMs = delaysPs[50 * percent - 1] / 1e9;
      assertThat(compact.percentileMs(percent))
          .isCloseTo(expectedMs, within(expectedMs < 19 ? 0.000501 : expectedMs * 5e-4));
      assertThat(pooled.percentileMs(percent)).isCloseTo(expectedMs, within(expectedMs * 6e-4));
    }
    assertThat(List.of(compact.lost(), pooled.lost(), pooled.packets()))
        .containsExactly(1L, 1L, 5001L);
    assertThat(pooled.meanMs())
        .isCloseTo(LongStream.of(delaysPs).average().orElseThrow() / 1e9, within(1e-6));
  }

  @Test
  void whenNothingArrivesThereIsNoDelay() {
    DelaySummary summary = DelaySummary.of(of(new long[0], 2));
    assertThat(summary.loss()).isEqualTo(1);
    assertThat(summary.meanMs()).isNaN();
    assertThat(summary.quantilesMs()).allMatch(ms -> ms.isNaN());
  }

  @Test
  void aFewDelaysAreSerialisedInAFewBytes() throws Exception {
    Delays delays = new Delays();
    delays.sent(4);
    for (long ms : new long[] {1, 20, 200}) {
      delays.arrived(ms * Picoseconds.MILLISECOND);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(delays);
    }
    assertThat(bytes.size()).isLessThan(300);
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
      assertThat(DelaySummary.of((Delays) in.readObject())).isEqualTo(DelaySummary.of(delays));
    }
  }
}
