package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.store.StoredBackground;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;

class BackgroundTest {
  private static final List<String> MODELS =
      List.of("halo2", "wow", "hl2-discovery", "counter-strike", "quake3");

  @TempDir Path folder;

  private Path simulate(String name, Object... more) throws IOException {
    List<Object> args =
        new ArrayList<>(
            List.of(
                "simulate",
                "--config",
                Fixtures.shortScenario(folder),
                "--format",
                "parquet,csv",
                "--out",
                folder.resolve(name)));
    args.addAll(List.of(more));
    Cli.run(args.toArray()).succeeds();
    return folder.resolve(name).resolve("match-000000");
  }

  private Path simulateWithAll() throws IOException {
    return simulate(
        "all", MODELS.stream().flatMap(model -> Stream.of("--background", model)).toArray());
  }

  private static List<String> rows(Background background) {
    List<String> rows = new ArrayList<>();
    try (BackgroundPackets p = background.packets()) {
      while (p.next()) {
        rows.add(
            p.timeUs()
                + ","
                + background.services().get(p.source()).name()
                + ","
                + p.flow()
                + ","
                + Names.of(p.direction())
                + ","
                + Names.of(p.protocol())
                + ","
                + p.payloadBytes()
                + ","
                + p.ipBytes()
                + ","
                + (p.protocol() == Protocol.TCP
                    ? p.tcpFlags() + "," + p.tcpSeq() + "," + p.tcpAck()
                    : "null,null,null"));
      }
    }
    return rows;
  }

  @Test
  void aMixLeavesTheMatchAloneAndComesBackFromItsManifest() throws IOException {
    Path mixed = simulateWithAll();
    Map<String, String> alone = new HashMap<>(Cli.contents(simulate("alone")));
    alone.remove("manifest.json");
    assertThat(Cli.contents(mixed))
        .containsAllEntriesOf(alone)
        .containsKeys("background.csv", "background.parquet");
    Cli.run(
            "simulate",
            "--config",
            mixed.resolve("manifest.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertThat(Cli.contents(folder.resolve("again/match-000000"))).isEqualTo(Cli.contents(mixed));
  }

  @Test
  void duckDbAndOurReaderAgreeOnBothTables() throws IOException, SQLException {
    Path mixed = simulateWithAll();
    String parquet = DuckDb.quote(mixed.resolve("background.parquet"));
    List<String> expected = DuckDb.rows("FROM " + parquet);
    assertThat(DuckDb.rows("FROM " + DuckDb.quote(mixed.resolve("background.csv"))))
        .isEqualTo(expected);
    assertThat(rows(Bundle.open(mixed).background())).isEqualTo(expected);
    assertThat(DuckDb.rows("SELECT DISTINCT source FROM " + parquet))
        .containsExactlyInAnyOrderElementsOf(MODELS);
    assertThat(DuckDb.number("SELECT max(time_us) // 1000000 + 1 FROM " + parquet))
        .isEqualTo(Bundle.open(mixed).record().durationS());
    assertThat(
            expected.stream()
                .mapToLong(row -> Long.parseLong(row.substring(0, row.indexOf(','))))
                .toArray())
        .isSorted();
  }

  @Test
  void aSourceAloneIsReadBackFromCsvAndLongerRunsExtendShorterOnes() {
    Cli.run(
            "background",
            "wow",
            "--players",
            20,
            "--duration",
            "1m",
            "--format",
            "csv",
            "--out",
            folder.resolve("short"))
        .succeeds();
    Cli.run("background", "WoW:players=20", "--duration", "2m", "--out", folder.resolve("long"))
        .succeeds();
    List<String> first = rows(StoredBackground.open(folder.resolve("short")));
    List<String> second = rows(StoredBackground.open(folder.resolve("long")));
    assertThat(first)
        .isNotEmpty()
        .hasSizeLessThan(second.size())
        .isEqualTo(second.subList(0, first.size()));
  }

  @Test
  void specsKeysAndPrintedSettingsSayTheSame() throws IOException {
    Map<String, String> byFlag =
        Cli.contents(simulate("flag", "--background", "quake3:players=8", "--background", "halo2"));
    String printed = Cli.run("config", "halo2").succeeds().out().indent(4);
    Path file =
        Files.writeString(
            folder.resolve("mix.yaml"),
            Files.readString(Fixtures.shortScenario(folder))
                + "background:\n  - {model: Quake3, players: 8}\n  -\n"
                + printed);
    assertThat(Cli.contents(simulate("file", "--config", file))).isEqualTo(byFlag);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          halo2:players=40 | from 3 to 11
          hallo2           | did you mean 'halo2'
          wow:playrs=3     | did you mean 'players'
          wow:players=x    | not a number
          quake3:8         | quake3:players=8
          nowhere/my.json  | no model file
          """)
  void badSpecsAreRefused(String spec, String cause) {
    Cli.run("background", spec, "--out", folder.resolve("out")).isRefused(cause);
    Cli.run("simulate", "--background", spec, "--out", folder.resolve("out"))
        .isRefused("--background", cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void badRunsAreRefused() {
    Path out = folder.resolve("out");
    Cli.run("background", "halo2", "--players", 40, "--out", out)
        .isRefused("--players", "from 3 to 11");
    Cli.run("background", "wow", "--duration", "-5", "--out", out).isRefused("--duration");
    Cli.run("background", "wow", "--format", "fortnitetraces", "--out", out)
        .isRefused("--format", "parquet");
    assertThat(folder).isEmptyDirectory();
  }
}
