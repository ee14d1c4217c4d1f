package org.stormtrace.fit.hmm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoodnessTest {
  @ParameterizedTest
  @ValueSource(doubles = {9.5, -100.5})
  void aTailBeyondTheDataCountsBinByBin(double tailFrom) {
    // Ten bins of 1,000, and an empty one at each end. The model expects 900 in each of the ten,
    // and 10 in each of 100 bins to one side.
    double[] values = IntStream.range(0, 10_000).mapToDouble(i -> i % 10).toArray();
    Goodness fit =
        Goodness.of(
            values, x -> 0.9 * uniform(x, -0.5, 10) + 0.1 * uniform(x, tailFrom, 100), 1, 0);
    double error = 10 * 100 * 100 + 100 * 10 * 10;
    double total = 10 * 1000 * 1000 - 10_000.0 * 10_000 / 12;
    assertThat(fit.rSquared()).isCloseTo(1 - error / total, within(1e-9));
  }

  private static double uniform(double x, double from, double width) {
    return Math.max(0, Math.min(1, (x - from) / width));
  }
}
