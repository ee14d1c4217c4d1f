package org.stormtrace.bundle.export;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.bundle.Programs;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** The programs in {@code examples}, which also prove the ns-2 and ns-3 formats in ns-3. */
@Full
class ExamplesTest {
  /** The time to send a full frame of 1,502 bytes at the 4 Mbit/s of {@link #withDownload}. */
  private static final double FRAME_MS = 1502 * 8 / 4e3;

  private static final double PROPAGATION_MS = 10;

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
    return Programs.output(replayCommand(flags));
  }

  private static List<String> replayCommand(String... flags)
      throws IOException, InterruptedException {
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
    return Stream.concat(Stream.of(program.toString()), Stream.of(flags)).toList();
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
  void withoutAQueueDisciplineTheTableHasSixColumnsAndNoTotals()
      throws IOException, InterruptedException {
    assertThat(replay("--bundle=" + match).lines())
        .startsWith("player,direction,sent,received,mean_delay_ms,max_delay_ms")
        .hasSize(13)
        .allSatisfy(line -> assertThat(line.split(",", -1)).hasSize(6));
  }

  /** What the example prints with a download at 4 Mbit/s, as a table for DuckDB. */
  private static String withDownload(String queue, int packets)
      throws IOException, InterruptedException {
    String printed =
        replay(
            "--bundle=" + match,
            "--bottleneck=4Mbps",
            "--download",
            "--queue=" + queue,
            "--queue-packets=" + packets);
    return DuckDb.quote(Files.writeString(folder.resolve(queue + packets + ".csv"), printed));
  }

  private static double downstream(String table, String player, String column) throws SQLException {
    return DuckDb.number(
        "SELECT %s FROM %s WHERE player = '%s' AND direction = 'down'"
            .formatted(column, table, player));
  }

  /** The download gets what the game leaves, at 1,448 bytes of payload in a frame of 1,502. */
  private static void assertThatTheDownloadFillsTheLink(String table) throws SQLException {
    double gameMbps = downstream(table, "all", "goodput_mbps");
    double leftMbps = (4 - gameMbps) * 1448 / 1502;
    assertThat(downstream(table, "download", "goodput_mbps")).isBetween(0.85 * leftMbps, leftMbps);
  }

  // A queue of 200 frames is more than ns-3's default TCP buffers could fill.
  @ParameterizedTest
  @ValueSource(ints = {50, 200})
  void behindADownloadAFifoDelaysTheGameByItsLength(int packets)
      throws IOException, InterruptedException, SQLException {
    String table = withDownload("fifo", packets);
    // The device holds two more frames. The game's own packets in the queue are shorter than
    // frames.
    assertThat(downstream(table, "all", "p99_delay_ms") - PROPAGATION_MS)
        .isBetween(0.8 * packets * FRAME_MS, (packets + 2.1) * FRAME_MS);
    assertThat(downstream(table, "all", "loss_percent"))
        .isPositive()
        .isCloseTo(downstream(table, "all", "100 * (sent - received) / sent"), within(0.00051));
    assertThatTheDownloadFillsTheLink(table);
  }

  @Test
  void fqCoDelKeepsTheGameNearThePropagationDelay()
      throws IOException, InterruptedException, SQLException {
    String table = withDownload("fqcodel", 200);
    // At worst: two frames in the device, one of the download, and one for each of the six players.
    assertThat(downstream(table, "all", "p99_delay_ms") - PROPAGATION_MS)
        .isBetween(FRAME_MS, 9 * FRAME_MS);
    assertThat(downstream(table, "all", "mean_delay_ms") - PROPAGATION_MS).isLessThan(3 * FRAME_MS);
    assertThat(downstream(table, "all", "received"))
        .isEqualTo(
            DuckDb.number(
                "SELECT count(*) FROM "
                    + DuckDb.quote(match.resolve("packets.parquet"))
                    + " WHERE direction = 'down'"));
    assertThatTheDownloadFillsTheLink(table);
  }

  @ParameterizedTest
  @ValueSource(strings = {"codel", "pie"})
  void activeQueueManagementKeepsTheQueueShort(String queue)
      throws IOException, InterruptedException, SQLException {
    assertThat(downstream(withDownload(queue, 200), "all", "mean_delay_ms") - PROPAGATION_MS)
        .isBetween(FRAME_MS, 50 * FRAME_MS);
  }

  @ParameterizedTest
  @CsvSource({
    "--queue=red, 'one of codel, fifo, fqcodel, pie'",
    "--queue-packets=0, a whole number",
    "--queue-packets=1e3, a whole number",
    "--bottleneck=fast, a rate above 0",
    "--bottleneck=0Mbps, a rate above 0",
    "fqcodel, --flag=value"
  })
  void aBadFlagIsRefused(String flag, String expected) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(replayCommand("--bundle=" + match, flag))
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .startsWith(flag + ": expected " + expected);
    assertThat(process.waitFor()).isEqualTo(2);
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
