package org.stormtrace.cli.fit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.cli.Cli;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Quantiles;
import org.stormtrace.world.measured.Source;

/** What is fitted to the positions of generated matches gives back the model that made them. */
class WholeMatchesTest {
  private static final int MATCHES = 4;
  private static final MeasuredMovement TRUTH = requireNonNull(Model.measured().movement());

  @TempDir static Path runs;
  @TempDir Path folder;

  @BeforeAll
  static void simulate() {
    Cli.run(
            "simulate",
            "--model",
            "measured",
            "--matches",
            MATCHES,
            "--only",
            "movement",
            "--out",
            runs)
        .succeeds();
  }

  /** The bundles' tables without their column of modes, and with one row in so many seconds. */
  private Path tables(int stepS) throws IOException {
    Path tables = Files.createDirectory(folder.resolve("tables"));
    for (int match = 0; match < MATCHES; match++) {
      Files.write(
          tables.resolve(match + ".csv"),
          Files.readAllLines(runs.resolve("match-00000" + match).resolve("movement.csv")).stream()
              .filter(
                  row ->
                      row.startsWith("time")
                          || Integer.parseInt(row.split(",", -1)[0]) % stepS == 0)
              .map(row -> row.substring(0, row.lastIndexOf(',')))
              .toList());
    }
    return tables;
  }

  private Path model() {
    return folder.resolve("model.json");
  }

  private MeasuredMovement fitted() {
    return requireNonNull(Model.read(model()).movement());
  }

  private static List<String> keys(MeasuredMovement model, boolean fitted) {
    return model.sources().stream()
        .filter(source -> source.fitted() == fitted)
        .map(Source::key)
        .toList();
  }

  private static void assertHasTheHottestSite(MeasuredMovement model) {
    Site truth = TRUTH.landing().sites().get(0);
    Site nearest =
        model.landing().sites().stream()
            .min(
                Comparator.comparingDouble(
                    site -> Math.hypot(site.xM() - truth.xM(), site.yM() - truth.yM())))
            .orElseThrow();
    assertThat(Math.hypot(nearest.xM() - truth.xM(), nearest.yM() - truth.yM())).isLessThan(15);
    assertThat(nearest.share()).isCloseTo(truth.share(), within(0.05));
  }

  @Full
  @Test
  void aPositionEverySecondGivesFlightAndWalking() throws IOException {
    Cli.run("fit", "movement", tables(1), "--width-m", 2500, "--out", model()).succeeds();
    MeasuredMovement model = fitted();
    assertThat(keys(model, false))
        .noneMatch(key -> key.matches("walking|landing|.*(speed|jump|air).*"));
    assertThat(model.flight().busSpeedMPerS()).isEqualTo(TRUTH.flight().busSpeedMPerS());
    assertThat(model.flight().glideSpeedMPerS()).isEqualTo(TRUTH.flight().glideSpeedMPerS());
    assertThat(Quantiles.at(model.flight().jumpS(), 0.5))
        .isCloseTo(Quantiles.at(TRUTH.flight().jumpS(), 0.5), within(2.0));
    assertThat(model.walking().runMPerS())
        .isCloseTo(TRUTH.walking().runMPerS(), withinPercentage(4));
    assertHasTheHottestSite(model);
  }

  @Full
  @Test
  void atTenSecondsTheBoutsAreKeptAndTheirSpeedIsFitted() throws IOException {
    Path base = folder.resolve("base.json");
    Files.writeString(base, new Model(TRUTH.withWalking(TRUTH.walking().faster(0.7)), null).text());
    String out =
        Cli.run("fit", "movement", tables(10), "--width-m", 2500, "--base", base, "--out", model())
            .succeeds()
            .out();
    assertThat(out).contains("walking, from base.json: it takes a position every second");
    MeasuredMovement model = fitted();
    assertThat(keys(model, true))
        .startsWith(
            "flight.bus_speed_m_per_s",
            "flight.jump_s",
            "landing",
            "eliminations.periods",
            "walking.run_m_per_s");
    assertThat(model.walking().stages()).isEqualTo(TRUTH.walking().stages());
    assertThat(model.walking().runMPerS())
        .isCloseTo(TRUTH.walking().runMPerS(), withinPercentage(4));
    assertHasTheHottestSite(model);
    // The sources outlive a bundle's copy of the model.
    Path run = folder.resolve("run");
    Cli.run("simulate", "--model", model(), "--players", 5, "--only", "movement", "--out", run)
        .succeeds();
    assertThat(run.resolve("match-000000/model.json")).hasSameBinaryContentAs(model());
  }

  @Test
  void matchesWithoutAFlightGiveWalkingAndNoLandings() {
    Path run = folder.resolve("paper");
    Cli.run("simulate", "--players", 15, "--only", "movement", "--out", run).succeeds();
    Cli.run("fit", "movement", run.resolve("match-000000/movement.csv"), "--out", model())
        .succeeds();
    assertThat(keys(fitted(), true))
        .contains("walking", "eliminations.periods")
        .noneMatch(key -> key.matches("landing|flight.*"));
  }

  private Map<String, Double> distances(Path tables) {
    String json =
        Cli.run("validate", runs, "--rounds", tables, "--width-m", 2500, "--json").succeeds().out();
    return Documents.parse("out.json", json).get("scores").items().stream()
        .collect(
            Collectors.toMap(
                score -> score.get("measure").text(),
                score -> Double.parseDouble(score.get("distance").text())));
  }

  @Full
  @Test
  void matchesAreAtNoDistanceFromTheirOwnPositions() throws IOException {
    Map<String, Double> distances = distances(tables(1));
    assertThat(distances).hasSize(12).containsEntry("players_alive", 0.0);
    assertThat(distances.values()).allMatch(distance -> distance < 0.005);
  }

  @Test
  void atTenSecondsOnlySomeMeasuresAreScored() throws IOException {
    Path tables = tables(10);
    Map<String, Double> distances = distances(tables);
    assertThat(distances)
        .containsOnlyKeys(
            "players_alive",
            "landing",
            "occupancy",
            "step_10s",
            "step_60s",
            "nearest_opponent",
            "neighbours");
    assertThat(distances.remove("players_alive")).isLessThan(0.3);
    assertThat(distances.values()).allMatch(distance -> distance < 0.06);
    assertThat(Cli.run("validate", runs, "--rounds", tables, "--width-m", 2500).succeeds().out())
        .contains("cannot show them: flight, step_1s, turn, pause, flight_from_jump");
  }

  @Test
  void aMatchIsAtNoDistanceFromItsOwnKills() {
    Path bundle = runs.resolve("match-000000");
    String json =
        Cli.run(
                "validate",
                bundle,
                "--rounds",
                bundle.resolve("movement.csv"),
                "--eliminations",
                bundle.resolve("eliminations.csv"),
                "--json")
            .succeeds()
            .out();
    Node result = Documents.parse("out.json", json);
    assertThat(result.get("scores").items())
        .filteredOn(
            score ->
                score.get("measure").text().matches("kill_distance|nearest_opponent|neighbours"))
        .hasSize(3)
        .allMatch(score -> Double.parseDouble(score.get("distance").text()) < 0.011);
    assertThat(result.get("crowd").items())
        .isNotEmpty()
        .allSatisfy(
            stage ->
                assertThat(stage.get("generated").get("neighbours").text())
                    .isEqualTo(stage.get("real").get("neighbours").text()));
  }

  /** The medians are Python's, from the file's events of leaving the aircraft and the parachute. */
  @Test
  void realTelemetryGivesLandingsAndEliminations() {
    Path telemetry = Outside.shared("data/pubg/telemetry-opening.json.gz");
    assertThat(Cli.run("fit", "movement", telemetry, "--out", model()).succeeds().out())
        .contains("91 landings in teams", "21 eliminations in 1 match", "are kept from measured");
    MeasuredMovement model = fitted();
    assertThat(model.mapWidthM()).isEqualTo(8160);
    assertThat(Quantiles.at(model.flight().jumpS(), 0.5)).isEqualTo(31);
    assertThat(Quantiles.at(model.flight().airS(), 0.5)).isEqualTo(43);
    assertThat(model.walking()).isEqualTo(TRUTH.walking());
    assertThat(Cli.run("validate", runs, "--rounds", telemetry).succeeds().out())
        .contains(
            "team size 1 against real ones of team size 4", "scaled to the real one of 8160 m");
  }
}
