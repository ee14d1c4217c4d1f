package org.stormtrace.world.measured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.stormtrace.world.Worlds.REAL;
import static org.stormtrace.world.Worlds.distanceM;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.Rules;

class MeasuredWorldTest {
  private static final MeasuredMovement MODEL = Fitted.model(Fitted.INDEPENDENT);
  private static final List<MatchRecord> MATCHES =
      IntStream.range(0, 8).mapToObj(seed -> play(MODEL, 100, REAL, seed)).toList();

  /** Rounding to millimetres. */
  private static final double SLACK_M = 0.003;

  private static MatchRecord play(MeasuredMovement model, int players, GameMap map, int seed) {
    return new MeasuredWorld(model).setup(Worlds.paper(players), map).play(new Seeds(seed));
  }

  private static int landS(Track track) {
    return IntStream.range(0, track.lastSecond())
        .filter(s -> track.mode(s) == Mode.GROUND)
        .findFirst()
        .orElse(track.lastSecond());
  }

  private static void assertSound(MatchRecord match, GameMap map) {
    double scale = map.widthM() / MODEL.mapWidthM();
    assertThat(match.eliminations()).hasSize(match.players() - 1);
    List<String> faults = new ArrayList<>();
    for (Track track : match.tracks()) {
      assertThat(track.mode(0)).isEqualTo(Mode.BUS);
      for (int s = 1; s <= track.lastSecond(); s++) {
        double stepM = distanceM(track, s - 1, track, s);
        boolean sound =
            track.mode(s) == Mode.BUS
                ? Math.abs(stepM - scale * Fitted.BUS_M_PER_S) < SLACK_M
                    && distanceM(track, 0, match.tracks().get(0), 0) == 0
                : stepM
                    <= SLACK_M
                        + (track.mode(s - 1) == Mode.GROUND
                            ? Fitted.RUN_M_PER_S
                            : scale * Fitted.GLIDE_M_PER_S);
        sound &= track.mode(s) != Mode.GROUND || map.island().contains(track.xM(s), track.yM(s));
        sound &=
            Math.min(track.xM(s), track.yM(s)) >= 0
                && Math.max(track.xM(s), track.yM(s)) <= map.widthM();
        if (!sound) {
          faults.add(track.mode(s) + " at " + s + " s, a step of " + stepM + " m");
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void playersRideGlideAndThenWalkOnLandAtTheirSpeeds() {
    MATCHES.forEach(match -> assertSound(match, REAL));
    assertThat(play(MODEL, 100, REAL, 0)).isEqualTo(MATCHES.get(0)).isNotEqualTo(MATCHES.get(1));
  }

  @ParameterizedTest
  @CsvSource({"2, 2500", "3, 100", "40, 100", "40, 100000", "1000, 1000"})
  void worksWithAnyCountOnAnyMap(int players, double widthM) {
    GameMap map =
        Worlds.flat(widthM, Worlds.box(0.2 * widthM, 0.7 * widthM, 0.3 * widthM, 0.9 * widthM));
    assertSound(play(MODEL, players, map, 1), map);
  }

  @Test
  void eliminationsStrikeTheClosestPairOnTheGroundAndWaitForOne() {
    Attrition atOnce = new Attrition(1, List.of(new Attrition.Period(0, 100, 1)));
    MatchRecord match = play(Fitted.model(atOnce), 100, REAL, 3);
    Set<Track> gone = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Elimination event : match.eliminations()) {
      int s = event.timeS();
      List<Track> landed =
          match.tracks().stream()
              .filter(track -> !gone.contains(track) && track.mode(s) == Mode.GROUND)
              .toList();
      double leastM = Double.POSITIVE_INFINITY;
      for (int i = 0; i < landed.size(); i++) {
        for (int j = 0; j < i; j++) {
          leastM = Math.min(leastM, distanceM(landed.get(i), s, landed.get(j), s));
        }
      }
      Track victim = match.tracks().get(event.victim());
      Track killer = match.tracks().get(event.killer());
      assertThat(landed).contains(victim, killer);
      assertThat(distanceM(victim, s, killer, s)).isCloseTo(leastM, within(1e-9));
      gone.add(victim);
    }
  }

  @Test
  void playersReachAnEyeByTheTimeItHasShrunk() {
    Attrition none = new Attrition(1, List.of(new Attrition.Period(0, 100, 0)));
    for (int seed = 0; seed < 3; seed++) {
      MatchRecord match = play(Fitted.model(none), 50, REAL, seed);
      for (Eye eye : match.eyes()) {
        int s = eye.shrinkEndS();
        long safe =
            match.tracks().stream()
                .filter(
                    track ->
                        eye.distanceM(track.xM(s), track.yM(s))
                            <= eye.radiusM() + 3 * Fitted.RUN_M_PER_S)
                .count();
        assertThat(safe).as("eye %d", eye.number()).isGreaterThanOrEqualTo(45);
      }
    }
  }

  @Test
  void sitesGetTheirSharesOnTheirOwnMapOnly() {
    Attrition quick = new Attrition(1, List.of(new Attrition.Period(0, 100, 100)));
    GameMap other = Worlds.flat(2500, Worlds.box(100, 2400, 100, 2400));
    double[] shares = new double[Fitted.SITES.size()];
    double onOther = 0;
    int matches = 600;
    for (int seed = 0; seed < matches; seed++) {
      for (Track track : play(Fitted.model(quick), 2, REAL, seed).tracks()) {
        int s = landS(track);
        LandingSites.townAt(Fitted.SITES, track.xM(s), track.yM(s))
            .ifPresent(site -> shares[Fitted.SITES.indexOf(site)] += 0.5 / matches);
      }
    }
    for (Track track : play(MODEL, 200, other, 0).tracks()) {
      int s = landS(track);
      onOther +=
          LandingSites.townAt(Fitted.SITES, track.xM(s), track.yM(s)).isPresent() ? 1.0 / 200 : 0;
    }
    // A town of 80 m holds 1 - exp(-(80 / 30)² / 2) = 97% of its site's landings.
    assertThat(shares).containsExactly(new double[] {0.194, 0.291, 0.485}, within(0.04));
    assertThat(onOther).isLessThan(0.1);
  }

  private static SummaryStatistics leftAt(int second, Attrition attrition, int players) {
    SummaryStatistics left = new SummaryStatistics();
    for (int seed = 0; seed < 1000; seed++) {
      double[] dueS = Worlds.dueS(new AttritionClock(attrition, 1520, 2), players, new Seeds(seed));
      left.addValue(1.0 + Arrays.stream(dueS).filter(timeS -> timeS > second).count());
    }
    return left;
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 1000})
  void independentLivesGiveABinomialCountAndCrowdingNarrowsIt(int players) {
    double surviving = Math.exp(-1);
    SummaryStatistics left = leftAt(350, Fitted.INDEPENDENT, players);
    assertThat(left.getMean()).isCloseTo(players * surviving, withinPercentage(1.5));
    assertThat(left.getVariance())
        .isCloseTo(players * surviving * (1 - surviving), withinPercentage(15));

    // With the square, 1 / share grows by 0.004 a second, and the variance is n (x - x⁴) / 3.
    SummaryStatistics crowded =
        leftAt(350, new Attrition(2, Fitted.INDEPENDENT.periods()), players);
    assertThat(crowded.getMean()).isCloseTo(players * 0.5, withinPercentage(1.5));
    assertThat(crowded.getVariance()).isCloseTo(players * (0.5 - 0.0625) / 3, withinPercentage(15));
  }

  @Test
  void withoutPeriodsTheScenariosWaitsApply() {
    Rules rules = Worlds.paper(100);
    assertThat(
            new MeasuredWorld(Fitted.model(new Attrition(1, List.of())))
                .setup(rules, REAL)
                .eliminationRule())
        .isEqualTo(new ClosestPairRule(new BandedClock(rules.eliminations(), 1520)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "map_width_m|1000|landing.sites.0.y_m",
        "flight.glide_speed_m_per_s|0|flight.glide_speed_m_per_s",
        "flight.air_s.3|1|flight.air_s.3",
        "flight.jump_s|[1, 2]|13 quantiles",
        "landing.sites.0.share|0.9|add up to at most 1",
        "walking.paces_m_per_s|[0, 1, 2]|loot.pace_changes",
        "walking.stages.0.from_s|5|must start at 0",
        "walking.stages.0.town.loot_s.0|0|town.loot_s.0",
        "walking.stages.0.loot.pace_changes.1.0|0.5|add up to 1",
        "eliminations.periods.0.percent_left|0|periods.0.percent_left"
      })
  void aBadValueIsRefusedByItsKey(String key, String value, String message) {
    assertThatThrownBy(() -> Binder.overlay(Documents.setting("model", key, value), MODEL))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
