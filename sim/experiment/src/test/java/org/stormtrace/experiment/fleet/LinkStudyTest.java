package org.stormtrace.experiment.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.link.MadeUpFleet;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.FleetLoad;
import org.stormtrace.experiment.fleet.load.MatchLoad;
import org.stormtrace.experiment.fleet.load.OtherSeeds;
import org.stormtrace.experiment.fleet.load.Range;
import org.stormtrace.experiment.fleet.load.RateDivisors;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.testkit.Full;

/** The stated ranges of a link's figures, against many seeds of made-up matches. */
class LinkStudyTest {
  private static final int SEEDS = 30;
  private static final int MATCH_S = 30;
  private static final int CONCURRENT = 20;

  /** Ten bursts a second, of three frames of 787 bytes on average. */
  private static final double MEAN_BPS = CONCURRENT * 10 * 3 * 787 * 8;

  private record Fleet(Map<String, Double> figures, FleetRanges ranges) {
    static Fleet of(int seed, int durationS, double load, long maxFrames) {
      SplittableRandom random = new SplittableRandom(seed);
      List<List<MadeUpFleet.Packet>> packets =
          Stream.generate(() -> MadeUpFleet.match(random, MATCH_S, 10, 5, 60, 1514))
              .limit(6)
              .toList();
      List<MatchLoad> pool = packets.stream().map(each -> MadeUpFleet.load(each, MATCH_S)).toList();
      ArrivalCurve curve = ArrivalCurve.steady(CONCURRENT * 60.0 / MATCH_S, durationS);
      Seeds seeds = new Seeds(seed);
      Starts starts =
          Starts.draw(
              curve, durationS, pool.stream().mapToInt(MatchLoad::durationS).toArray(), seeds);
      FleetLoad sum = FleetLoad.of(starts, pool, durationS);
      LinkStudy study =
          new LinkStudy(
              sum.bytes(),
              Optional.of(new MadeUpFleet(packets, starts, durationS).queueing(50, maxFrames)),
              direction ->
                  OtherSeeds.of(pool, curve, RateDivisors.lengths(pool), sum, direction, seeds));
      FleetResults.Way way = study.link(MEAN_BPS / load, false).egress();
      DelaySummary delay = way.delay().orElseThrow();
      return new Fleet(
          Map.of(
              "utilisation", way.utilisation(),
              "overloaded_s", (double) way.overloadedS(),
              "mean_ms", delay.meanMs(),
              "p50_ms", delay.p50Ms(),
              "p95_ms", delay.p95Ms(),
              "p99_ms", delay.p99Ms(),
              "loss", delay.loss(),
              "needed_bps", study.needed(20).orElseThrow().egressBps()),
          study.ranges());
    }

    /** 1 if the range holds this fleet's figure. */
    double isIn(Map<String, Range> ranges, String key) {
      Range range = ranges.get(key);
      return figures.get(key) >= range.low() && figures.get(key) <= range.high() ? 1 : 0;
    }
  }

  @Full
  @ParameterizedTest
  @CsvSource({"10, 0.5", "60, 0.9"})
  void theRangesHoldAnotherSeedsFigures(int durationS, double load) {
    List<Fleet> fleets =
        IntStream.range(0, SEEDS)
            .mapToObj(seed -> Fleet.of(seed, durationS, load, Long.MAX_VALUE))
            .toList();
    assertThat(fleets.get(0).ranges.sample()).isEmpty();
    for (String key : fleets.get(0).figures.keySet()) {
      double covered = 0;
      for (Fleet one : fleets) {
        for (Fleet other : fleets) {
          covered += one.equals(other) ? 0 : other.isIn(one.ranges.seeds().egress(), key);
        }
      }
      assertThat(covered / SEEDS / (SEEDS - 1)).as(key).isGreaterThan(0.87);
    }
  }

  @Full
  @ParameterizedTest
  @CsvSource({"0.5", "0.9"})
  void theRangesOfASampleHoldTheFiguresOfAllPackets(double load) {
    List<Fleet> whole =
        IntStream.range(0, SEEDS)
            .mapToObj(seed -> Fleet.of(seed, 300, load, Long.MAX_VALUE))
            .toList();
    List<Map<String, Range>> stated =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed -> Fleet.of(seed, 300, load, 200_000).ranges.sample().orElseThrow().egress())
            .toList();
    assertThat(stated.get(0)).hasSize(6);
    for (String key : stated.get(0).keySet()) {
      double covered =
          IntStream.range(0, SEEDS)
              .mapToDouble(at -> whole.get(at).isIn(stated.get(at), key))
              .sum();
      // Two standard errors below 95%.
      assertThat(covered / SEEDS).as(key).isGreaterThan(0.87);
    }
    assertThat(
            stated.stream()
                .map(all -> all.get("mean_ms"))
                .mapToDouble(ms -> ms.high() / ms.low())
                .average()
                .orElseThrow())
        .isBetween(1.01, 1.5);
  }
}
