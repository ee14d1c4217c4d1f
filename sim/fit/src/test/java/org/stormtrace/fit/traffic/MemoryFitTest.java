package org.stormtrace.fit.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.traffic.measured.Autocorrelation;

/** The memory of a score is found from the skewed load that it gives. */
class MemoryFitTest {
  private static final int[] SECONDS = IntStream.range(0, 20_000).toArray();
  private static final double KEPT = 0.9;

  /** The exponential of a standard normal autoregression. */
  private static double[] skewedLoad() {
    Random random = new Random(1);
    double[] load = new double[SECONDS.length];
    double score = random.nextGaussian();
    for (int second : SECONDS) {
      score = KEPT * score + Math.sqrt(1 - KEPT * KEPT) * random.nextGaussian();
      load[second] = Math.exp(score);
    }
    return load;
  }

  private static Autocorrelation memory(double[] load) {
    return new RankedSeconds(SECONDS, second -> load[second]).memoryOfMeasure();
  }

  /** Sheppard's formula: the signs of two normal scores correlate by 2 asin(r) / pi. */
  @ParameterizedTest
  @ValueSource(doubles = {-0.5, 0, 0.3, 0.9, 0.97})
  void twoEqualLevelsCorrelateAsSignsDo(double ofScores) {
    LevelCorrelation relation = new LevelCorrelation(new double[] {0.5, 0.5}, new double[] {3, 10});
    assertThat(relation.ofScores(2 * Math.asin(ofScores) / Math.PI))
        .isCloseTo(ofScores, within(0.001));
  }

  /** The load itself correlates by (e^r - 1) / (e - 1), which is 0.12 less at a lag of 5 s. */
  @ParameterizedTest
  @ValueSource(ints = {1, 5, 10, 20})
  void theScoreIsMoreCorrelatedThanItsLoad(int lagS) {
    assertThat(memory(skewedLoad()).correlation(lagS))
        .isCloseTo(Math.pow(KEPT, lagS), within(0.05));
  }

  @Test
  void aFreakSecondDoesNotHideTheMemory() {
    double[] load = skewedLoad();
    load[777] = 1000;
    assertThat(memory(load).correlation(5)).isCloseTo(Math.pow(KEPT, 5), within(0.05));
  }

  @Test
  void aConstantLoadHasNoMemory() {
    assertThat(memory(new double[SECONDS.length]).correlation(1)).isCloseTo(0, within(0.001));
  }
}
