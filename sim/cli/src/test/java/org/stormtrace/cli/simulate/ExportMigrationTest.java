package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Exporting migrates a bundle of format version 1, or refuses and changes nothing. */
class ExportMigrationTest {
  @TempDir Path folder;

  @Test
  void aMigratedBundleStillNamesTheReleasedModel() throws IOException {
    Path bundle = VersionOne.copyMeasured("bundle", folder);

    Cli.run("export", bundle, "--format", "ns2").succeeds();

    JsonNode manifest = VersionOne.json(bundle.resolve("manifest.json"));
    assertThat(manifest.get("format_version").asInt()).isEqualTo(2);
    assertThat(manifest.has("index_sha256")).isTrue();
    assertThat(manifest.at("/scenario/model").asText()).isEqualTo("measured-1");
    Cli.run("verify", bundle).succeeds();
    Path again = folder.resolve("again");
    Cli.run("simulate", "--config", bundle.resolve("manifest.json"), "--out", again).succeeds();
    for (String table : List.of("storm", "eliminations", "players", "fights", "movement", "load")) {
      assertThat(bundle.resolve(table + ".csv"))
          .hasSameBinaryContentAs(again.resolve("match-000000/" + table + ".csv"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "storm.csv, '\n', ',note\n', would overwrite it",
    "load.csv, '\n1,', '\n11,', does not match its checksum",
    "manifest.json, hl2-discovery, hl3-discovery, hl3-discovery",
    "manifest.json, '\"model\": \"model.json\"', '\"model\": \"mesured\"', mesured"
  })
  void aChangedBundleIsLeftAsItIs(String file, String old, String edited, String message)
      throws IOException {
    Path bundle = VersionOne.copy("bundle", folder);
    VersionOne.edit(bundle.resolve(file), text -> text.replace(old, edited));
    Map<String, String> before = Results.contents(bundle);

    Cli.run("export", bundle, "--format", "ns2").isRefused(file, message);

    assertThat(Results.contents(bundle)).isEqualTo(before);
  }

  @Test
  void aFileOfTheUsersIsNotReplacedByANewTable() throws IOException {
    Path bundle = VersionOne.copy("bundle", folder);
    Files.writeString(bundle.resolve("players.csv"), "my notes\n");
    Map<String, String> before = Results.contents(bundle);

    Cli.run("export", bundle, "--format", "ns2").isRefused("players.csv");

    assertThat(Results.contents(bundle)).isEqualTo(before);
  }
}
