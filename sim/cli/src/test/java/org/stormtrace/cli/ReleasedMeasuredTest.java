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
import org.stormtrace.base.settings.Documents;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.runner.Scenario;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** What format version 1 stored under the name {@code measured} gives the values that it gave. */
class ReleasedMeasuredTest {
  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return VersionOne.copyMeasured(name, folder.resolve("released"));
  }

  /** Every table of the release is there, with the same values in the columns that it had. */
  private static void assertHoldsTablesOf(Path released, Path made)
      throws IOException, SQLException {
    List<Path> tables;
    try (Stream<Path> files = Files.list(released)) {
      tables = files.filter(file -> file.toString().matches(".*\\.(csv|parquet)")).toList();
    }
    assertThat(tables).hasSizeGreaterThan(3);
    for (Path table : tables) {
      String columns =
          table.toString().endsWith(".csv")
              ? "\"" + Files.readAllLines(table).get(0).replace(",", "\",\"") + "\""
              : "*";
      assertThat(select(columns, made.resolve(table.getFileName())))
          .as("%s", table)
          .isNotEmpty()
          .isEqualTo(select(columns, table));
    }
  }

  @Test
  void aManifestMakesItsMatchAgainAndSoDoesTheNewOne() throws IOException, SQLException {
    Path released = copy("bundle");
    Path bundle = released;
    for (String out : List.of("once", "twice")) {
      Cli.run("simulate", "--config", bundle.resolve("manifest.json"), "--out", folder.resolve(out))
          .succeeds();
      bundle = folder.resolve(out).resolve("match-000000");
      assertHoldsTablesOf(released, bundle);
      assertThat(json(bundle.resolve("manifest.json")).at("/scenario/model").asText())
          .isEqualTo("measured-1");
    }
  }

  @Test
  void aProgramMakesTheMatchFromItsManifest() throws IOException, SQLException {
    Path bundle = copy("bundle");
    assertHoldsTablesOf(
        bundle,
        Scenario.read(bundle.resolve("manifest.json")).simulate(0).write(folder.resolve("out")));
  }

  @Test
  void anExportedManifestStillMeansTheReleasedModel() throws IOException, SQLException {
    Path bundle = copy("bundle");
    Cli.run("export", bundle, "--format", "parquet,ns2", "--out", folder.resolve("e")).succeeds();
    Path manifest = folder.resolve("e/match-000000/manifest.json");
    Cli.run("simulate", "--config", manifest, "--out", folder.resolve("out")).succeeds();
    assertHoldsTablesOf(bundle, folder.resolve("out/match-000000"));
  }

  @Test
  void aFlagBesideAnOldManifestMeansTodaysModel() throws IOException {
    Path manifest = copy("bundle").resolve("manifest.json");
    Cli.run("simulate", "--config", manifest, "--model", "measured", "--out", folder).succeeds();
    assertThat(json(folder.resolve("match-000000/manifest.json")).at("/scenario/model").asText())
        .isEqualTo("measured");
  }

  @Test
  void aStudyIsMadeAgainAndBothRecipesGiveItsMatch() throws IOException, SQLException {
    Path bundle = copy("bundle");
    Path study = copy("study");
    Path again = folder.resolve("again");
    Cli.run("study", bundle, "--config", study.resolve("study.json"), "--out", again).succeeds();
    assertHoldsTablesOf(study, again);
    for (Path result : List.of(study, again)) {
      List<String> flags =
          Recipes.listedIn(Documents.read(result.resolve("study.json"))).get(0).flags();
      Path out = result.resolve("runs");
      Cli.run(Stream.concat(Stream.of("simulate", "--out", out), flags.stream()).toArray())
          .succeeds();
      assertHoldsTablesOf(bundle, out.resolve("match-000000"));
    }
  }

  @Test
  void aStudyOfBothModelsKeepsThemApart() throws IOException {
    Path bundle = copy("bundle");
    Path today = folder.resolve("today");
    Path manifest = bundle.resolve("manifest.json");
    Cli.run("simulate", "--config", manifest, "--model", "measured", "--seed", 2, "--out", today)
        .succeeds();
    assertThat(Cli.run("study", bundle, today, "--out", folder.resolve("s")).succeeds().out())
        .contains("Scenario 0: model=measured-1 (1 match)", "Scenario 1: model=measured (1 match)");
  }

  @Test
  void aCampaignIsMadeAgainUnderTodaysName() throws IOException {
    Path campaign = copy("campaign");
    Path again = folder.resolve("again");
    Cli.run("campaign", "--config", campaign.resolve("campaign.json"), "--out", again).succeeds();
    assertSameCampaign(again, campaign);
  }

  @Test
  void theCommandsOnAnOldResultsPageNameTheOldModel() throws IOException {
    for (Path result : List.of(copy("study"), copy("campaign"))) {
      Cli.run("report", result).succeeds();
      JsonNode page = Results.pageData(result.resolve("report.html"));
      assertThat(page.at("/commands/0").asText()).contains("measured-1");
      assertThat(page.at("/facts/Model").asText()).contains("measured-1");
      assertThat(page.at("/facts/Spectators").asText())
          .isEqualTo(result.endsWith("study") ? "leave after 5 s" : "all stay to the end");
    }
  }

  @Test
  void anExtendedCampaignIsMigratedAndHasTheValuesOfTheRelease() throws IOException {
    Path begun = copy("begun");
    Cli.run("campaign", "--config", begun.resolve("campaign.json"), "--matches", 3, "--out", begun)
        .succeeds();
    assertSameCampaign(begun, copy("campaign"));
  }

  @Test
  void anOldShardMergesWithANewOne() throws IOException {
    Path old = copy("shard");
    Path even = folder.resolve("even");
    Path whole = folder.resolve("whole");
    Cli.run("campaign", "--config", old.resolve("campaign.json"), "--shard", "2/2", "--out", even)
        .succeeds();
    Cli.run("merge", even, old, "--out", whole).succeeds();
    assertSameCampaign(whole, copy("campaign"));
  }

  private static void assertSameCampaign(Path made, Path released) throws IOException {
    assertThat(rows(made.resolve("summary.csv")))
        .zipSatisfy(
            rows(released.resolve("summary.csv")),
            (row, old) ->
                assertThat(row).startsWith(old.replace(",measured,", ",measured-1,") + ","));
    JsonNode index = json(made.resolve("campaign.json"));
    assertThat(index.get("format_version").asInt()).isEqualTo(4);
    assertThat(index.at("/scenario/sweep/1/model").asText()).isEqualTo("measured-1");
    assertThat(index.at("/points/1/figures/unicast_link_bytes/mean"))
        .isEqualTo(
            json(released.resolve("campaign.json"))
                .at("/points/1/figures/unicast_link_bytes/mean"));
    Cli.run("verify", made).succeeds();
  }

  @Test
  void rowsOfTodaysModelDoNotJoinThoseOfTheReleased() throws IOException {
    Path old = copy("shard");
    Path even = folder.resolve("even");
    Stream<Path> outs = Stream.of(old, even);
    List<Cli> runs =
        outs.map(
                out ->
                    Cli.run(
                        "campaign",
                        "--config",
                        old.resolve("campaign.json"),
                        "--set",
                        "sweep=[{model: paper}, {model: measured}]",
                        "--shard",
                        out.equals(old) ? "1/2" : "2/2",
                        "--out",
                        out))
            .toList();
    assertThat(runs.get(0).status()).isEqualTo(2);
    assertThat(runs.get(0).err()).contains("'measured' is today's 'measured-1'", "differs");
    runs.get(1).succeeds();
    Cli.run("merge", even, old, "--out", folder.resolve("whole")).isRefused("measured-1");
  }
}
