package org.stormtrace.network.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;

/** Loss, jitter and delay traces against their closed forms. */
class PropagationTest {
  private static final long MS = Picoseconds.MILLISECOND;
  private static final int FRAMES = 1_000_000;

  /** Runs are geometric, so a share 1 / mean of them has one frame. */
  @ParameterizedTest
  @CsvSource({"0.05,", "0.5,", "0.02, 1", "0.05, 4", "0.2, 25", "0.75, 3"})
  void lossAndItsRunsAreThoseOfTheGilbertModel(double share, Double burst) {
    UniformRandomProvider random = new Seeds(1).random();
    Propagation link =
        new Propagation(0)
            .losing(
                burst == null
                    ? GilbertLoss.independent(share, random)
                    : GilbertLoss.inBursts(share, burst, random));
    List<Integer> runs = new ArrayList<>();
    for (int frame = 0, run = 0; frame < FRAMES; frame++) {
      if (link.arrivalPs(frame) == FifoLink.LOST) {
        run++;
      } else if (run > 0) {
        runs.add(run);
        run = 0;
      }
    }
    double lost = runs.stream().mapToInt(run -> run).sum();
    double meanRun = burst == null ? 1 / (1 - share) : burst;

    assertThat(lost / FRAMES).isCloseTo(share, withinPercentage(4));
    assertThat(lost / runs.size()).isCloseTo(meanRun, withinPercentage(4));
    assertThat((double) Collections.frequency(runs, 1) / runs.size())
        .isCloseTo(1 / meanRun, within(0.01));
  }

  @Test
  void theChainStartsInItsSteadyState() {
    long lostFirst =
        IntStream.range(0, 10_000)
            .filter(seed -> GilbertLoss.inBursts(0.3, 50, new Seeds(seed).random()).losesNext())
            .count();

    assertThat(lostFirst).isCloseTo(3000, within(150L));
  }

  /** Two exponential delays differ by their mean on average. */
  @Test
  void jitterIsTheDeviationOfTheFurtherDelayAndItsMeanChange() {
    Propagation link = new Propagation(20_000).jittering(3000, new Seeds(1).random());
    double[] furtherMs =
        LongStream.range(0, 100_000)
            .map(frame -> frame * 1000 * MS)
            .mapToDouble(ps -> (link.arrivalPs(ps) - ps) / 1e9 - 20)
            .toArray();

    assertThat(DoubleStream.of(furtherMs).min().orElseThrow()).isBetween(0.0, 0.01);
    assertThat(DoubleStream.of(furtherMs).average().orElseThrow())
        .isCloseTo(3, withinPercentage(2));
    assertThat(DoubleStream.of(furtherMs).map(ms -> (ms - 3) * (ms - 3)).average().orElseThrow())
        .isCloseTo(9, withinPercentage(4));
    assertThat(
            IntStream.range(1, furtherMs.length)
                .mapToDouble(at -> Math.abs(furtherMs[at] - furtherMs[at - 1]))
                .average()
                .orElseThrow())
        .isCloseTo(3, withinPercentage(2));
  }

  @Test
  void jitterKeepsFramesInOrder() {
    Propagation link = new Propagation(0).jittering(50_000, new Seeds(1).random());

    assertThat(LongStream.range(0, 1000).map(frame -> link.arrivalPs(frame * MS)).toArray())
        .isSorted();
  }

  @Test
  void aDelayTraceRepeatsAndAFallInItLetsNoFrameOvertake() {
    DelayTrace trace = new DelayTrace(new int[] {30_000, 5000, 7000});
    Propagation link = new Propagation(trace.leastUs()).delaying(trace.excessPs(10 * MS, 20 * MS));

    assertThat(LongStream.of(-1, 0, 19, 20, 60, 70).map(ms -> link.arrivalPs(ms * MS) / MS))
        .containsExactly(4L, 7L, 49L, 49L, 67L, 100L);
  }
}
