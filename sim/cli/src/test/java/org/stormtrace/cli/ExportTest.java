package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
  private static final String OTHERS = "fortnitetraces,pcap,ns2,ns3,bonnmotion,one";

  @TempDir Path folder;

  private Path simulate(String name, String formats, Object... more) throws IOException {
    List<Object> args =
        new ArrayList<>(
            List.of(
                "simulate",
                "--config",
                Fixtures.shortScenario(folder),
                "--format",
                formats,
                "--out",
                folder.resolve(name)));
    args.addAll(List.of(more));
    Cli.run(args.toArray()).succeeds();
    return folder.resolve(name);
  }

  @ParameterizedTest
  @CsvSource({"parquet, csv", "csv, parquet"})
  void addingFormatsGivesTheBundleThatSimulateGives(String first, String second)
      throws IOException {
    Object[] mix = {
      "--matches",
      2,
      "--background",
      "wow:players=9",
      "--background",
      "hl2-discovery",
      "--background",
      "quake3:players=2",
      "--pcap-per-player"
    };
    Path stored = simulate("stored", first, mix);
    Cli.run("export", stored, "--format", second + "," + OTHERS).succeeds();
    assertThat(Cli.contents(stored))
        .isEqualTo(Cli.contents(simulate("direct", "parquet,csv," + OTHERS, mix)));
  }

  @Test
  void exportingElsewhereGivesTheBundleThatSimulateGives() throws IOException {
    Path map = Fixtures.mapPack(folder);
    Path stored = simulate("stored", "parquet", "--map", map);
    Map<String, String> before = Cli.contents(stored);
    Cli.run(
            "export",
            stored.resolve("match-000000"),
            "--format",
            OTHERS,
            "--snap-length",
            64,
            "--out",
            folder.resolve("out"))
        .succeeds();
    assertThat(Cli.contents(folder.resolve("out")))
        .isEqualTo(Cli.contents(simulate("direct", OTHERS, "--map", map, "--snap-length", 64)));
    assertThat(Cli.contents(stored)).isEqualTo(before);
  }

  @Test
  void aFormatIsReplacedOnlyByForceAndOtherFilesStay() throws IOException {
    Path stored = simulate("stored", "parquet,pcap,ns2");
    Path edited = Files.writeString(stored.resolve("match-000000/ns2/alive.csv"), "mine");
    Cli.run("export", stored, "--format", "pcap").isRefused("already has pcap", "--force");
    Cli.run("export", stored, "--format", "pcap", "--pcap-per-player", "--force").succeeds();
    assertThat(stored.resolve("match-000000/pcap/player_05.pcap")).isNotEmptyFile();
    assertThat(edited).hasContent("mine");
  }

  @Test
  void withoutPacketsOnlyMovementIsExported() throws IOException {
    Path stored = simulate("stored", "parquet", "--only", "movement");
    Cli.run("export", stored, "--format", "pcap")
        .isRefused("no packet table", "stormtrace simulate --config");
    Cli.run("export", stored, "--format", "one").succeeds();
    assertThat(Cli.contents(stored))
        .isEqualTo(Cli.contents(simulate("direct", "parquet,one", "--only", "movement")));
  }

  @Test
  void badRequestsChangeNothing() throws IOException {
    Path stored = simulate("stored", "parquet");
    Files.write(
        stored.resolve("match-000000/packets.parquet"), new byte[] {1}, StandardOpenOption.APPEND);
    Map<String, String> before = Cli.contents(stored);
    Cli.run("export", stored).isRefused("--format");
    Cli.run("export", stored, "--format", "pcapp").isRefused("did you mean 'pcap'");
    Cli.run("export", stored, "--format", "pcap", "--start-time", "yesterday")
        .isRefused("--start-time", "2018-02-08T17:25:51Z");
    Cli.run("export", stored, "--format", "pcap", "--out", stored, "--force")
        .isRefused("the bundle itself");
    Cli.run("export", stored, "--format", "ns2,pcap").isRefused("packets.parquet", "damaged");
    Cli.run("export", folder.resolve("nowhere"), "--format", "pcap").isRefused("nowhere");
    Cli.run(
            "simulate",
            "--players",
            2,
            "--format",
            "ns2",
            "--background",
            "wow",
            "--out",
            stored,
            "--first-match",
            1)
        .isRefused("background");
    assertThat(Cli.contents(stored)).isEqualTo(before);
  }
}
