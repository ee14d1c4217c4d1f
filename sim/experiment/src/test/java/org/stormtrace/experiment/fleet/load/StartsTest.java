package org.stormtrace.experiment.fleet.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.testkit.Full;

/** The fleet's starts against the closed forms of the M/G/infinity queue. */
class StartsTest {
  private static final int[] LENGTHS_S = {100, 150, 350};
  private static final double MEAN_S = 200;

  private static long[] running(Starts starts, int durationS) {
    return starts.sum(
        match -> LongStream.generate(() -> 1).limit(LENGTHS_S[match]).toArray(), durationS);
  }

  @Full
  @Test
  void obeysLittlesLaw() {
    int durationS = 100_000;
    Starts starts =
        Starts.draw(ArrivalCurve.steady(120, durationS), durationS, LENGTHS_S, new Seeds(1));
    assertThat(LongStream.of(running(starts, durationS)).average().orElseThrow())
        .isCloseTo(2 * MEAN_S, withinPercentage(1));
    assertThat(IntStream.range(0, starts.count()).mapToLong(starts::timeUs).toArray()).isSorted();
  }

  @Test
  void isPoissonFromItsFirstSecond() {
    double[] atStart =
        IntStream.range(0, 4000)
            .mapToDouble(
                seed ->
                    running(
                        Starts.draw(ArrivalCurve.steady(6, 1), 1, LENGTHS_S, new Seeds(seed)), 1)[
                        0])
            .toArray();
    assertThat(StatUtils.mean(atStart)).isCloseTo(0.1 * MEAN_S, withinPercentage(1.5));
    assertThat(StatUtils.variance(atStart)).isCloseTo(0.1 * MEAN_S, withinPercentage(8));
  }

  /** Under a rate a + bt, the mean number that run is E[S] times the rate at t - E[S^2] / 2E[S]. */
  @Test
  void lagsARisingCurveByTheResidualLength() {
    ArrivalCurve ramp =
        new ArrivalCurve(
            List.of(new Point(0, 0), new Point(600.5, 6005), new Point(1000, 10_000)), false);
    double lagS =
        IntStream.of(LENGTHS_S).mapToDouble(length -> length * length).average().orElseThrow()
            / 2
            / MEAN_S;
    long[] running = running(Starts.draw(ramp, 1000, LENGTHS_S, new Seeds(2)), 1000);
    assertThat(running[0]).isLessThan(3);
    for (int second : new int[] {500, 999}) {
      assertThat((double) running[second])
          .isCloseTo(MEAN_S * (second + 0.5 - lagS) / 6, withinPercentage(2));
    }
  }

  @Test
  void theMatchesUnderWayFollowTheCurveBeforeTheStart() {
    ArrivalCurve ended =
        new ArrivalCurve(
            List.of(new Point(-201, 6000), new Point(-200, 0), new Point(1, 0)), false);
    // A third of the matches last 350 s, and those of 150 s are still under way.
    assertThat((double) running(Starts.draw(ended, 1, LENGTHS_S, new Seeds(4)), 1)[0])
        .isCloseTo(100 * 150 / 3.0, withinPercentage(5));
  }

  @Test
  void usesNoMatchTwiceWhileThePoolLasts() {
    int[] lengthsS = IntStream.range(0, 100).map(match -> 50 + match % 7).toArray();
    Starts starts = Starts.draw(ArrivalCurve.steady(20, 100), 100, lengthsS, new Seeds(3));
    assertThat(starts.count()).isGreaterThan(30).isEqualTo(starts.distinctMatches().length);
  }
}
