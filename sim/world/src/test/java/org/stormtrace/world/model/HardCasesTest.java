package org.stormtrace.world.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.combat.ClosestPairs;

/** Valid but awkward scenarios, none of which may hang or break a rule. */
class HardCasesTest {
  private static final GameMap ISLETS =
      Worlds.flat(
          2500,
          new Area(
              Worlds.box(1200, 1203, 100, 2400)
                  .shape()
                  .union(Worlds.box(100, 130, 100, 130).shape())));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "storm: {jump_s: 0, forming_s: 0, eyes: [{wait_s: 0, shrink_s: 0, diameter_share: 0}]}",
        "storm: {eyes: {1: {diameter_share: 0.65}}}",
        "movement: {speed_m_per_s: 1000, max_leg_s: 3600}",
        "movement: {landing_ratio: 1000, rest_share: 1}",
        "movement: {max_deviation_deg: 0, nearby_m: 0, min_depth_share: 0, max_depth_share: 0}",
        "eliminations: {waits: [{up_to_percent_left: 100, mean_wait_s: 0.001}]}",
        "eliminations: {waits: [{up_to_percent_left: 100, mean_wait_s: 1d}]}"
      })
  void endsWithOneWinnerAndEveryoneOnLand(String change) {
    Rules rules = Binder.overlay(Documents.parse("test.yaml", change), Worlds.paper(12));
    for (GameMap map : List.of(Worlds.REAL, ISLETS)) {
      MatchRecord match = Worlds.play(rules, map, 1);
      MatchRulesTest.assertClosestPairs(match);
      assertThat(match.tracks())
          .allMatch(
              track ->
                  IntStream.rangeClosed(0, track.lastSecond())
                      .allMatch(
                          second -> map.island().contains(track.xM(second), track.yM(second))));
    }
  }

  @Test
  void anIslandThatNoFirstEyeCanReachIsRefused() {
    assertThatThrownBy(
            () -> Worlds.play(Worlds.paper(2), Worlds.flat(2500, Worlds.box(0, 200, 0, 200)), 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("storm.eyes.0.diameter_share");
  }

  @Test
  void anIslandThatAFirstEyeBarelyReachesIsUsed() {
    Eye first =
        Worlds.play(Worlds.paper(2), Worlds.flat(2500, Worlds.box(0, 569, 0, 569)), 1)
            .eyes()
            .get(0);
    assertThat(List.of(first.xM(), first.yM()))
        .allMatch(metres -> metres >= 568.75 && metres < 569);
  }

  @Property(tries = 200, seed = "1")
  void closestPairsEqualBruteForceAmongCrowdedPoints(
      @ForAll @Size(min = 2, max = 60) List<@IntRange(max = 63) Integer> cells,
      @ForAll @IntRange(min = 1, max = 4) int teamSize) {
    double[] xs = cells.stream().mapToDouble(cell -> cell % 8).toArray();
    double[] ys = cells.stream().mapToDouble(cell -> cell >> 3).toArray();
    int[] teams = IntStream.range(0, xs.length).map(point -> point / teamSize).toArray();
    ClosestPairs pairs = new ClosestPairs(xs, ys, teams);
    Set<Integer> left =
        IntStream.range(0, xs.length).boxed().collect(Collectors.toCollection(TreeSet::new));
    while (left.stream().map(point -> teams[point]).distinct().count() > 1) {
      double closest =
          left.stream()
              .flatMapToDouble(
                  a ->
                      left.stream()
                          .filter(b -> teams[b] < teams[a])
                          .mapToDouble(b -> Math.hypot(xs[a] - xs[b], ys[a] - ys[b])))
              .min()
              .orElseThrow();
      ClosestPairs.Pair pair = pairs.closest().orElseThrow();
      assertThat(left).contains(pair.first(), pair.second());
      assertThat(teams[pair.first()]).isNotEqualTo(teams[pair.second()]);
      assertThat(
              Math.hypot(
                  xs[pair.first()] - xs[pair.second()], ys[pair.first()] - ys[pair.second()]))
          .isCloseTo(closest, within(1e-12));
      int loser = left.size() % 2 == 0 ? pair.first() : pair.second();
      pairs.remove(loser);
      left.remove(loser);
    }
    assertThat(pairs.closest()).isEmpty();
  }
}
