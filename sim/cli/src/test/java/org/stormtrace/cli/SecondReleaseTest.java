package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.testkit.VersionOne.json;
import static org.stormtrace.testkit.VersionOne.rows;
import static org.stormtrace.testkit.VersionOne.select;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.SecondRelease;

/** Every command takes what the second release stored, and an index gives its old values again. */
class SecondReleaseTest {
  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return SecondRelease.copy(name, folder);
  }

  private Path out() {
    return folder.resolve("out");
  }

  /** Each table of the stored result has the same values in the columns that it had. */
  private static void assertHoldsTablesOf(Path stored, String index, Path made)
      throws IOException, SQLException {
    List<String> tables =
        json(stored.resolve(index))
            .get("files")
            .propertyStream()
            .map(file -> file.getKey())
            .filter(name -> name.matches("\\w+\\.(csv|parquet)"))
            .toList();
    assertThat(tables).isNotEmpty();
    for (String name : tables) {
      Path table = stored.resolve(name);
      String columns =
          name.endsWith(".csv")
              ? "\"" + Files.readAllLines(table).get(0).replace(",", "\",\"") + "\""
              : "*";
      assertThat(select(columns, made.resolve(name))).as(name).isEqualTo(select(columns, table));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bundle",
        "measured-bundle",
        "background",
        "study",
        "latency-study",
        "campaign",
        "shard",
        "latency-campaign",
        "latency-shard",
        "misread-shard",
        "fleet",
        "map",
        "rounds"
      })
  void eachIsWhole(String name) throws IOException {
    assertThat(Cli.run("verify", copy(name)).succeeds().out()).doesNotContain("restyled");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bundle",
        "measured-bundle",
        "study",
        "latency-study",
        "campaign",
        "latency-campaign",
        "fleet"
      })
  void eachHasAPageThatNamesItsRelease(String name) throws IOException {
    Path result = copy(name);
    Cli.run("report", result).succeeds();
    assertThat(Results.pageData(result.resolve("report.html")).toString())
        .contains("Made by stormtrace 0.1.0");
  }

  @Full
  @ParameterizedTest
  @ValueSource(strings = {"bundle", "measured-bundle"})
  void aManifestMakesItsMatchAgainWithoutAWarningOfTheRelease(String name)
      throws IOException, SQLException {
    Path bundle = copy(name);
    Cli run = Cli.run("simulate", "--config", bundle.resolve("manifest.json"), "--out", out());
    assertThat(run.succeeds().err()).doesNotContain("release");
    assertHoldsTablesOf(bundle, "manifest.json", out().resolve("match-000000"));
  }

  @Test
  void aBundleIsExportedWhole() throws IOException, SQLException {
    Path bundle = copy("bundle");
    Cli.run("export", bundle, "--format", "parquet,ns2", "--out", out()).succeeds();
    assertHoldsTablesOf(bundle, "manifest.json", out().resolve("match-000000"));
  }

  @Test
  void bundlesOfBothReleasesAreStudiedTogetherWithoutAWarning() throws IOException {
    Path bundle = copy("bundle");
    Path manifest = bundle.resolve("manifest.json");
    Path today = folder.resolve("today");
    Cli.run("simulate", "--config", manifest, "--first-match", 1, "--out", today).succeeds();
    assertThat(Cli.run("study", bundle, today, "--out", out()).succeeds().err())
        .doesNotContain("release");
  }

  @ParameterizedTest
  @CsvSource({"study, bundle", "latency-study, measured-bundle"})
  void aStudyGivesItsOldValuesFromItsIndex(String name, String bundle)
      throws IOException, SQLException {
    Path study = copy(name);
    Cli run =
        Cli.run("study", copy(bundle), "--config", study.resolve("study.json"), "--out", out());
    assertThat(run.succeeds().err()).doesNotContain("has no effect");
    assertHoldsTablesOf(study, "study.json", out());
  }

  @Test
  void theCommandOnAnOldStudysPageKeepsItsFraming() throws IOException {
    Path study = copy("latency-study");
    Cli.run("report", study).succeeds();
    assertThat(Results.pageData(study.resolve("report.html")).at("/commands/1").asText())
        .contains("network.framing=none", "network.routing=delay", "interest.tick_hz=20");
  }

  @ParameterizedTest
  @ValueSource(strings = {"campaign", "latency-campaign"})
  void aCampaignGivesItsOldValuesFromItsIndex(String name) throws IOException, SQLException {
    Path campaign = copy(name);
    Cli run = Cli.run("campaign", "--config", campaign.resolve("campaign.json"), "--out", out());
    assertThat(run.succeeds().err()).doesNotContain("has no effect");
    assertHoldsTablesOf(campaign, "campaign.json", out());
  }

  @Test
  void anOldCampaignsPageClaimsNoHostRatesFromItsFile() throws IOException {
    Path campaign = copy("latency-campaign");
    Cli.run("report", campaign).succeeds();
    assertThat(Results.pageData(campaign.resolve("report.html")).toString())
        .contains("clients unlimited, routers as in the file");
  }

  @Test
  void aFleetGivesItsOldValuesFromItsIndex() throws IOException, SQLException {
    Path fleet = copy("fleet");
    Cli.run("fleet", "--config", fleet.resolve("fleet.json"), "--out", out()).succeeds();
    assertHoldsTablesOf(fleet, "fleet.json", out());
    JsonNode stored = json(fleet.resolve("fleet.json")).get("results");
    // Its ranges are new, and have the same keys as the figures.
    JsonNode made =
        json(out().resolve("fleet.json")).withObjectProperty("results").without("ranges");
    for (String figure : List.of("p99_ms", "lost", "egress_bps", "ingress_bps")) {
      assertThat(made.findValues(figure))
          .as(figure)
          .isNotEmpty()
          .isEqualTo(stored.findValues(figure));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"latency-study/study.json", "latency-campaign/campaign.json", "fleet/fleet.json"})
  void aStudyTakesFormerDefaultsFromAnyIndex(String index) throws IOException {
    copy(index.split("/", -1)[0]);
    Cli.run("study", copy("measured-bundle"), "--config", folder.resolve(index), "--out", out())
        .succeeds();
    assertThat(studiedWith()).containsExactly("none", "delay", "20");
  }

  @Test
  void aScenarioFileGetsTodaysDefaults() throws IOException {
    Path scenario = Files.writeString(folder.resolve("own.yaml"), "study: {latency: true}\n");
    Cli.run("study", copy("measured-bundle"), "--config", scenario, "--out", out()).succeeds();
    assertThat(studiedWith()).containsExactly("ethernet", "auto", "null");
  }

  @Test
  void todaysIndexKeepsTodaysDefaults() throws IOException {
    Path bundle = copy("measured-bundle");
    Path first = folder.resolve("first");
    Cli.run("study", bundle, "--out", first).succeeds();
    Cli.run("study", bundle, "--config", first.resolve("study.json"), "--out", out()).succeeds();
    assertThat(studiedWith()).containsExactly("ethernet", "auto", "null");
  }

  private List<String> studiedWith() throws IOException {
    JsonNode study = json(out().resolve("study.json")).get("study");
    return List.of("/network/framing", "/network/routing", "/interest/tick_hz").stream()
        .map(key -> study.at(key).asText())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"model-2.json, traffic", "model-3.json, movement"})
  void thePackAndEachModelMakeAMatch(String name, String half) throws IOException {
    Path model = copy(name);
    Path map = copy("map");
    Cli.run(
            "simulate",
            "--players",
            2,
            "--map",
            map,
            "--model",
            model,
            "--background",
            copy("background.json"),
            "--out",
            out())
        .succeeds();
    Path bundle = out().resolve("match-000000");
    JsonNode carried = json(bundle.resolve("model.json")).get(half);
    assertHolds(carried, json(model).get(half));
    assertThat(bundle.resolve("map/heat.csv")).hasSameBinaryContentAs(map.resolve("heat.csv"));
    assertThat(json(bundle.resolve("manifest.json")).get("background")).hasSize(1);
  }

  /** A later format may add keys at any depth. */
  private static void assertHolds(JsonNode today, JsonNode released) {
    if (released.isObject()) {
      released.properties().forEach(key -> assertHolds(today.get(key.getKey()), key.getValue()));
    } else if (released.isArray()) {
      assertThat(today).zipSatisfy(released, SecondReleaseTest::assertHolds);
    } else {
      assertThat(today).isEqualTo(released);
    }
  }

  @Test
  void itsMeasuredIsMeasured2UnlessAFlagNamesTodays() throws IOException {
    Path manifest = copy("measured-bundle").resolve("manifest.json");
    for (List<String> flags : List.of(List.<String>of(), List.of("--model", "measured"))) {
      Cli.run(
              Stream.concat(
                      Stream.of(
                          "simulate",
                          "--config",
                          manifest,
                          "--only",
                          "movement",
                          "--out",
                          out(),
                          "--force"),
                      flags.stream())
                  .toArray())
          .succeeds();
      assertThat(json(out().resolve("match-000000/manifest.json")).at("/scenario/model").asText())
          .isEqualTo(flags.isEmpty() ? "measured-2" : "measured");
    }
  }

  @Test
  void aManifestThatBorrowedItsFightsSaysThatTheMatchWillDiffer() throws IOException {
    Path manifest = copy("measured-bundle").resolve("manifest.json");
    Files.writeString(
        manifest,
        Files.readString(manifest)
            .replace("\"model\": \"measured\"", "\"model\": \"paper\"")
            .replace("\"eliminations\": {", "\"eliminations\": {\"rule\": \"fights\","));
    assertThat(
            Cli.run("simulate", "--config", manifest, "--only", "movement", "--out", out())
                .succeeds()
                .err())
        .contains("the match will differ from that of release '0.1.0'");
  }

  @Test
  void aBackgroundRunIsFittedWithAllItsPackets() throws IOException {
    Path model = folder.resolve("fitted.json");
    assertThat(Cli.run("fit", "hmm", copy("background"), "--out", model).succeeds().out())
        .contains("799 packets from the server and 5,803 packets from 2 players");
  }

  @Test
  void roundsMakeAPackOfAllTheirRows() throws IOException {
    Path rounds = copy("rounds");
    int rows = rows(rounds.resolve("movement_traces/round-minute_1.csv")).size();
    assertThat(Cli.run("heatmap", rounds, "--width-m", 2500, "--out", out()).succeeds().out())
        .contains("1, with " + rows + " rows");
  }
}
