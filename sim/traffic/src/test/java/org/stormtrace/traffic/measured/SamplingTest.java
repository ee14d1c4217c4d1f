package org.stormtrace.traffic.measured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Battles;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The parts that fitted streams are drawn with. */
class SamplingTest {
  @Test
  void aDistributionIsEvenBetweenItsPointsOnTheLattice() {
    Distribution sizes = new Distribution(List.of(17, 49, 65, 81), List.of(0.25, 0.75, 0.75, 1.0));
    Map<Integer, Long> counts =
        Arrays.stream(sizes.table(16))
            .boxed()
            .collect(Collectors.groupingBy(size -> size, Collectors.counting()));
    assertThat(counts).isEqualTo(Map.of(17, 512L, 33, 512L, 49, 512L, 81, 512L));
    assertThat(sizes.mean(16)).isEqualTo(45);
  }

  @Test
  void theNearestSizeFitsAPacket() {
    PayloadSizeGrid lattice = new PayloadSizeGrid(1, 16);
    assertThat(DoubleStream.of(-40, 0, 24, 26, 9000).mapToInt(lattice::nearest))
        .containsExactly(1, 1, 17, 33, 1457);
  }

  @Test
  void aDeckDealsEachStratumOnceARound() {
    StratifiedSampler deck = new StratifiedSampler();
    deck.reset(16);
    UniformRandomProvider random = new Seeds(1).random();
    Set<List<Integer>> orders = new HashSet<>();
    for (int round = 0; round < 50; round++) {
      List<Integer> strata =
          IntStream.range(0, 16).mapToObj(i -> deck.deal(random.nextLong()) / 128).toList();
      assertThat(strata).doesNotHaveDuplicates().allMatch(stratum -> stratum >= 0 && stratum < 16);
      orders.add(strata);
    }
    assertThat(orders).hasSize(50);
  }

  @Test
  void aRunIsTheHighestStrataFromTheTopDownAnywhereInTheRound() {
    StratifiedSampler deck = new StratifiedSampler();
    deck.reset(32);
    deck.gatherRun();
    UniformRandomProvider random = new Seeds(1).random();
    Set<Integer> places = new HashSet<>();
    for (int round = 0; round < 500; round++) {
      List<Integer> strata =
          IntStream.range(0, 32).mapToObj(i -> deck.deal(random.nextLong()) / 64).toList();
      assertThat(strata).doesNotHaveDuplicates().containsSequence(31, 30, 29, 28, 27);
      places.add(strata.indexOf(31));
    }
    assertThat(places).hasSize(28);
  }

  @Test
  void levelsAreCutAtNormalQuantiles() {
    Levels levels = new Levels(List.of(0.025, 0.475, 0.5), new Autocorrelation(0.5, 1, 10));
    assertThat(DoubleStream.of(-1.97, -1.95, -0.01, 0.01, 9).mapToInt(levels::of))
        .containsExactly(0, 1, 1, 2, 2);
  }

  @Test
  void theGridCountsAboutThoseWithinTheRadius() {
    MatchRecord match = Battles.play(300, SpectatorSettings.STAY, 1);
    short[][] nearby = Crowds.count(match, 250);
    long counted = 0;
    long exact = 0;
    for (int second : new int[] {0, 100, 400}) {
      List<Track> living =
          match.tracks().stream().filter(track -> second < track.lastSecond()).toList();
      for (int player = 0; player < nearby.length; player++) {
        Track own = match.tracks().get(player);
        if (second < own.lastSecond()) {
          double[] distances =
              living.stream()
                  .mapToDouble(
                      other ->
                          Math.hypot(
                              other.xM(second) - own.xM(second), other.yM(second) - own.yM(second)))
                  .toArray();
          LongUnaryOperator others =
              radiusM -> Arrays.stream(distances).filter(m -> m <= radiusM).count() - 1;
          // A cell is 96.7 m: the shape reaches at least the square root of 2, and at most of 13,
          // cells.
          assertThat((long) nearby[player][second])
              .isBetween(others.applyAsLong(136), others.applyAsLong(349));
          counted += nearby[player][second];
          exact += others.applyAsLong(250);
        }
      }
    }
    assertThat((double) counted).isCloseTo((double) exact, withinPercentage(8));
  }
}
