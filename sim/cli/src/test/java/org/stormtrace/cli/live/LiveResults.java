package org.stormtrace.cli.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Makes brief matches, and reads live runs without stormtrace's own readers. */
final class LiveResults {
  private LiveResults() {}

  /** A bundle of {@link Results#BRIEF_SCENARIO}. Match 9 lasts 15 s, and match 15 lasts 43 s. */
  static Path bundle(Path folder, int match, Object... more) throws IOException {
    Path scenario = Files.writeString(folder.resolve("brief.yaml"), Results.BRIEF_SCENARIO);
    Path out = Files.createTempDirectory(folder, "runs");
    Cli.run(
            Stream.concat(
                    Stream.of(
                        "simulate", "--config", scenario, "--first-match", match, "--out", out),
                    Stream.of(more))
                .toArray())
        .succeeds();
    return out.resolve(Bundles.folderName(match));
  }

  static JsonNode index(Path live) throws IOException {
    return VersionOne.json(live.resolve("live.json"));
  }

  /** Runs a query in which each {@code %s} stands for a file. */
  static List<String> rows(String query, Path... files) throws SQLException {
    return DuckDb.rows(query.formatted(Stream.of(files).map(DuckDb::quote).toArray()));
  }

  /**
   * Asserts that exactly the table's packets that meet a condition were sent, and that all of them
   * arrived.
   */
  static void assertAllArrived(Path live, Path bundle, String condition) throws SQLException {
    assertThat(
            rows(
                "SELECT player, direction, due_us, payload_bytes, seq FROM %s WHERE received_us >="
                    + " sent_us ORDER BY ALL",
                live.resolve("deliveries.parquet")))
        .isNotEmpty()
        .isEqualTo(
            rows(
                "SELECT player, direction, time_us, payload_bytes, row_number() OVER (PARTITION BY"
                    + " player, direction ORDER BY time_us) - 1 FROM %s WHERE "
                    + condition
                    + " ORDER BY ALL",
                bundle.resolve("packets.parquet")));
    assertThat(rows("SELECT DISTINCT lost FROM %s", live.resolve("latency.csv")))
        .containsExactly("0");
  }
}
