package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** What the commands say of damaged results, and of changes that are no damage. */
class VerifyTest {
  private static final List<String> RECORD =
      List.of("storm.csv", "movement.csv", "eliminations.csv", "spectating.csv");
  private static final List<String> MAP =
      List.of(
          "map/map.json",
          "map/heat.csv",
          "map/island.geojson",
          "map/points-of-interest.geojson",
          "map/heatmap.png");

  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return VersionOne.copy(name, folder);
  }

  /** Flipping it again mends the file. */
  private static void flip(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length * 4 / 5] ^= 1;
    Files.write(file, bytes);
  }

  @Test
  void faultsAreListedAndCounted() throws IOException {
    flip(copy("study").resolve("load.csv"));
    Files.delete(copy("bundle").resolve("model.json"));
    Files.writeString(copy("campaign").resolve("campaign.json"), "{");
    assertThat(Cli.run("verify", folder).out())
        .contains(
            "damaged     " + folder.resolve("study/load.csv"),
            "missing     " + folder.resolve("bundle/model.json"),
            "unreadable  " + folder.resolve("campaign/campaign.json"));
    Cli run = Cli.run("verify", folder, "--json");
    JsonNode found = new ObjectMapper().readTree(run.out());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("3 files are").hasLineCount(1);
    assertThat(found.get("damaged"))
        .map(JsonNode::asText)
        .containsExactly(folder.resolve("study/load.csv").toString());
    assertThat(found.get("missing"))
        .map(JsonNode::asText)
        .containsExactly(folder.resolve("bundle/model.json").toString());
    Cli.run("verify", Files.createDirectory(folder.resolve("empty"))).isRefused("holds no results");
  }

  @Test
  void aMatchWithoutItsManifestIsNotPassedOver() throws IOException {
    Files.move(copy("bundle"), folder.resolve("match-000000"));
    Files.delete(
        Files.move(copy("bundle"), folder.resolve("match-000001")).resolve("manifest.json"));
    assertThat(Cli.run("verify", folder).out())
        .contains("missing     " + folder.resolve("match-000001/manifest.json"));
    Cli.run("study", folder, "--out", folder.resolve("s"))
        .isRefused("match-000001: has no manifest.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bundle", "study", "campaign"})
  void aWindowsCheckoutGivesTheSamePage(String name) throws IOException {
    Path results = copy(name);
    Cli.run("report", results, "--out", folder.resolve("clean.html")).succeeds();
    for (String file : Results.contents(results).keySet()) {
      if (!file.matches(".*(png|parquet)")) {
        VersionOne.edit(results.resolve(file), text -> "\uFEFF" + text.replace("\n", "\r\n"));
      }
    }
    assertThat(Cli.run("verify", results).succeeds().out()).contains("restyled", "bytes only");
    Cli.run("report", results, "--out", folder.resolve("crlf.html")).succeeds();
    assertThat(folder.resolve("crlf.html")).hasSameBinaryContentAs(folder.resolve("clean.html"));
    if (name.equals("bundle")) {
      Cli.run("export", results, "--format", "ns2", "--out", folder.resolve("e")).succeeds();
      Cli.run(
              "simulate",
              "--config",
              results.resolve("manifest.json"),
              "--out",
              folder.resolve("again"))
          .succeeds();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "csv"})
  void eachCommandRefusesAFlippedBitInAFileThatItUses(String format) throws IOException {
    Path bundle = format.equals("csv") ? VersionOne.csvBundle(folder) : copy("bundle");
    Cli.run("export", bundle, "--format", "fortnitetraces", "--out", folder.resolve("e"))
        .succeeds();
    Path capture = folder.resolve("e/match-000000/fortnitetraces/player_01_packet_log.csv");
    Path out = folder.resolve("new/out");
    for (String name :
        Stream.of(RECORD, MAP, List.of("packets." + format, "background." + format, "model.json"))
            .flatMap(List::stream)
            .toList()) {
      flip(bundle.resolve(name));
      Cli.run("export", bundle, "--format", "csv", "--out", out).isRefused(name);
      if (RECORD.contains(name) || MAP.contains(name) || name.startsWith("packets")) {
        Cli.run("report", bundle, "--out", out).isRefused(name);
      }
      if (RECORD.contains(name) || name.startsWith("packets")) {
        Cli.run("study", bundle, "--out", out).isRefused(name);
        Cli validate =
            Cli.run(
                "validate",
                bundle,
                "--capture",
                capture,
                "--start",
                0,
                "--death",
                "never",
                "--end",
                98);
        assertThat(validate.status()).isEqualTo(2);
        assertThat(validate.err()).contains(name);
      }
      assertThat(folder.resolve("new")).as("what a failed run made").doesNotExist();
      flip(bundle.resolve(name));
    }
  }

  @Test
  void theChangedTableIsBlamedAndNotOneThatContradictsIt() throws IOException {
    Path bundle = copy("bundle");
    VersionOne.edit(bundle.resolve("eliminations.csv"), text -> text.replace("\n56,", "\n57,"));
    Cli.run("report", bundle).isRefused("eliminations.csv: damaged or edited");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bundle/manifest.json|\"seed\": 9|\"seed\": 8|differs from scenario.seed",
        "bundle/manifest.json|\"match\": 0|\"match\": 1|differs from scenario.first_match",
        "bundle/manifest.json|\"only\": \"all\"|\"only\": \"alm\"|scenario.only",
        "study/study.json|\"parent\": 0|\"parent\": 1|does not lead to the server",
        "study/study.json|\"a\": 0|\"a\": 3|must be from 0 to 2",
        "study/study.json|\"mean\": |\"nean\": |'mean' is missing"
      })
  void aFaultInAnIndexIsRefused(String index, String from, String to, String cause)
      throws IOException {
    Path results = copy(index.split("/", -1)[0]);
    VersionOne.edit(folder.resolve(index), text -> text.replaceFirst(from, to));
    Cli.run("report", results).isRefused(folder.resolve(index) + ": line", cause);
  }

  @Test
  void reportTakesNoOtherFileForItsFolder() throws IOException {
    copy("bundle");
    Cli.run("report", copy("model.json")).isRefused("model.json");
  }

  @Test
  void simulateWarnsOfAnotherReleaseAndOfASweep() throws IOException {
    Path manifest = copy("bundle").resolve("manifest.json");
    VersionOne.edit(
        manifest,
        text -> text.replaceFirst("\"product_version\": \"[^\"]*", "\"product_version\": \"0.0.0"));
    assertThat(
            Cli.run("simulate", "--config", manifest, "--out", folder.resolve("a"))
                .succeeds()
                .err())
        .contains("release '0.0.0'")
        .hasLineCount(1);
    Path swept =
        Files.writeString(
            folder.resolve("s.yaml"), "players: 2\nonly: movement\nsweep: {seed: [1, 2]}");
    assertThat(
            Cli.run("simulate", "--config", swept, "--out", folder.resolve("b")).succeeds().err())
        .contains("line 3", "sweep is passed over");
  }
}
