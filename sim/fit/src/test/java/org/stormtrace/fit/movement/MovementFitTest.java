package org.stormtrace.fit.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.measured.Attrition;
import org.stormtrace.world.measured.Flight;
import org.stormtrace.world.measured.LandingSites;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Quantiles;
import org.stormtrace.world.measured.Walking;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** Fitting on generated rounds gives back the model that made them. */
@Full
class MovementFitTest {
  private static final HeatmapSettings PIXELS = HeatmapSettings.DEFAULTS;

  /** It has no fights, so its matches go by the rate of eliminations that is to be recovered. */
  private static final String BUILT_IN =
      "sim/runner/src/main/resources/org/stormtrace/runner/scenario/measured-1-movement.json";

  /** Far enough from the built-in values that a fit which ignored its input would fail. */
  private static final MeasuredMovement TRUTH =
      Binder.overlay(
          Documents.parse(
              "truth.yaml",
              """
              flight: {bus_speed_m_per_s: 70, glide_speed_m_per_s: 17}
              walking: {run_m_per_s: 6, paces_m_per_s: [0, 0, 1.2, 2.7, 4.2, 6, 7.2]}
              eliminations: {crowding: 2.2}
              """),
          Binder.read(
              Documents.read(Outside.root().resolve(BUILT_IN)).get("movement"),
              MeasuredMovement.class,
              1));

  private static final List<Round> ROUNDS = generate(80, 6);

  /**
   * Some players of each match, as a video would show them: in whole pixels, with misread digits.
   */
  private static List<Round> generate(int matches, int playersEach) {
    Rules rules =
        new Rules(
            100,
            1,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            SpectatorSettings.STAY);
    List<Round> rounds = new ArrayList<>();
    for (int seed = 0; seed < matches; seed++) {
      MatchRecord match =
          new MeasuredWorld(TRUTH).setup(rules, MapPack.builtIn().map()).play(new Seeds(seed));
      int[] alive = match.aliveBySecond();
      for (Track track : match.tracks().subList(0, playersEach)) {
        List<Round.Sample> rows = new ArrayList<>();
        for (int s = 0; s <= track.lastSecond(); s++) {
          int place = s % 41 == 7 ? alive[s] % 10 : s % 53 == 9 ? 88 : alive[s];
          rows.add(new Round.Sample(s, px(track.xM(s)), px(track.yM(s)), true, -1, place, -1, -1));
        }
        rounds.add(
            new Round(
                "round-" + rounds.size() + ".csv",
                "",
                Round.UNREAD,
                Round.UNREAD,
                rows,
                Round.UNREAD));
      }
    }
    return rounds;
  }

  private static double px(double metres) {
    return Math.rint(PIXELS.gridOriginPx() + metres / PIXELS.metresPerPx());
  }

  private static double mean(List<Double> quantiles) {
    return IntStream.range(0, 1000)
        .mapToDouble(i -> Quantiles.at(quantiles, (i + 0.5) / 1000))
        .average()
        .orElseThrow();
  }

  /** The long-run mean speed of a chain of paces. */
  private static double speed(Walking walking, List<List<Double>> changes) {
    double[] shares = new double[changes.size()];
    Arrays.fill(shares, 1.0 / shares.length);
    for (int step = 0; step < 200; step++) {
      double[] before = shares.clone();
      Arrays.setAll(
          shares,
          to ->
              IntStream.range(0, before.length)
                  .mapToDouble(from -> before[from] * changes.get(from).get(to))
                  .sum());
    }
    return IntStream.range(0, shares.length)
            .mapToDouble(i -> shares[i] * walking.pacesMPerS().get(i))
            .sum()
        / Arrays.stream(shares).sum();
  }

  private static double percentPerS(Attrition attrition, int second, double percentLeft) {
    Attrition.Period period =
        attrition.periods().stream()
            .filter(each -> each.fromS() <= second)
            .reduce((first, last) -> last)
            .orElseThrow();
    return period.percentPerS()
        * Math.pow(percentLeft / period.percentLeft(), attrition.crowding());
  }

  @Test
  void recoversTheModelThatMadeTheRounds() {
    MeasuredMovement fitted = MovementFit.of(ROUNDS.stream(), PIXELS).model();
    SoftAssertions check = new SoftAssertions();

    Flight flight = fitted.flight();
    check.assertThat(flight.busSpeedMPerS()).as("bus").isCloseTo(70, withinPercentage(2));
    check.assertThat(flight.glideSpeedMPerS()).as("glide").isCloseTo(17, withinPercentage(3));
    check
        .assertThat(mean(flight.jumpS()))
        .as("jump")
        .isCloseTo(mean(TRUTH.flight().jumpS()), within(1.0));
    check
        .assertThat(mean(flight.busStartM()))
        .as("start")
        .isCloseTo(mean(TRUTH.flight().busStartM()), withinPercentage(10));
    check
        .assertThat(mean(flight.airS()))
        .as("air")
        .isCloseTo(mean(TRUTH.flight().airS()), withinPercentage(20));
    check
        .assertThat(flight.reachM())
        .as("reach")
        .isCloseTo(TRUTH.flight().reachM(), withinPercentage(20));
    for (LandingSites.Site site : TRUTH.landing().sites().subList(0, 4)) {
      double share =
          fitted.landing().sites().stream()
              .filter(near -> Math.hypot(near.xM() - site.xM(), near.yM() - site.yM()) < 60)
              .mapToDouble(LandingSites.Site::share)
              .sum();
      check.assertThat(share).as("%s", site).isCloseTo(site.share(), within(0.035));
    }

    Walking walking = fitted.walking();
    check.assertThat(walking.runMPerS()).as("run").isCloseTo(6, withinPercentage(4));
    check.assertThat(walking.stages()).hasSameSizeAs(TRUTH.walking().stages());
    // Before the storm presses. Bouts are cut by a window of 7 s, which blurs their ends.
    for (int index = 1; index <= 2; index++) {
      Walking.Stage got = walking.stages().get(index);
      Walking.Stage made = TRUTH.walking().stages().get(index);
      check
          .assertThat(speed(walking, got.loot().paceChanges()))
          .as("loot speed")
          .isCloseTo(speed(TRUTH.walking(), made.loot().paceChanges()), withinPercentage(12));
      check
          .assertThat(speed(walking, got.travel().longBouts().paceChanges()))
          .as("travel speed")
          .isCloseTo(
              speed(TRUTH.walking(), made.travel().longBouts().paceChanges()), withinPercentage(6));
      check
          .assertThat(got.loot().turnDeg())
          .as("turn")
          .isCloseTo(made.loot().turnDeg(), withinPercentage(15));
      check
          .assertThat(got.travel().longBouts().swayDeg())
          .as("sway")
          .isCloseTo(made.travel().longBouts().swayDeg(), withinPercentage(30));
      check
          .assertThat(mean(got.town().lootS()))
          .as("loot")
          .isCloseTo(mean(made.town().lootS()), withinPercentage(30));
      check
          .assertThat(mean(got.field().travelS()))
          .as("travel")
          .isCloseTo(mean(made.field().travelS()), withinPercentage(30));
      check
          .assertThat(mean(got.town().standS()))
          .as("stand")
          .isCloseTo(mean(made.town().standS()), withinPercentage(30));
    }

    check.assertThat(fitted.eliminations().crowding()).as("crowding").isCloseTo(2.2, within(0.4));
    for (int index : List.of(2, 5, 10, 15)) {
      Attrition.Period made = TRUTH.eliminations().periods().get(index);
      check
          .assertThat(percentPerS(fitted.eliminations(), made.fromS() + 15, made.percentLeft()))
          .as("%s", made)
          .isCloseTo(made.percentPerS(), withinPercentage(25));
    }
    check.assertAll();
  }

  private static Round withoutPlayersLeft(Round round) {
    List<Round.Sample> rows =
        round.samples().stream()
            .map(row -> new Round.Sample(row.timeS(), row.xPx(), row.yPx(), true, -1, -1, -1, -1))
            .toList();
    return new Round(round.name(), "", Round.UNREAD, Round.UNREAD, rows, Round.UNREAD);
  }

  @Test
  void roundsWithoutPlayersLeftGiveNoRateOfEliminations() {
    MovementFit fit =
        MovementFit.of(ROUNDS.stream().limit(40).map(MovementFitTest::withoutPlayersLeft), PIXELS);
    assertThat(fit.rounds()).isEqualTo(40);
    assertThat(fit.countedRounds()).isZero();
    assertThat(fit.model().eliminations().periods()).isEmpty();
  }

  @Test
  void tooLittleDataIsRefusedWithWhatItTakes() {
    assertThatThrownBy(() -> MovementFit.of(ROUNDS.stream().limit(4), PIXELS))
        .hasMessageContainingAll("at least 10 rounds", "found 4");

    Stream<Round> brief =
        ROUNDS.stream()
            .limit(30)
            .map(
                round ->
                    new Round(
                        round.name(),
                        "",
                        -1,
                        -1,
                        round.samples().stream().limit(80).toList(),
                        Round.UNREAD));
    assertThatThrownBy(() -> MovementFit.of(brief, PIXELS))
        .hasMessageContaining("at least 1800 seconds on the ground");
  }
}
