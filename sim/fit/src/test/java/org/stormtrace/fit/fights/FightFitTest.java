package org.stormtrace.fit.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Standing;
import org.stormtrace.world.Track;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightModel.Phase;
import org.stormtrace.world.fights.FightModel.Tempo;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.tactics.Approach;

/** Fitting on generated rounds gives back the fights that made them. */
class FightFitTest {
  private static final HeatmapSettings PIXELS = HeatmapSettings.DEFAULTS;
  private static final MeasuredMovement MOVEMENT =
      Binder.read(
          Documents.read(
                  Outside.root()
                      .resolve("sim/runner/src/main/resources/org/stormtrace/runner/scenario")
                      .resolve("measured-movement.json"))
              .get("movement"),
          MeasuredMovement.class,
          5);
  private static final FightModel BUILT_IN = MOVEMENT.fights().orElseThrow();

  /** Far from both the built-in values and those at which the search begins. */
  private static final Tempo TEMPO =
      new Tempo(
          List.of(
              new Phase(List.of(0.005), 1, 1, 0),
              new Phase(List.of(0.008), 0.6, 1, 0),
              new Phase(List.of(0.014), 2, 1, 0),
              new Phase(List.of(0.01), 1, 1, 0)),
          6,
          40,
          0,
          0);

  private static final double SKILL_SPREAD = 0.6;

  private static Calibration calibration(int batches) {
    return new Calibration(MOVEMENT, MapPack.builtIn().map(), PIXELS, batches);
  }

  /** Of each match, the rounds of every third player, and that of a solo winner. */
  private static List<Round> rounds(int teamSize, int matches, Approach approach) {
    FightModel truth = new FightModel(SKILL_SPREAD, approach, Collections.nCopies(4, TEMPO));
    Rules rules =
        new Rules(
            100,
            teamSize,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            SpectatorSettings.STAY);
    Setup setup =
        new MeasuredWorld(MOVEMENT).setup(rules, MapPack.builtIn().map(), Optional.of(truth));
    return IntStream.range(0, matches)
        .parallel()
        .mapToObj(seed -> setup.play(new Seeds(1000 + seed)))
        .flatMap(
            match ->
                match.standings().stream()
                    .filter(
                        standing ->
                            standing.player() % 3 == 0 || (teamSize == 1 && standing.place() == 1))
                    .map(standing -> round(match, standing, teamSize)))
        .toList();
  }

  private static Round round(MatchRecord match, Standing standing, int teamSize) {
    int[] alive = match.aliveBySecond();
    int[] killsAt = new int[alive.length + 1];
    match.eliminations().stream()
        .filter(each -> each.cause() == Elimination.Cause.FIGHT)
        .filter(each -> each.killer() == standing.player())
        .forEach(each -> killsAt[each.timeS()]++);
    Track track = match.tracks().get(standing.player());
    List<Round.Sample> rows = new ArrayList<>();
    int kills = 0;
    for (int s = 0; s <= track.lastSecond(); s++) {
      kills += killsAt[s];
      rows.add(new Round.Sample(s, px(track.xM(s)), px(track.yM(s)), true, -1, alive[s], kills, 1));
    }
    return new Round("", "", standing.place() == 1 ? 1 : 0, teamSize, rows, standing.kills());
  }

  private static double px(double metres) {
    return Math.rint(PIXELS.gridOriginPx() + metres / PIXELS.metresPerPx());
  }

  private static double meanRate(Phase phase) {
    return phase.noticePerS().stream().mapToDouble(rate -> rate).average().orElseThrow();
  }

  /**
   * The margins cover what other sets of 60 matches give. They are wider for squads, in which
   * longer fights draw in more mates and so stand in for a higher rate. Where squads close in, the
   * chase after a kill hides the rest, so these squads keep their distance.
   */
  @Full
  @ParameterizedTest
  @CsvSource({"1, 25, 2", "4, 45, 3.5"})
  void recoversTheFightsThatMadeTheRounds(int teamSize, double marginPercent, double fightMarginS) {
    Approach approach = teamSize == 1 ? BUILT_IN.approach() : Approach.CAUTIOUS;
    FightModel base = new FightModel(BUILT_IN.skillSpread(), approach, BUILT_IN.byTeamSize());
    FightFit fit =
        FightFit.of(rounds(teamSize, 60, approach), calibration(Calibration.USUAL_BATCHES), base);

    Tempo tempo = fit.model().tempo(teamSize);
    SoftAssertions check = new SoftAssertions();
    for (int phase = 0; phase < TEMPO.phases().size(); phase++) {
      check
          .assertThat(meanRate(tempo.phase(phase)))
          .as("rate in phase %d", phase)
          .isCloseTo(meanRate(TEMPO.phase(phase)), withinPercentage(marginPercent));
      check
          .assertThat(tempo.phase(phase).haste())
          .as("haste in phase %d", phase)
          .isCloseTo(TEMPO.phase(phase).haste(), withinPercentage(20));
    }
    check.assertThat(tempo.fightS()).as("fight").isCloseTo(TEMPO.fightS(), within(fightMarginS));
    check
        .assertThat(tempo.restS())
        .as("rest")
        .isCloseTo(TEMPO.restS(), withinPercentage(marginPercent));
    check
        .assertThat(fit.model().skillSpread())
        .as("skill, which only solo rounds tell")
        .isCloseTo(teamSize == 1 ? SKILL_SPREAD : BUILT_IN.skillSpread(), within(0.3));
    check.assertThat(fit.model().tempo(2)).as("duos, unseen").isEqualTo(BUILT_IN.tempo(2));
    check.assertAll();
  }

  @Test
  void roundsWithoutKillsGiveRatesAndKeepTheRest() {
    List<Round> rounds =
        rounds(1, 3, BUILT_IN.approach()).stream().map(FightFitTest::withoutKills).toList();
    FightFit fit = FightFit.of(rounds, calibration(1), BUILT_IN);

    FightFit.Basis solo = fit.bases().get(0);
    assertThat(solo.kills()).isZero();
    assertThat(solo.fitsRates()).isTrue();
    assertThat(fit.model().tempo(1).phases()).isNotEqualTo(BUILT_IN.tempo(1).phases());
    assertThat(fit.model().tempo(1).fightS()).isEqualTo(BUILT_IN.tempo(1).fightS());
    assertThat(fit.model().tempo(1).restS()).isEqualTo(BUILT_IN.tempo(1).restS());
    assertThat(fit.model().skillSpread()).isEqualTo(BUILT_IN.skillSpread());
  }

  @Test
  void aFewRoundsLeaveEverythingAsItIs() {
    List<Round> rounds = rounds(1, 1, BUILT_IN.approach()).subList(0, FightFit.MIN_ROUNDS - 1);
    assertThat(FightFit.of(rounds, calibration(1), BUILT_IN).model()).isEqualTo(BUILT_IN);
  }

  private static Round withoutKills(Round round) {
    List<Round.Sample> rows =
        round.samples().stream()
            .map(
                row ->
                    new Round.Sample(
                        row.timeS(), row.xPx(), row.yPx(), true, -1, row.place(), -1, 1))
            .toList();
    return new Round("", "", round.won(), round.groupSize(), rows, Round.UNREAD);
  }
}
