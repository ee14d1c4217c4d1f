package org.stormtrace.experiment.fleet.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Direction;

class PoolSummaryTest {
  private static final int DURATION_S = 300;
  private static final int SEEDS = 300;

  /** Lengths and rates that scatter as much as those of matches with brief spectators. */
  private static MatchLoad match(SplittableRandom random) {
    long[] bytes = new long[random.nextInt(40, 61)];
    Arrays.fill(bytes, random.nextInt(700, 1301));
    return new MatchLoad(new long[bytes.length], new BothWays(bytes, bytes));
  }

  private record Fleet(double meanBytes, PoolSummary pool) {
    static Fleet of(List<MatchLoad> pool, boolean isSteady, int seed) {
      int[] lengthsS = pool.stream().mapToInt(MatchLoad::durationS).toArray();
      double meanS = isSteady ? IntStream.of(lengthsS).average().orElseThrow() : 50;
      Starts starts =
          Starts.draw(
              ArrivalCurve.steady(50 * 60 / meanS, DURATION_S),
              DURATION_S,
              lengthsS,
              new Seeds(seed));
      return new Fleet(
          (double) FleetLoad.of(starts, pool, DURATION_S).bytes().total(Direction.DOWN)
              / DURATION_S,
          PoolSummary.of(
              pool,
              starts,
              DURATION_S,
              isSteady ? RateDivisors.lengths(pool) : RateDivisors.none(pool)));
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 10", "false, 10", "true, 100"})
  void theStatedErrorCoversAnExactFleet19TimesIn20(boolean isSteady, int size) {
    int covered = 0;
    int coveredByAThird = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<MatchLoad> all = Stream.generate(() -> match(random)).limit(500).toList();
      Fleet exact = Fleet.of(all, isSteady, seed);
      Fleet pooled = Fleet.of(all.subList(0, size), isSteady, seed);
      assertThat(exact.pool().egressError()).isZero();
      double off = Math.abs(exact.meanBytes() / pooled.meanBytes() - 1);
      covered += off <= pooled.pool().egressError() ? 1 : 0;
      coveredByAThird += off <= pooled.pool().egressError() / 3 ? 1 : 0;
    }
    // Two standard errors below 95%. The second shows that the error is not simply too wide.
    assertThat((double) covered / SEEDS).isGreaterThan(0.925);
    assertThat((double) coveredByAThird / SEEDS).isLessThan(0.7);
  }
}
