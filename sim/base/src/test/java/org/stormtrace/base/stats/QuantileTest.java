package org.stormtrace.base.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuantileTest {
  private static DoubleStream sample() {
    return DoubleStream.of(40, 10, 80, 20);
  }

  private static DoubleStream oneTo(int last) {
    return IntStream.rangeClosed(1, last).asDoubleStream();
  }

  @Test
  void interpolatedIsNumpysDefault() {
    // numpy.percentile([40, 10, 80, 20], [0, 25, 50, 90, 100])
    assertThat(Quantile.INTERPOLATED.percentiles(sample(), 0, 25, 50, 90, 100))
        .containsExactly(new double[] {10, 17.5, 30, 68, 80}, within(1e-9));
  }

  @Test
  void lowerAndUpperDifferOnlyWhereTheQuantileFallsBetweenTwoValues() {
    assertThat(Quantile.LOWER.percentiles(sample(), 0, 25, 50, 60, 100))
        .containsExactly(10, 10, 20, 40, 80);
    assertThat(Quantile.UPPER.percentiles(sample(), 0, 25, 50, 60, 100))
        .containsExactly(10, 20, 40, 40, 80);
  }

  @Test
  void roundingNeverMovesTheNinetyFifthPercentileOfAMatchsSeconds() {
    for (int size = 1; size <= 4000; size++) {
      int rank = (95 * size + 99) / 100;
      assertThat(Quantile.LOWER.percentile(oneTo(size), 95)).isEqualTo(rank);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theTypesAgreeOnAnOddSampleAndAnEmptyOne(Quantile type) {
    assertThat(type.median(DoubleStream.of(7, 99, 5))).isEqualTo(7);
    assertThat(type.median(DoubleStream.empty())).isNaN();
  }

  @Test
  void theTopHoldsARoundedNumberOfValuesAndNeverNone() {
    assertThat(Quantile.leastOfTop(oneTo(10), 0.25)).isEqualTo(8);
    assertThat(Quantile.leastOfTop(oneTo(10), 0.01)).isEqualTo(10);
    assertThat(Quantile.leastOfTop(oneTo(10), 1)).isEqualTo(1);
  }

  @Test
  void aHistogramHasTheQuantilesOfTheValuesThatItCounts() {
    int[] counts = {2, 0, 5, 1};
    for (int sixteenths = 0; sixteenths <= 16; sixteenths++) {
      double share = sixteenths / 16.0;
      assertThat((double) Quantile.lowerBin(counts, share))
          .isEqualTo(
              Quantile.LOWER.percentile(DoubleStream.of(0, 0, 2, 2, 2, 2, 2, 3), 100 * share));
    }
  }
}
