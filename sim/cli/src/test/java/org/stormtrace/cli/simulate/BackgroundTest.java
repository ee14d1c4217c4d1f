package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** The flags and messages of background traffic. */
class BackgroundTest {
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

  @Test
  void specsKeysAndPrintedSettingsSayTheSame() throws IOException {
    Map<String, String> byFlag =
        Results.contents(
            simulate("flag", "--background", "quake3:players=8", "--background", "halo2"));
    String printed = Cli.run("config", "halo2").succeeds().out().indent(4);
    Path file =
        Files.writeString(
            folder.resolve("mix.yaml"),
            Files.readString(Fixtures.shortScenario(folder))
                + "background:\n  - {model: Quake3, players: 8}\n  -\n"
                + printed);
    assertThat(Results.contents(simulate("file", "--config", file))).isEqualTo(byFlag);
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
  void flagsReachTheRun() throws IOException {
    Path out = folder.resolve("out");
    Cli.run(
            "background",
            "WoW:round_trip_ms=20",
            "--players",
            12,
            "--duration",
            "1m",
            "--seed",
            3,
            "--format",
            "pcap",
            "--snap-length",
            67,
            "--start-time",
            "2018-02-08 18:25:00+01:00",
            "--out",
            out)
        .succeeds();
    assertThat(VersionOne.json(out.resolve("manifest.json")).get("recipe").toString())
        .contains(
            "\"seed\":3,\"duration_s\":60,",
            "\"model\":\"wow\",\"players\":12,",
            "\"round_trip_ms\":20,",
            "\"format\":[\"pcap\"]",
            "\"snap_length_bytes\":67,",
            "2018-02-08T17:25:00Z");
    assertThat(out.resolve("server.pcap")).isNotEmptyFile();
  }

  @Test
  void helpDescribesEachGameAndOnlyTheFormatsThatHoldOne() {
    String help = Cli.run("background", "--help").succeeds().out();
    BackgroundModels.GAMES.forEach(game -> assertThat(help).contains(game.name(), game.help()));
    assertThat(help).contains(Format.PCAP.exporter().help()).doesNotContain("ns2");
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
