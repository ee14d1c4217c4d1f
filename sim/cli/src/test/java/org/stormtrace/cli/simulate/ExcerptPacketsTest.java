package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** An excerpt's files against those of the whole export, which each test filters itself. */
class ExcerptPacketsTest {
  private static final String FORMATS = "parquet,csv,pcap,ns3,fortnitetraces";
  private static final long FROM_US = 20_500_000;
  private static final long TO_US = 40_000_000;
  private static final String IN_STRETCH = "time_us >= " + FROM_US + " AND time_us < " + TO_US;

  @TempDir static Path folder;
  private static Path whole;
  private static Path ofClients;
  private static Path ofAll;

  private record Frame(long timeUs, String hex) {}

  @BeforeAll
  static void export() throws IOException {
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--background",
            "wow:players=5",
            "--format",
            FORMATS,
            "--pcap-per-player",
            "--out",
            folder)
        .succeeds();
    whole = folder.resolve("match-000000");
    Cli.run("export", whole, "--format", FORMATS, "--from", "20.5", "--to", "40s").succeeds();
    Cli.run("export", whole, "--format", FORMATS, "--from=20.5", "--to=40", "--clients=4,1")
        .succeeds();
    ofAll = whole.resolve("excerpt-from-20.5s-to-40s");
    ofClients = whole.resolve("excerpt-clients-1_4-from-20.5s-to-40s");
  }

  @Test
  void tablesHaveTheMatchingRows() throws SQLException {
    for (String type : List.of(".parquet", ".csv")) {
      assertRows(ofClients, "packets" + type, IN_STRETCH + " AND player IN (1, 4)");
      assertRows(ofAll, "packets" + type, IN_STRETCH);
      assertRows(ofAll, "background" + type, IN_STRETCH);
      assertThat(ofClients.resolve("background" + type)).doesNotExist();
    }
    assertRows(ofClients, "addresses.csv", "source = 'match' AND flow IN (1, 4)");
  }

  private static void assertRows(Path excerpt, String table, String condition) throws SQLException {
    String select = "SELECT * FROM ";
    assertThat(DuckDb.rows(select + DuckDb.quote(excerpt.resolve(table))))
        .isNotEmpty()
        .isEqualTo(
            DuckDb.rows(select + DuckDb.quote(whole.resolve(table)) + " WHERE " + condition));
  }

  @Test
  void aPacketAtTheStartIsInAndOneAtTheEndIsOut() throws IOException {
    List<String> rows = VersionOne.rows(whole.resolve("packets.csv"));
    long fromUs = timeUs(rows.get(100));
    long toUs = timeUs(rows.get(9000));
    Cli.run("export", whole, "--format=csv", "--from=" + fromUs + "e-6", "--to=" + toUs + "e-6")
        .succeeds();
    Path excerpt = whole.resolve("excerpt-from-" + fromUs / 1e6 + "s-to-" + toUs / 1e6 + "s");
    assertThat(VersionOne.rows(excerpt.resolve("packets.csv")))
        .isEqualTo(matching(rows, row -> timeUs(row) >= fromUs && timeUs(row) < toUs));
  }

  private static long timeUs(String row) {
    return Long.parseLong(row.substring(0, row.indexOf(',')));
  }

  @Test
  void capturesHaveTheMatchingFramesToTheByte() throws IOException {
    assertFrames(ofAll, "server.pcap", frame -> true);
    assertFrames(
        ofClients, "server.pcap", frame -> hasIp(frame, "0a010002") || hasIp(frame, "0a010005"));
    assertFrames(ofClients, "pcap/player_04.pcap", frame -> true);
    assertThat(Results.contents(ofClients.resolve("pcap")))
        .containsOnlyKeys("player_01.pcap", "player_04.pcap");
  }

  private static void assertFrames(Path excerpt, String file, Predicate<Frame> chosen)
      throws IOException {
    Predicate<Frame> inStretch = frame -> frame.timeUs() >= FROM_US && frame.timeUs() < TO_US;
    assertThat(frames(excerpt.resolve(file)))
        .isEqualTo(matching(frames(whole.resolve(file)), inStretch.and(chosen)));
  }

  /** An Ethernet frame has its IPv4 source at byte 26, and its destination at byte 30. */
  private static boolean hasIp(Frame frame, String hex) {
    return frame.hex().startsWith(hex, 2 * 26) || frame.hex().startsWith(hex, 2 * 30);
  }

  private static List<Frame> frames(Path capture) throws IOException {
    ByteBuffer file =
        ByteBuffer.wrap(Files.readAllBytes(capture)).order(ByteOrder.LITTLE_ENDIAN).position(24);
    List<Frame> frames = new ArrayList<>();
    while (file.hasRemaining()) {
      long timeUs = file.getInt() * 1_000_000L + file.getInt();
      byte[] bytes = new byte[file.getInt()];
      assertThat(file.getInt()).isEqualTo(bytes.length);
      file.get(bytes);
      frames.add(new Frame(timeUs, HexFormat.of().formatHex(bytes)));
    }
    return frames;
  }

  @Full
  @Test
  void tsharkShowsTheFramesThatItsFilterTakesFromTheWhole()
      throws IOException, InterruptedException {
    String stretch = "frame.time_epoch >= 20.5 && frame.time_epoch < 40";
    assertThat(tshark(ofAll, "frame")).isNotEmpty().isEqualTo(tshark(whole, stretch));
    assertThat(tshark(ofClients, "ip.checksum.status == 1"))
        .isNotEmpty()
        .isEqualTo(tshark(whole, stretch + " && ip.addr in {10.1.0.2, 10.1.0.5}"));
  }

  private static String tshark(Path result, String filter)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(Outside.program("tshark").toString(), "-n", "-Tfields"));
    command.addAll(
        List.of(
            "-r",
            result.resolve("server.pcap").toString(),
            "-Y",
            filter,
            "-oip.check_checksum:TRUE"));
    List.of("frame.time_epoch", "frame.len", "ip.addr", "udp.port", "tcp.port", "tcp.seq_raw")
        .forEach(field -> command.add("-e" + field));
    return Cli.exec(command).succeeds().out();
  }

  @Test
  void ns3KeepsTheTimesAndCountsFromOne() throws IOException {
    List<String> expected = new ArrayList<>();
    for (String line : Files.readAllLines(whole.resolve("ns3/player_04_down.txt"))) {
      long timeMs = Long.parseLong(line.split(" ", -1)[2]);
      if (timeMs > FROM_US / 1000 && timeMs <= TO_US / 1000) {
        expected.add((expected.size() + 1) + line.substring(line.indexOf(' ')));
      }
    }
    assertThat(Files.readAllLines(ofClients.resolve("ns3/player_04_down.txt")))
        .isNotEmpty()
        .isEqualTo(expected);
    assertThat(VersionOne.rows(ofClients.resolve("ns3/flows.csv")))
        .allMatch(row -> row.matches("[14],.*"));
  }

  @Test
  void fortniteTracesHasOnlyTheClientsAndCutsWhatCountsPackets() throws IOException {
    assertThat(Results.contents(ofClients.resolve("fortnitetraces")).keySet())
        .hasSize(10)
        .allMatch(name -> name.matches("player_0[14]_.*"));
    assertThat(lines(ofClients, "movement")).isEqualTo(lines(whole, "movement"));
    assertThat(lines(ofClients, "game_info")).isEqualTo(lines(whole, "game_info"));
    List<String> log = lines(ofClients, "packet_log");
    assertThat(log.subList(1, log.size()))
        .isEqualTo(between("20.5", "40", lines(whole, "packet_log")));

    // Second 20 is cut in half, so its row counts only the packets of the excerpt.
    List<String> joined = lines(ofClients, "joined");
    assertThat(joined.subList(1, joined.size()))
        .isEqualTo(between("21", "40", lines(whole, "joined")));
    List<String> firstUp = matching(between("20", "21", log), line -> line.contains("\tout\t"));
    assertThat(lines(ofClients, "averages_packet_log"))
        .hasSize(1 + 20)
        .element(1)
        .asString()
        .startsWith("1970-01-01 01:00:20\t" + firstUp.size() + "\t");
  }

  private static List<String> lines(Path result, String kind) throws IOException {
    return Files.readAllLines(result.resolve("fortnitetraces/player_04_" + kind + ".csv"));
  }

  private static List<String> between(String fromS, String toS, List<String> lines) {
    String minute = "1970-01-01 01:00:";
    return matching(
        lines, line -> line.compareTo(minute + fromS) >= 0 && line.compareTo(minute + toS) < 0);
  }

  private static <T> List<T> matching(List<T> all, Predicate<T> condition) {
    List<T> some = all.stream().filter(condition).toList();
    assertThat(some).isNotEmpty();
    return some;
  }
}
