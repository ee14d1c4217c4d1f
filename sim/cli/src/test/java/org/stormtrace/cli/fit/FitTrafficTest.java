package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

class FitTrafficTest {
  @TempDir Path folder;

  private static Path capture() {
    return Outside.shared("data/fortnite/capture/2018-02-08_FNBR_g4.csv");
  }

  private static Path gameState() {
    return Outside.shared("data/fortnite/capture/gamestate_example.log");
  }

  private Path out() {
    return folder.resolve("model.json");
  }

  private Cli fit(Object... args) {
    return Cli.run(
        Stream.concat(Stream.of("fit", "traffic", capture(), "--out", out()), Stream.of(args))
            .toArray());
  }

  private void assertIsBuiltIn() {
    assertThat(out())
        .hasSameBinaryContentAs(
            Outside.root()
                .resolve(
                    "sim/runner/src/main/resources/org/stormtrace/runner/scenario/measured-traffic.json"));
  }

  @Test
  void theBuiltInModelIsWhatTheRealCaptureGives() {
    Cli run = fit("--game-state", gameState()).succeeds();
    assertIsBuiltIn();
    assertThat(run.out())
        .contains("from 39.3 s to 1342.3 s, death at 357.3 s", "sizes 1 + 16k bytes");
    assertThat(run.err()).doesNotContain("estimated");
  }

  @Test
  void estimatedTimesAreNotedAndGivenInTheSummary() throws IOException {
    Cli run = fit("--json").succeeds();
    assertThat(run.err()).contains("estimated from the packets: start");
    JsonNode report = new ObjectMapper().readTree(run.out());
    assertThat(report.get("start_s").asDouble()).isCloseTo(39, within(2.0));
    assertThat(report.get("death_s").asDouble()).isCloseTo(357, within(2.0));
    assertThat(report.get("end_s").asDouble()).isCloseTo(1342, within(2.0));
    assertThat(report.get("tick_us").asDouble()).isCloseTo(50_000, withinPercentage(0.5));
  }

  @Full
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "--start|soon|--start: 'soon' is not a duration",
        "--start|-1|--start: must not be negative",
        "--death|1h|--death: '1h' is after the last packet",
        "--death|20|the death at 20 s is not within the match",
        "--end|100|s of the match, and 120 s are needed",
        "--game-state|no-such.log|no-such.log: cannot read"
      })
  void badTimesWriteNothing(String flag, String value, String message) {
    assertRefused(fit(flag, value), message);
  }

  @Test
  void aBadLogWritesNothing() throws IOException {
    Path log = Files.writeString(folder.resolve("bad.log"), "hello");
    assertRefused(fit("--game-state", log), "not a game-state log");
  }

  @Test
  void aWinnerNeverDies() {
    Cli run = fit("--start", 39, "--death", "Never").succeeds();
    assertThat(run.out()).contains("from 39 s", "no death");
    assertThat(run.err()).contains("estimated from the packets: end");
  }

  private void assertRefused(Cli run, String message) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(out()).doesNotExist();
  }

  @Test
  void multicastSendsEachMeasuredPacketOnce() throws IOException, SQLException {
    Path bundles = folder.resolve("run");
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--model",
            "measured",
            "--out",
            bundles)
        .succeeds();
    Path study = folder.resolve("study");
    Cli.run("study", bundles, "--topology", "star", "--join-delay", 0, "--out", study).succeeds();
    String packets = DuckDb.quote(bundles.resolve("match-000000/packets.parquet"));
    double once =
        DuckDb.number(
            "SELECT sum(payload_bytes + 42) FROM (SELECT DISTINCT view, view_seq, payload_bytes"
                + " FROM "
                + packets
                + " WHERE direction = 'down')");
    String table = DuckDb.quote(study.resolve("study.csv"));
    assertThat(
            DuckDb.number(
                "SELECT server_egress_bytes FROM " + table + " WHERE scheme = 'multicast'"))
        .isEqualTo(once);
  }
}
