package org.stormtrace.experiment.fleet.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.testkit.Full;
import org.stormtrace.traffic.Direction;

class OtherSeedsTest {
  private static final int SEEDS = 100;

  /** Its load falls with its age, and is noisy from second to second. */
  private static MatchLoad match(SplittableRandom random) {
    long[] bytes = new long[random.nextInt(160, 241)];
    double level = random.nextInt(800, 1201);
    Arrays.setAll(
        bytes,
        ageS -> (long) (level * (1.5 - 1.0 * ageS / bytes.length) * random.nextDouble(0.7, 1.3)));
    return new MatchLoad(new long[bytes.length], new BothWays(bytes, bytes));
  }

  private record Fleet(double meanBps, double peakBps, LoadRanges ranges) {
    static Fleet of(
        List<MatchLoad> pool, int concurrent, int durationS, boolean isSteady, int seed) {
      int[] lengthsS = pool.stream().mapToInt(MatchLoad::durationS).toArray();
      ArrivalCurve curve =
          isSteady
              ? ArrivalCurve.steady(
                  concurrent * 60 / IntStream.of(lengthsS).average().orElseThrow(), durationS)
              : new ArrivalCurve(
                  List.of(
                      new Point(0, 0),
                      new Point(durationS / 2.0, concurrent * 0.3),
                      new Point(durationS, 0)),
                  false);
      return along(
          curve,
          pool,
          durationS,
          isSteady ? RateDivisors.lengths(pool) : RateDivisors.none(pool),
          seed);
    }

    static Fleet along(
        ArrivalCurve curve, List<MatchLoad> pool, int durationS, RateDivisors divisors, int seed) {
      int[] lengthsS = pool.stream().mapToInt(MatchLoad::durationS).toArray();
      FleetLoad load =
          FleetLoad.of(Starts.draw(curve, durationS, lengthsS, new Seeds(seed)), pool, durationS);
      long[] bytes = load.bytes().of(Direction.DOWN);
      return new Fleet(
          8 * LongStream.of(bytes).average().orElseThrow(),
          8.0 * (double) LongStream.of(bytes).max().orElseThrow(),
          OtherSeeds.of(pool, curve, divisors, load, Direction.DOWN, new Seeds(seed)));
    }
  }

  /** Of all pairs of seeds, the share in which one's range holds the other's figure. */
  private static double coverage(
      List<Fleet> fleets, Function<LoadRanges, Range> stated, ToDoubleFunction<Fleet> figure) {
    long covered = 0;
    for (Fleet one : fleets) {
      Range range = stated.apply(one.ranges);
      covered +=
          fleets.stream()
              .filter(other -> !other.equals(one))
              .mapToDouble(figure)
              .filter(value -> value >= range.low() && value <= range.high())
              .count();
    }
    return (double) covered / fleets.size() / (fleets.size() - 1);
  }

  @Full
  @ParameterizedTest
  @CsvSource({
    "10, 20, 100, true",
    "10, 1000, 100, true",
    "3, 200, 5, true",
    "2000, 100, 5, true",
    "500, 3000, 200, true",
    "100, 600, 30, false"
  })
  void theRangesHoldAnotherSeedsFigures19TimesIn20(
      int concurrent, int durationS, int size, boolean isSteady) {
    List<Fleet> fleets =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed -> {
                  SplittableRandom random = new SplittableRandom(seed);
                  List<MatchLoad> pool = Stream.generate(() -> match(random)).limit(size).toList();
                  return Fleet.of(pool, concurrent, durationS, isSteady, seed);
                })
            .toList();
    // Two standard errors either side of 95%, so a range that is simply wide fails too.
    assertThat(coverage(fleets, LoadRanges::meanBps, Fleet::meanBps)).isBetween(0.906, 0.994);
    assertThat(coverage(fleets, LoadRanges::peakBps, Fleet::peakBps)).isBetween(0.906, 0.994);
  }

  @Full
  @Test
  void theRangesOfEvenStartsAreAsNarrowAsTheirFigures() {
    List<Fleet> fleets =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed -> {
                  SplittableRandom random = new SplittableRandom(seed);
                  List<MatchLoad> pool = Stream.generate(() -> match(random)).limit(30).toList();
                  // Each match has one player, and 20 to 30 are online.
                  double perMin =
                      60 / pool.stream().mapToInt(MatchLoad::durationS).average().orElseThrow();
                  List<Point> rates =
                      List.of(new Point(0, 20 * perMin), new Point(400, 30 * perMin));
                  return Fleet.along(
                      new ArrivalCurve(rates, true), pool, 400, RateDivisors.lengths(pool), seed);
                })
            .toList();
    assertThat(coverage(fleets, LoadRanges::meanBps, Fleet::meanBps)).isBetween(0.906, 0.994);
    assertThat(coverage(fleets, LoadRanges::peakBps, Fleet::peakBps)).isBetween(0.906, 0.994);
  }

  /** At one moment, the number of matches in an M/G/∞ queue is Poisson: 400 ± 1.96 × 20. */
  @Test
  void oneSecondOfEqualMatchesHasPoissonsRange() {
    long[] bytes = new long[100];
    Arrays.fill(bytes, 1);
    MatchLoad match = new MatchLoad(bytes, new BothWays(bytes, bytes));
    Range matches =
        Fleet.of(Collections.nCopies(2, match), 400, 1, true, 1).ranges.meanBps().times(1 / 8.0);
    assertThat(matches.low()).isCloseTo(360.8, withinPercentage(2));
    assertThat(matches.high()).isCloseTo(439.2, withinPercentage(2));
  }
}
