package org.stormtrace.study.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.study.result.ZeroSearch.Crossing;

class ZeroSearchTest {
  private final List<Double> tried = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void theIntervalEndsWhereTheBandLeavesZero(int slope) {
    Crossing crossing = search(0, 1, false, 0.02, x -> slope * (x - 0.37)).orElseThrow();

    assertThat(
            List.of(crossing.low().orElseThrow(), crossing.value(), crossing.high().orElseThrow()))
        .containsExactly(0.35, 0.37, 0.39);
    assertThat(crossing.savesAbove()).isEqualTo(slope > 0);
  }

  @Test
  void aSmallCrossingIsFoundInAWideRangeOfWholeNumbersInFewTrials() {
    // Like a saving over viewers: 1 - 50 / (n + 20) is 0 at 30, and -0.01 and 0.01 at 29.505 and
    // 30.505.
    Crossing crossing = search(0, 1e6, true, 0.01, n -> 1 - 50 / (n + 20)).orElseThrow();

    assertThat(crossing.value()).isCloseTo(30, within(0.01));
    assertThat(crossing.low().orElseThrow()).isCloseTo(29.505, within(0.01));
    assertThat(crossing.high().orElseThrow()).isCloseTo(30.505, within(0.01));
    assertThat(tried).hasSizeLessThan(20).doesNotHaveDuplicates().allMatch(value -> value % 1 == 0);
  }

  @Test
  void endsOfOneSignDoNotHideTwoCrossings() {
    Crossing crossing = search(0, 10, false, 0.001, x -> (x - 3) * (x - 7) / 100).orElseThrow();

    assertThat(crossing.value()).isCloseTo(3, within(0.001));
    assertThat(crossing.changesOfSign()).isEqualTo(2);
  }

  @Test
  void aCurveThatOnlyTouchesZeroDoesNotCross() {
    assertThat(search(0, 600, true, 0, x -> x / 1000)).isEmpty();
    assertThat(search(1, 2, true, 0, x -> 0)).isEmpty();
  }

  @Test
  void anIntervalMayReachBeyondTheRangeOrBeUnknown() {
    Crossing wide = search(0, 1, false, 0.2, x -> x - 0.1).orElseThrow();
    Crossing ofOneMatch = search(0, 1, false, Double.NaN, x -> x < 0.3 ? -1 : 1).orElseThrow();

    assertThat(wide.low()).isEmpty();
    assertThat(wide.high()).contains(0.3);
    assertThat(ofOneMatch.value()).isCloseTo(0.3, within(1e-4));
    assertThat(List.of(ofOneMatch.low(), ofOneMatch.high())).allMatch(Optional::isEmpty);
  }

  @Test
  void theIntervalHoldsTheTruthIn95OfAHundredCampaigns() {
    Random random = new Random(3);
    int held = 0;
    for (int campaign = 0; campaign < 400; campaign++) {
      // Each match has its own offset and slope. Their means make a zero at 40.
      double[][] matches = new double[10][];
      Arrays.setAll(
          matches,
          match ->
              new double[] {
                -0.4 + 0.05 * random.nextGaussian(), 0.01 + 0.002 * random.nextGaussian()
              });
      Crossing crossing =
          ZeroSearch.run(
                  0,
                  90,
                  false,
                  x ->
                      Estimate.of(
                          Stream.of(matches)
                              .mapToDouble(match -> match[0] + match[1] * x)
                              .toArray()))
              .orElseThrow();
      held += crossing.low().orElseThrow() <= 40 && 40 <= crossing.high().orElseThrow() ? 1 : 0;
    }

    assertThat(held / 400.0).isCloseTo(0.95, within(0.03));
  }

  private Optional<Crossing> search(
      double from, double to, boolean isWhole, double halfWidth, DoubleUnaryOperator curve) {
    return ZeroSearch.run(
        from,
        to,
        isWhole,
        x -> {
          tried.add(x);
          double mean = curve.applyAsDouble(x);
          return new Estimate(mean, mean - halfWidth, mean + halfWidth);
        });
  }
}
