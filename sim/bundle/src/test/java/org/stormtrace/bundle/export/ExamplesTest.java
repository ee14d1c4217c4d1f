package org.stormtrace.bundle.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.Programs;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** The programs in {@code examples}, which also prove the ns-2 and ns-3 formats in ns-3. */
@Full
class ExamplesTest {
  @TempDir static Path folder;
  private static Path match;

  @BeforeAll
  static void write() {
    match =
        SampleMatch.brief()
            .withTraffic("opening_bytes: {mean: 1450}")
            .write(folder, Format.NS2, Format.NS3, Format.PARQUET);
  }

  private static String replay(String... flags) throws IOException, InterruptedException {
    Path program = folder.resolve("replay");
    if (!Files.exists(program)) {
      Outside.require(
          Files.exists(Path.of("/usr/include/ns3/core-module.h")), "libns3-dev is not installed");
      List<String> build =
          new ArrayList<>(
              List.of(
                  Outside.program("g++").toString(),
                  "-std=c++17",
                  "-Wall",
                  "-Wextra",
                  "-Werror",
                  // As in ns-3.42 and later, there is then nothing of this name to link with.
                  "-DGetServer=NoSuchMethod",
                  Outside.root().resolve("examples/replay.cc").toString(),
                  "-o",
                  program.toString()));
      Stream.of(
              "applications",
              "internet",
              "traffic-control",
              "point-to-point",
              "mobility",
              "network",
              "core")
          .forEach(part -> build.add("-lns3-" + part));
      Programs.output(build);
    }
    return Programs.output(Stream.concat(Stream.of(program.toString()), Stream.of(flags)).toList());
  }

  @Test
  void ns3PutsEveryPlayerWithinACentimetreAtEverySecond()
      throws IOException, InterruptedException, SQLException {
    Path whole =
        SampleMatch.play(1, 0, SampleMatch.rules(100, ""))
            .withoutPackets()
            .write(folder.resolve("whole"), Format.NS2);
    Path positions = folder.resolve("positions.csv");
    replay("--bundle=" + whole, "--packets=false", "--positions=" + positions);
    assertThat(
            DuckDb.number(
                "SELECT max(coalesce(sqrt((a.x_m - b.x_m) ^ 2 + (a.y_m - b.y_m) ^ 2), 1e9)) FROM "
                    + DuckDb.quote(whole.resolve("movement.csv"))
                    + " a LEFT JOIN "
                    + DuckDb.quote(positions)
                    + " b USING (time_s, player)"))
        .isLessThan(0.01);
  }

  @Test
  void ns3SinksReceiveEachPlayersPackets() throws IOException, InterruptedException, SQLException {
    assertThat(DuckDb.rows("SELECT player, direction, sent, received FROM " + flows("100Mbps")))
        .hasSize(12)
        .containsExactlyInAnyOrderElementsOf(
            DuckDb.rows(
                "SELECT player, direction, count(*), count(*) FROM "
                    + DuckDb.quote(match.resolve("packets.parquet"))
                    + " GROUP BY ALL"));
  }

  /** What the example prints, as a table for DuckDB. */
  private static String flows(String bottleneck) throws IOException, InterruptedException {
    return DuckDb.quote(
        Files.writeString(
            folder.resolve(bottleneck + ".csv"),
            replay("--bundle=" + match, "--bottleneck=" + bottleneck)));
  }

  @Test
  void aDelayIsThatOfTheTwoLinksUntilTheBottleneckQueues()
      throws IOException, InterruptedException, SQLException {
    // Each link takes 5 ms, and the time to send the payload and 30 bytes of UDP, IP and PPP.
    String waits =
        "SELECT mean_delay_ms - 10 - (payload + 30) * 8 * (1 / 1e5 + 1 / %s) AS wait_ms FROM %s"
            + " JOIN (SELECT player, direction, avg(greatest(payload_bytes, 12)) AS payload FROM "
            + DuckDb.quote(match.resolve("packets.parquet"))
            + " GROUP BY ALL) USING (player, direction) WHERE max_delay_ms >= mean_delay_ms";
    assertThat(DuckDb.rows(waits.formatted("1e8", flows("100Gbps"))))
        .hasSize(12)
        .allSatisfy(waitMs -> assertThat(Double.parseDouble(waitMs)).isBetween(-0.001, 0.01));
    assertThat(
            DuckDb.number(
                "SELECT max(wait_ms) FROM (" + waits.formatted("1e3", flows("1Mbps")) + ")"))
        .isGreaterThan(1);
  }

  @Test
  void ns3TracesHoldTimesAndSizesAndNoLastLineEnd() throws IOException, SQLException {
    assertThat(List.of(Files.readString(match.resolve("ns3/player_02_down.txt")).split("\n", -1)))
        .isEqualTo(
            DuckDb.rows(
                "SELECT concat_ws(' ', row_number() OVER (), 'I', time_us // 1000 + 1,"
                    + " payload_bytes) FROM "
                    + DuckDb.quote(match.resolve("packets.parquet"))
                    + " WHERE player = 2 AND direction = 'down'"));
  }

  @Test
  void theDuckDbChartAgreesWithTheLoadTable() throws IOException, SQLException {
    String query =
        Files.readString(Outside.root().resolve("examples/load.sql"))
            .replace("'packets.parquet'", DuckDb.quote(match.resolve("packets.parquet")));
    double firstMinute =
        DuckDb.number(
            "SELECT sum(down_bytes + 42 * down_packets) * 8 / 60e6 FROM "
                + DuckDb.quote(match.resolve("load.csv"))
                + " WHERE time_s < 60");
    assertThat(Double.parseDouble(DuckDb.rows(query).get(0).split(",", -1)[1]))
        .isCloseTo(firstMinute, within(0.0005));
  }

  @Test
  void thePandasPlotFindsThePeak() throws IOException, InterruptedException, SQLException {
    Path picture = folder.resolve("load.png");
    String printed =
        Programs.output(
            List.of(
                Outside.python("pandas", "matplotlib").toString(),
                Outside.root().resolve("examples/load.py").toString(),
                match.toString(),
                picture.toString()));
    double peak =
        DuckDb.number(
            "SELECT max(bits) / 1e6 FROM (SELECT sum(payload_bytes + 42) * 8 AS bits FROM "
                + DuckDb.quote(match.resolve("packets.parquet"))
                + " WHERE direction = 'down' GROUP BY time_us // 1000000)");
    assertThat(Double.parseDouble(printed.split(" ", -1)[2])).isCloseTo(peak, within(0.00051));
    assertThat(picture).isNotEmptyFile();
  }
}
