package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.testkit.VersionOne.json;
import static org.stormtrace.testkit.VersionOne.row;
import static org.stormtrace.testkit.VersionOne.rows;
import static org.stormtrace.testkit.VersionOne.select;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.experiment.campaign.Summary;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.VersionOne;

/**
 * Every command must take what the first release stored. No assertion here may be relaxed, so the
 * test pins nothing that is simulated anew. The bundle's reader has a test of this name too.
 */
class FormatVersionOneTest {
  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return VersionOne.copy(name, folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bundle", "map", "study", "campaign"})
  void eachIsWhole(String name) throws IOException {
    assertThat(Cli.run("verify", copy(name)).succeeds().out()).doesNotContain("restyled");
  }

  @Test
  void theUnfinishedCampaignLacksOnlyItsSummary() throws IOException {
    assertThat(Cli.run("verify", copy("unfinished")).out())
        .hasLineCount(2)
        .contains("summary.csv (the campaign is not finished)");
  }

  @Test
  void theBundleIsStudiedExportedAndShown() throws IOException, SQLException {
    Path bundle = copy("bundle");
    Cli.run("study", bundle, "--out", folder.resolve("s")).succeeds();
    // Unicast sends each stored packet once, with 42 bytes of headers, and the background with 14.
    assertThat(select("server_egress_bytes", folder.resolve("s/study.csv")).get(0))
        .isEqualTo(
            select(
                    "sum(down_bytes + 42 * down_packets) + ("
                        + "SELECT sum(ip_bytes + 14) FROM "
                        + DuckDb.quote(bundle.resolve("background.csv"))
                        + " WHERE direction = 'down')",
                    bundle.resolve("load.csv"))
                .get(0));
    Cli.run("export", bundle, "--format", "csv,pcap", "--out", folder.resolve("e")).succeeds();
    for (String name : List.of("packets.csv", "background.csv", "load.csv", "movement.csv")) {
      String columns = Files.readAllLines(bundle.resolve(name)).get(0);
      assertThat(select(columns, folder.resolve("e/match-000000").resolve(name)))
          .isEqualTo(select(columns, bundle.resolve(name)));
    }
    Cli.run("report", bundle).succeeds();
    Cli.run(
            "simulate",
            "--config",
            bundle.resolve("manifest.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
  }

  @Test
  void thePackAndTheModelsHoldWhatTheirFilesSayAndMakeAMatch() throws IOException {
    Path map = copy("map");
    MapPack pack = MapPack.read(map);
    assertThat(pack.sha256())
        .isEqualTo(json(copy("bundle").resolve("manifest.json")).at("/map/sha256").asText());
    List<String> heat = rows(map.resolve("heat.csv"));
    for (int row = 0; row < heat.size(); row++) {
      String[] cells = heat.get(row).split(",", -1);
      for (int column = 1; column < cells.length; column++) {
        assertThat(pack.map().heat().cell(column - 1, row))
            .isEqualTo(Double.parseDouble(cells[column]));
      }
    }
    Path model = copy("model.json");
    assertHolds(new ObjectMapper().readTree(Model.read(model).text()), json(model));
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
            folder.resolve("o"))
        .succeeds();
    JsonNode made = json(folder.resolve("o/match-000000/manifest.json"));
    assertThat(made.at("/map/name").asText()).isEqualTo("isle");
    assertThat(made.at("/background/0/name").asText()).isEqualTo("arena");
  }

  /** Later releases may add keys. */
  private static void assertHolds(JsonNode read, JsonNode stored) {
    if (stored.isObject()) {
      stored.properties().stream()
          .filter(entry -> !entry.getKey().equals("format_version"))
          .forEach(entry -> assertHolds(read.path(entry.getKey()), entry.getValue()));
    } else {
      assertThat(read.size()).isEqualTo(stored.size());
      IntStream.range(0, stored.size()).forEach(i -> assertHolds(read.get(i), stored.get(i)));
      assertThat(read.asText()).isEqualTo(stored.asText());
    }
  }

  @Test
  void theStudyIsShownAndGivesItsSettings() throws IOException {
    Path study = copy("study");
    Cli.run("report", study).succeeds();
    Cli.run(
            "study",
            copy("bundle"),
            "--config",
            study.resolve("study.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertThat(
            json(folder.resolve("again/study.json"))
                .at("/network/routers")
                .findValuesAsText("name"))
        .containsExactlyInAnyOrder("hub", "east", "west");
  }

  @Test
  void theCampaignIsReadShownAndExtended() throws IOException {
    Path campaign = copy("campaign");
    List<String> stored = rows(campaign.resolve("summary.csv"));
    List<double[]> read = Summary.readWhole(campaign).rows();
    assertThat(read).hasSize(6);
    for (int i = 0; i < read.size(); i++) {
      assertThat(read.get(i))
          .containsExactly(
              Stream.of(stored.get(i).split(",", -1))
                  .skip(4)
                  .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                  .toArray());
    }
    Cli.run("report", campaign).succeeds();
    Cli.run(
            "campaign",
            "--config",
            campaign.resolve("campaign.json"),
            "--matches",
            4,
            "--out",
            campaign)
        .succeeds();
    List<String> extended = rows(campaign.resolve("summary.csv"));
    assertThat(extended).hasSize(8);
    assertThat(extended.subList(0, 6))
        .zipSatisfy(stored, (row, old) -> assertThat(row).startsWith(old + ","));
  }

  @Test
  void theUnfinishedCampaignResumesAndKeepsItsRows() throws IOException {
    Path campaign = copy("unfinished");
    List<String> logged = Files.readAllLines(campaign.resolve("progress.log"));
    assertThat(Summary.read(campaign).rows()).hasSize(2);
    Cli.run("campaign", "--config", campaign.resolve("campaign.json"), "--out", campaign)
        .succeeds();
    List<String> rows = rows(campaign.resolve("summary.csv"));
    assertThat(rows).hasSize(6);
    for (int i = 0; i < logged.size(); i++) {
      assertThat(rows.get(i)).startsWith(i + ",0,9," + logged.get(i).split(" ", -1)[3]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bundle/manifest.json,report",
    "bundle/manifest.json,study",
    "study/study.json,report",
    "campaign/campaign.json,report",
    "unfinished/campaign.json,campaign --config",
    "map/map.json,simulate --map",
    "model.json,simulate --model",
    "background.json,simulate --background"
  })
  void aHigherVersionIsRefused(String index, String command) throws IOException {
    Path input = copy(index.split("/", -1)[0]);
    VersionOne.edit(
        folder.resolve(index),
        text -> text.replace("\"format_version\": 1", "\"format_version\": 1000"));
    Object[] rest = {
      command.endsWith("--config") ? folder.resolve(index) : input, "--out", folder.resolve("out")
    };
    Cli.run(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(rest)).toArray())
        .isRefused("format_version is 1000", "use a newer release");
  }
}
