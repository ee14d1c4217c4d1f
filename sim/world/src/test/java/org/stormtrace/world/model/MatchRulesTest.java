package org.stormtrace.world.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.algorithm.locate.PointOnGeometryLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Location;
import org.stormtrace.testkit.Full;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.spectators.SpectatorChains;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The rules that every match must keep, over many seeds on the real map. */
class MatchRulesTest {
  private static final List<MatchRecord> MATCHES =
      IntStream.range(0, 42)
          .mapToObj(
              seed ->
                  Worlds.play(
                      Worlds.paper(seed == 40 ? 2 : seed == 41 ? 500 : 100), Worlds.REAL, seed))
          .toList();

  @Test
  void eyesAreOnThePapersClockAndNested() {
    int[] phasesS = {200, 180, 150, 90, 120, 90, 120, 60, 90, 40, 90, 30, 60, 25, 60, 25};
    double[] diameters = {0.65, 0.32, 0.169, 0.079, 0.04, 0.02, 0.01, 0};
    for (MatchRecord match : MATCHES) {
      assertThat(match.eyes()).hasSize(8);
      int nowS = 90;
      for (int i = 0; i < 8; i++) {
        Eye eye = match.eyes().get(i);
        assertThat(List.of(eye.announcedS(), eye.shrinkStartS(), eye.shrinkEndS()))
            .containsExactly(
                nowS, nowS + phasesS[2 * i], nowS + phasesS[2 * i] + phasesS[2 * i + 1]);
        nowS = eye.shrinkEndS();
        assertThat(eye.radiusM()).isCloseTo(1250 * diameters[i], within(1e-9));
        assertThat(Worlds.REAL.island().contains(eye.xM(), eye.yM())).isTrue();
        if (i > 0) {
          Eye outer = match.eyes().get(i - 1);
          assertThat(Math.hypot(eye.xM() - outer.xM(), eye.yM() - outer.yM()) + eye.radiusM())
              .isLessThanOrEqualTo(outer.radiusM() + 1e-9);
        }
      }
    }
  }

  @Test
  void playersStayOnTheIslandAndUnderTheSpeedLimit() {
    PointOnGeometryLocator island = new IndexedPointInAreaLocator(Worlds.REAL.island().shape());
    for (MatchRecord match : MATCHES) {
      int offIsland = 0;
      double fastest = 0;
      for (Track track : match.tracks()) {
        for (int second = 0; second <= track.lastSecond(); second++) {
          Coordinate place = new Coordinate(track.xM(second), track.yM(second));
          offIsland += island.locate(place) == Location.EXTERIOR ? 1 : 0;
          fastest =
              Math.max(fastest, Worlds.distanceM(track, second, track, Math.max(0, second - 1)));
        }
      }
      assertThat(offIsland).isZero();
      assertThat(fastest).isBetween(5.55, 5.5556 + 1e-9);
    }
  }

  @Test
  void eachEliminationStrikesTheClosestPair() {
    MATCHES.forEach(MatchRulesTest::assertClosestPairs);
  }

  static void assertClosestPairs(MatchRecord match) {
    List<Track> living = new ArrayList<>(match.tracks());
    for (Elimination death : match.eliminations()) {
      int second = death.timeS();
      double closestM = Double.MAX_VALUE;
      for (int a = 0; a < living.size(); a++) {
        for (int b = 0; b < a; b++) {
          closestM =
              Math.min(closestM, Worlds.distanceM(living.get(a), second, living.get(b), second));
        }
      }
      Track victim = match.tracks().get(death.victim());
      Track killer = match.tracks().get(death.killer());
      assertThat(Worlds.distanceM(victim, second, killer, second))
          .isCloseTo(closestM, within(1e-9));
      assertThat(victim.lastSecond()).isEqualTo(second);
      assertThat(List.of(death.xM(), death.yM()))
          .containsExactly(victim.xM(second), victim.yM(second));
      assertThat(living.remove(victim)).isTrue();
      assertThat(living).contains(killer);
      assertThat(death.alive()).isEqualTo(living.size());
    }
    assertThat(living).singleElement().extracting(Track::lastSecond).isEqualTo(match.durationS());
  }

  @Test
  void survivorsFollowTheEye() {
    int inside = 0;
    int all = 0;
    for (MatchRecord match : MATCHES) {
      for (Eye eye : match.eyes().subList(0, 5)) {
        int second = eye.shrinkEndS();
        for (Track track : match.tracks()) {
          if (track.lastSecond() >= second) {
            all++;
            // One leg of 9 s can stray 50 m.
            inside +=
                eye.distanceM(track.xM(second), track.yM(second)) <= eye.radiusM() + 50 ? 1 : 0;
          }
        }
      }
    }
    assertThat((double) inside / all).isGreaterThan(0.97);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 1_000_000})
  void theDeadWatchTheLivingEndOfTheirChainOfKillers(int leaveAfterS) {
    for (MatchRecord match : MATCHES.subList(0, 5)) {
      Map<Integer, Elimination> deaths =
          match.eliminations().stream()
              .collect(Collectors.toMap(Elimination::victim, death -> death));
      List<String> expected = new ArrayList<>();
      for (int player = 0; player < match.players(); player++) {
        int deathS = match.tracks().get(player).lastSecond();
        for (int second = deathS;
            second < Math.min(match.durationS(), deathS + leaveAfterS);
            second++) {
          int watched = player;
          while (deaths.containsKey(watched) && deaths.get(watched).timeS() <= second) {
            watched = deaths.get(watched).killer();
          }
          expected.add(player + ">" + watched + "@" + second);
        }
      }
      List<Spectating> intervals =
          leaveAfterS == 1_000_000
              ? match.spectating()
              : new SpectatorChains(new SpectatorSettings(OptionalInt.of(leaveAfterS)))
                  .assign(match, 0);
      assertThat(
              intervals.stream()
                  .flatMap(
                      each ->
                          IntStream.range(each.fromS(), each.toS())
                              .mapToObj(
                                  second -> each.player() + ">" + each.watched() + "@" + second))
                  .toList())
          .isEqualTo(expected);
    }
  }

  @Full
  @ParameterizedTest
  @ValueSource(strings = {"{players: 10}", "{players: 10, movement: {speed_m_per_s: 0}}"})
  void winnersSpreadEvenlyOverNumbers(String change) {
    long[] wins = new long[10];
    Rules rules = Worlds.rules(change);
    IntStream.range(0, 400).forEach(seed -> wins[Worlds.play(rules, Worlds.REAL, seed).winner()]++);
    double[] even = new double[10];
    Arrays.fill(even, 40);
    assertThat(new ChiSquareTest().chiSquareTest(even, wins)).isGreaterThan(0.001);
  }

  @Test
  void oneChangedSettingMovesNothingElse() {
    MatchRecord slower = Worlds.play(Worlds.rules("movement: {speed_m_per_s: 2}"), Worlds.REAL, 0);
    MatchRecord usual = MATCHES.get(0);
    assertThat(slower.eyes()).isEqualTo(usual.eyes());
    assertThat(slower.aliveBySecond()).isEqualTo(usual.aliveBySecond());
    assertThat(slower.tracks().get(7).xMm(0)).isEqualTo(usual.tracks().get(7).xMm(0));
    assertThat(slower.tracks()).isNotEqualTo(usual.tracks());
    assertThat(Worlds.play(Worlds.paper(100), Worlds.REAL, 0)).isEqualTo(usual);
  }

  @Test
  void seedsThatDifferOnlyInHighBitsDiffer() {
    assertThat(Worlds.play(Worlds.paper(100), Worlds.REAL, 1L << 40).eyes())
        .isNotEqualTo(MATCHES.get(0).eyes());
  }
}
