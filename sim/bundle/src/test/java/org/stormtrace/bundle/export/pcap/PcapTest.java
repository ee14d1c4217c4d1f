package org.stormtrace.bundle.export.pcap;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.Programs;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.traffic.background.discovery.Hl2Discovery;

/** Captures as tshark reads them. */
@Full
class PcapTest {
  private static final String FLAGGED =
      "_ws.malformed || _ws.expert.severity >= warning || tcp.analysis.flags || frame.time_delta <"
          + " 0";

  @TempDir static Path folder;
  private static Path match;

  @BeforeAll
  static void write() {
    PcapSettings perPlayer = new PcapSettings(true, OptionalInt.empty(), "0");
    match =
        SampleMatch.brief().withEveryGame().write(folder, perPlayer, Format.PARQUET, Format.PCAP);
  }

  private static List<String> tshark(Path capture, String filter, String... fields)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Outside.program("tshark").toString(),
                "-n",
                "-r",
                capture.toString(),
                "-Y",
                filter,
                "-T",
                "fields",
                "-E",
                "separator=,"));
    Stream.of("ip", "udp", "tcp")
        .forEach(layer -> command.addAll(List.of("-o", layer + ".check_checksum:TRUE")));
    Stream.of(fields).forEach(field -> command.addAll(List.of("-e", field)));
    return Programs.output(command).lines().toList();
  }

  private static String table(String name) {
    return DuckDb.quote(match.resolve(name));
  }

  @Test
  void noFrameIsFlagged() throws IOException, InterruptedException {
    assertThat(tshark(match.resolve("server.pcap"), FLAGGED, "frame.number", "_ws.expert.message"))
        .isEmpty();
  }

  @Test
  void everyFrameIsARowOfTheTablesAtItsListedAddressWithGoodChecksums()
      throws IOException, InterruptedException, SQLException {
    List<String> expected =
        DuckDb.rows(
            "WITH packets AS (SELECT time_us, 'match' AS source, player AS flow, direction,"
                + " payload_bytes + 28 AS ip_bytes, NULL AS tcp_seq FROM "
                + table("packets.parquet")
                + " UNION ALL SELECT time_us, source, flow, direction, ip_bytes, tcp_seq FROM "
                + table("background.parquet")
                + "), ends AS (SELECT *, if(direction = 'up', client_ip || ',' || server_ip,"
                + " server_ip || ',' || client_ip) AS ips, if(direction = 'up', client_port || ','"
                + " || server_port, server_port || ',' || client_port) AS ports FROM packets JOIN "
                + table("addresses.csv")
                + " USING (source, flow)) SELECT printf('%d.%06d000', time_us // 1000000, time_us %"
                + " 1000000), ips, greatest(60, ip_bytes + 14), ip_bytes, 1, if(protocol = 'udp',"
                + " ports || ',1,,,,', ',,,' || ports || ',1,' || tcp_seq) FROM ends");
    List<String> frames =
        tshark(
            match.resolve("server.pcap"),
            "frame",
            "frame.time_epoch",
            "ip.src",
            "ip.dst",
            "frame.len",
            "ip.len",
            "ip.checksum.status",
            "udp.srcport",
            "udp.dstport",
            "udp.checksum.status",
            "tcp.srcport",
            "tcp.dstport",
            "tcp.checksum.status",
            "tcp.seq_raw");
    assertThat(frames.stream().sorted().toList())
        .hasSizeGreaterThan(10_000)
        .isEqualTo(expected.stream().sorted().toList());
  }

  @Test
  void aPlayersCaptureHoldsItsPackets() throws IOException, InterruptedException, SQLException {
    assertThat(tshark(match.resolve("pcap/player_03.pcap"), "ip.addr == 10.1.0.4", "udp.length"))
        .isEqualTo(
            DuckDb.rows(
                "SELECT payload_bytes + 8 FROM " + table("packets.parquet") + " WHERE player = 3"));
  }

  @Test
  void sessionsOpenAndCloseCleanly() throws IOException, InterruptedException {
    Path out =
        SampleMatch.writeAlone(
            SampleMatch.wow(12), 3, 900, Format.PCAP, PcapSettings.DEFAULTS, folder.resolve("wow"));
    List<String> notable =
        tshark(
            out.resolve("server.pcap"),
            FLAGGED + " || tcp.flags.syn == 1 || tcp.flags.fin == 1",
            "tcp.flags",
            "tcp.options.mss_val");
    assertThat(notable).containsOnly("0x0002,1460", "0x0012,1460", "0x0011,");
  }

  @Test
  void probesCarryTheRealBytesAndObeySnapLengthAndStartTime()
      throws IOException, InterruptedException {
    PcapSettings settings =
        new PcapSettings(false, OptionalInt.of(67), "2018-02-08 18:25:00+01:00");
    Path out =
        SampleMatch.writeAlone(
            Hl2Discovery.PAPER, 1, 60, Format.PCAP, settings, folder.resolve("probes"));
    Path capture = out.resolve("server.pcap");
    String probe =
        "ffffffff" + HexFormat.of().formatHex("TSource Engine Query".getBytes(US_ASCII)) + "00";
    assertThat(tshark(capture, "udp.dstport == 27015", "udp.payload", "udp.checksum.status"))
        .containsOnly(probe + ",1");
    assertThat(tshark(capture, "udp.srcport == 27015", "frame.cap_len", "frame.len"))
        .containsOnly("67,292");
    assertThat(tshark(capture, "frame", "frame.time_epoch"))
        .isNotEmpty()
        .allSatisfy(
            time -> assertThat(Double.parseDouble(time) - 1_518_110_700).isBetween(0.0, 60.0));
  }
}
