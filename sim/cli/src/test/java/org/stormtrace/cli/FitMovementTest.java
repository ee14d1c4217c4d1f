package org.stormtrace.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;
import org.stormtrace.world.combat.EliminationSettings;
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

class FitMovementTest {
  private static final HeatmapSettings PIXELS = HeatmapSettings.DEFAULTS;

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
          requireNonNull(
              Model.named(Documents.plainSetting("test", "model", "measured").get("model"), null)
                  .movement()));

  private static final List<Round> ROUNDS = generate(80, 6);

  @TempDir Path folder;

  /**
   * Some players of each match, as a video would show them: in whole pixels, with misread digits.
   */
  private static List<Round> generate(int matches, int playersEach) {
    Rules rules =
        new Rules(
            100,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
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
            new Round("round-" + rounds.size() + ".csv", "", Round.UNREAD, Round.UNREAD, rows));
      }
    }
    return rounds;
  }

  private static double px(double metres) {
    return Math.rint(PIXELS.gridOriginPx() + metres / PIXELS.metresPerPx());
  }

  /** As {@code extract} writes rounds when it cannot read the counters. */
  private Path write(List<Round> rounds) throws IOException {
    Path traces = Files.createDirectories(folder.resolve("rounds/movement_traces"));
    for (Round round : rounds) {
      StringBuilder text = new StringBuilder("phase,x_pos,y_pos,distance,video_time,place,kills\n");
      for (Round.Sample row : round.samples()) {
        text.append(
            String.format(
                Locale.ROOT,
                "-1,%.0f,%.0f,1,00:%02d:%02d,-1,-1\n",
                row.xPx(),
                row.yPx(),
                row.timeS() / 60,
                row.timeS() % 60));
      }
      Files.writeString(traces.resolve(round.name()), text);
    }
    return folder.resolve("rounds");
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

  @Test
  void theBuiltInModelIsWhatTheSharedRoundsGive() throws IOException {
    Path model = folder.resolve("model.json");
    Cli.run("fit", "movement", Outside.shared("data/fortnite/rounds"), "--out", model).succeeds();
    try (InputStream builtIn =
        requireNonNull(Model.class.getResourceAsStream("measured-movement.json"))) {
      assertThat(model).hasBinaryContent(builtIn.readAllBytes());
    }
  }

  @Test
  void roundsWithoutPlayersLeftGiveAModelThatUsesTheScenariosWaits() throws IOException {
    Path model = folder.resolve("model.json");
    assertThat(
            Cli.run("fit", "movement", write(ROUNDS.subList(0, 40)), "--out", model)
                .succeeds()
                .out())
        .contains("40 read", "not fitted", "eliminations.waits");
    assertThat(requireNonNull(Model.read(model).movement()).eliminations().periods()).isEmpty();
    Cli.run(
            "simulate",
            "--model",
            model,
            "--only",
            "movement",
            "--players",
            5,
            "--out",
            folder.resolve("run"))
        .succeeds();
  }

  @Test
  void tooLittleDataIsRefusedWithWhatItTakes() throws IOException {
    Path model = folder.resolve("model.json");
    Cli.run("fit", "movement", write(ROUNDS.subList(0, 4)), "--out", model)
        .isRefused("at least 10 rounds", "found 4");
    assertThat(model).doesNotExist();

    Stream<Round> brief =
        ROUNDS.stream()
            .limit(30)
            .map(
                round ->
                    new Round(
                        round.name(), "", -1, -1, round.samples().stream().limit(80).toList()));
    assertThatThrownBy(() -> MovementFit.of(brief, PIXELS))
        .hasMessageContaining("at least 1800 seconds on the ground");
  }
}
