package org.stormtrace.cli.simulate;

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
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** The flags and messages of {@code export}. */
class ExportTest {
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

  @Test
  void flagsMeanWhatTheyMeanToSimulate() throws IOException {
    Path out = folder.resolve("out");
    Cli.run(
            "export",
            simulate("stored", "parquet"),
            "--format",
            "pcap",
            "--pcap-per-player",
            "--snap-length",
            64,
            "--start-time",
            5,
            "--out",
            out)
        .succeeds();
    assertThat(VersionOne.json(out.resolve("match-000000/manifest.json")).at("/scenario/pcap"))
        .hasToString(
            "{\"per_player\":true,\"snap_length_bytes\":64,\"start_time\":\"1970-01-01T00:00:05Z\"}");
    assertThat(Results.contents(out))
        .isEqualTo(
            Results.contents(
                simulate(
                    "direct",
                    "pcap",
                    "--pcap-per-player",
                    "--snap-length",
                    64,
                    "--start-time",
                    5)));
  }

  @Test
  void helpAndCompletionListEveryFormat() {
    String help = Cli.run("export", "--help").succeeds().out();
    for (Format format : Format.values()) {
      assertThat(help).contains(Names.of(format), format.exporter().help());
    }
    assertThat(Cli.run("simulate", "--help").out().replaceAll("\\s+", " "))
        .contains(String.join(", ", Format.names()));
    assertThat(Cli.run("completion").out()).contains(String.join("\" \"", Format.names()));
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
    assertThat(stored.resolve("match-000000/one/movement.txt")).isNotEmptyFile();
  }

  @Test
  void badRequestsChangeNothing() throws IOException {
    Path stored = simulate("stored", "parquet");
    Files.write(
        stored.resolve("match-000000/packets.parquet"), new byte[] {1}, StandardOpenOption.APPEND);
    Map<String, String> before = Results.contents(stored);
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
    assertThat(Results.contents(stored)).isEqualTo(before);
  }
}
