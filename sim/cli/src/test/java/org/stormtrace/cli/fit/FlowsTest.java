package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.DuckDb;

class FlowsTest {
  @TempDir static Path folder;
  private static Path run;
  private static Path capture;

  @BeforeAll
  static void generate() {
    run = folder.resolve("quake");
    capture = run.resolve("server.pcap");
    Cli.run(
            "background",
            "quake3",
            "--players",
            4,
            "--duration",
            "30s",
            "--format",
            "csv,pcap",
            "--out",
            run)
        .succeeds();
  }

  @Test
  void ourOwnCaptureHasTheFlowsOfItsTable() throws SQLException {
    String json = Cli.run("flows", capture, "--json").succeeds().out();
    List<String> expected =
        DuckDb.rows(
            "SELECT concat_ws(' ', '10.2.0.' || (flow + 1) || ':50000', count(*)) FROM "
                + DuckDb.quote(run.resolve("background.csv"))
                + " GROUP BY flow ORDER BY count(*) DESC, min(time_us)");
    assertThat(
            Pattern.compile(
                    "\"protocol\":\"udp\",\"a\":\"(.*?)\",\"b\":\"10.0.0.2:27960\",\"packets\":(\\d+)")
                .matcher(json)
                .results()
                .map(flow -> flow.group(1) + " " + flow.group(2)))
        .hasSize(4)
        .containsExactlyElementsOf(expected);
    assertThat(Cli.run("flows", capture).succeeds().out())
        .hasLineCount(5)
        .contains("server (b)", "10.0.0.2:27960");
  }

  @Test
  void withAllClientsAServersCaptureTrainsTheSameModelAsItsTable() {
    Path fromTable = folder.resolve("table.json");
    Path fromCapture = folder.resolve("capture.json");
    Cli.run("fit", "hmm", run, "--out", fromTable).succeeds();
    assertThat(
            Cli.run("fit", "hmm", capture, "--all-clients", "--out", fromCapture).succeeds().err())
        .contains("the server 10.0.0.2:27960");
    assertThat(fromCapture).hasSameBinaryContentAs(fromTable);
  }

  @Test
  void aCutOffCaptureWarnsAndBadInputIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(capture);
    Path cut = Files.write(folder.resolve("cut.pcap"), Arrays.copyOf(whole, whole.length - 1));
    assertThat(Cli.run("flows", cut).succeeds().err()).contains("Warning", "cut.pcap", "cut off");
    Cli.run("flows", Files.writeString(folder.resolve("notes.pcap"), "hello"))
        .isRefused("notes.pcap", "pcapng");
    Cli.run("flows", folder.resolve("absent")).isRefused("absent", "no such file");
    Cli.run("flows", folder).isRefused("cannot read");
    Path out = folder.resolve("never.json");
    Cli.run("fit", "hmm", capture, "--holdout", 1, "--out", out).isRefused("--holdout", "below 1");
    Cli.run("fit", "hmm", run, "--holdout", 0.01, "--out", out)
        .isRefused("held-out", "at least 500");
    Cli.run("fit", "hmm", run, "--flow", 2, "--out", out).isRefused("leave out --flow");
    Cli.run("fit", "hmm", capture, "--source", "wow", "--out", out).isRefused("names no sources");
    assertThat(out).doesNotExist();
  }
}
