package org.stormtrace.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;

class RefusalTest {
  private static final String SHORT_STORM = "the storm is out of step";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "--players|0|--players: players: must be from 2 to 10000, not 0",
        "--matches|0|--matches: matches: must be from 1",
        "--threads|0|--threads: must be from 1",
        "--set|storm.eyes.0.wait_s=-1|storm.eyes.0.wait_s: must be from 0",
        "--set|eliminations.waits.0.mean_wait_s=-1|eliminations.waits.0.mean_wait_s: must be from",
        "--set|movement.speed_m_per_s=NaN|'NaN' is not a number",
        "--set|storm.eyes.2.diameter_share=0.9|an eye cannot be larger",
        "--set|movement.speed=3|did you mean 'speed_m_per_s'?",
        "--format|parqet|did you mean 'parquet'?",
        "--player|3|did you mean '--players'?",
        "--map|no-such-pack|there is no map pack",
        "--config|no-such.yaml|no-such.yaml: cannot read"
      })
  void aBadSettingWritesNothing(String flag, String value, String message) {
    Cli.run("simulate", flag, value, "--out", out()).isRefused(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMapWithoutIsland() throws IOException {
    Path pack = Fixtures.mapPack(folder);
    Files.writeString(
        pack.resolve("island.geojson"), "{\"type\": \"FeatureCollection\", \"features\": []}");
    Cli.run("simulate", "--map", pack, "--out", out()).isRefused("island.geojson");
    assertThat(out()).doesNotExist();
  }

  @Test
  void anOccupiedFolderStopsTheWholeRun() throws IOException {
    Path scenario = Fixtures.shortScenario(folder);
    Cli.run("simulate", "--config", scenario, "--first-match", 1, "--out", out()).succeeds();
    Map<String, String> before = Results.contents(folder);
    Cli.run("simulate", "--config", scenario, "--matches", 2, "--out", out())
        .afterWarning(SHORT_STORM)
        .isRefused("match-000001", "--force");
    Cli.run("simulate", "--out", scenario).isRefused("is a file");
    Cli.run("simulate", "--out", scenario.resolve("below")).isRefused("cannot write");
    assertThat(Results.contents(folder)).isEqualTo(before);
  }

  // With Parquet, the first write to fail is that of the compressor's native library.
  @Full
  @ParameterizedTest
  @ValueSource(strings = {"csv", "parquet"})
  void aFailedWriteLeavesNothing(String format) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Outside.shell().toString(), "-c", "ulimit -f 200; exec \"$@\"", "sh"));
    command.addAll(
        Cli.java(
            List.of("-Djava.io.tmpdir=" + folder),
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--format",
            format,
            "--matches",
            2,
            "--threads",
            2,
            "--out",
            out()));
    Cli.exec(command).afterWarning(SHORT_STORM).isRefused("cannot write");
    assertThat(out()).doesNotExist();
  }

  @Full
  @Test
  @Timeout(120)
  void aStoppedRunLeavesNoPartOfAMatch() throws IOException, InterruptedException {
    Files.createDirectory(out());
    Process process =
        Cli.start(
            Cli.java(List.of(), "simulate", "--players", 1000, "--format", "csv", "--out", out()));
    while (process.isAlive() && requireNonNull(out().toFile().list()).length == 0) {
      Thread.sleep(10);
    }
    process.toHandle().destroy();
    Cli stopped = Cli.await(process);
    assertThat(stopped.status()).isNotZero();
    assertThat(stopped.err()).doesNotContain("stormtrace:");
    assertThat(out()).isEmptyDirectory();
  }

  @Full
  @Test
  @Timeout(120)
  void ctrlCUnderTheProgressBarLeavesNothing() throws IOException, InterruptedException {
    // Python gives the run a real terminal, and types Ctrl-C once the bar shows.
    String typist =
        """
        import os, pty, signal, sys
        pid, terminal = pty.fork()
        if pid == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.execv(sys.argv[1], sys.argv[1:])
        seen = b''
        while b'Simulating' not in seen or not os.listdir(sys.argv[-1]):
            seen += os.read(terminal, 4096)
        os.write(terminal, bytes([3]))
        sys.exit(os.waitpid(pid, 0)[1] >> 8)
        """;
    Files.createDirectory(out());
    List<String> command =
        new ArrayList<>(List.of(Outside.program("python3").toString(), "-c", typist));
    command.addAll(
        Cli.java(
            List.of("-Dstormtrace.columns=60"), "simulate", "--players", 1000, "--out", out()));
    assertThat(Cli.exec(command).status()).isEqualTo(130);
    assertThat(out()).isEmptyDirectory();
  }

  @Test
  void anEmptyScenarioFileIsNotTakenForTheDefaults() throws IOException {
    Cli.run("simulate", "--config", Files.createFile(folder.resolve("s.yaml")), "--out", out())
        .isRefused("s.yaml: is empty");
  }
}
