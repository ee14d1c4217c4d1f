package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.FlowListing;

/** Tables from {@code tshark -T fields}. In these tests a bar stands for a line's end. */
class FieldTableTest {
  private static final String ENDS = "ip.src;ip.dst;udp.srcport;udp.dstport";
  private static final String DOWN = "203.0.113.7;10.0.0.2;7777;50000";
  private static final String UP = "10.0.0.2;203.0.113.7;50000;7777";

  @TempDir Path folder;

  private Path table(String text) throws IOException {
    return Files.writeString(folder.resolve("f.tsv"), text.replace(';', '\t').replace('|', '\n'));
  }

  private List<String> rows(String text) throws IOException {
    Conversation packets = Captures.conversation(table(text), null, null);
    return FormatsTest.rows(packets, packets.timeUs(0));
  }

  @ParameterizedTest
  @CsvSource({
    "frame.time_epoch, 1700000000.000269000, 1700000000.010231000, udp.length, 8",
    "frame.time_relative, 0.000000000, 0.009962000, data.len, 0",
    "frame.time, 'Nov  4, 2023 23:59:59.999000000 CET', 'Nov  5, 2023 00:00:00.008962000 CET',"
        + " ip.len, 28",
    "frame.time, 2023-11-04T22:13:20.000269000+0100, 2023-11-04T22:13:20.010231000+0100, ip.len, 28"
  })
  void itGivesTimesAndPayloads(String time, String first, String second, String size, int header)
      throws IOException {
    assertThat(
            rows(
                String.join(
                    "|",
                    time + ";" + ENDS + ";" + size,
                    first + ";" + UP + ";" + (44 + header),
                    second + ";" + DOWN + ";" + (418 + header))))
        .containsExactly("0 UP 44", "9962 DOWN 418");
  }

  @Test
  void itMayMixProtocolsAndTunnels() throws IOException {
    Path file =
        table(
            "frame.time_relative;"
                + ENDS
                + ";udp.length;ipv6.src;ipv6.dst;tcp.srcport;tcp.dstport;tcp.len"
                + "|0.1;;;;;;2001:db8::7;fd00::2;80;40000;25"
                + "|0.2"
                + "|0.3;10.0.0.1,203.0.113.7;10.0.0.9,10.0.0.2;41000,7777;37008,50000;473,426"
                // An ICMP error, which quotes a datagram.
                + "|0.4;10.0.0.2,203.0.113.7;203.0.113.7,10.0.0.2;7777;50000;426");
    FlowListing listing = Captures.flows(file);
    assertThat(listing.flows())
        .map(flow -> flow.protocol() + " " + flow.b() + " " + flow.downPayloadBytes())
        .containsExactly("tcp [2001:db8::7]:80 25", "udp 203.0.113.7:7777 418");
    assertThat(listing.reading().passedOver().values()).containsExactly(1L, 1L);
  }

  @Test
  void aRowWithoutPortsShowsThatALargeDatagramWasFragmented() throws IOException {
    String header = "frame.time_relative;" + ENDS + ";udp.length|";
    String large = "0.123;" + DOWN + ";2808";
    assertThat(rows(header + "0.122;203.0.113.7;10.0.0.2|" + large))
        .containsExactly("0 DOWN 1472", "0 DOWN 1328");
    assertThatThrownBy(() -> rows(header + large)).hasMessageContaining("offload");
  }

  @Test
  void aTunnelsLayersMayHaveSpacesBetweenThem() throws IOException {
    String row = "0.123;10.0.0.1 203.0.113.7;10.0.0.9 10.0.0.2;41000 7777;37008 50000;473 426";
    assertThat(rows("frame.time_relative;" + ENDS + ";udp.length|" + row))
        .containsExactly("0 DOWN 418");
  }

  @Test
  void dataThatADissectorClaimedIsPassedOverAndClippedDataIsRefused() throws IOException {
    String header = "frame.time_relative;" + ENDS + ";data.len";
    FlowListing listing = Captures.flows(table(header + "|0.1;" + UP + ";|0.2;" + DOWN + ";22"));
    assertThat(listing.reading().passedOver().values()).containsExactly(1L);
    assertThatThrownBy(() -> rows(header + ("|0.2;" + DOWN + ";22").repeat(20)))
        .hasMessageContainingAll("data.len is 22 in 20 of 20 rows", "udp.length");
  }

  @ParameterizedTest
  @CsvSource({
    "frame.time_epoch;"
        + ENDS
        + ";ip.len|0.1;10.0.0.2;203.0.113.7;;;1500|0.2;"
        + UP
        + ";99, last fragment",
    "frame.time_epoch;" + ENDS + ";udp.length|'0.1';" + UP + ";52, -E quote=d",
    "frame.time_epoch ip.src ip.dst|0.1 10.0.0.2 10.0.0.3, spaces between its fields",
    "0.1;" + UP + ";52, no header",
    "frame.time_epoch;" + ENDS + ";frame.len|0.1;" + UP + ";86, lacks udp.length",
    "frame.number;" + ENDS + ";udp.length|1;" + UP + ";52, lacks frame.time_epoch",
    "frame.time_epoch;" + ENDS + ";udp.length|0.1;" + UP + ";7, line 2",
    "0.1;" + UP + ";52, -E header=y"
  })
  void whatIsMissingIsNamed(String text, String cause) {
    assertThatThrownBy(() -> rows(text)).hasMessageContainingAll("f.tsv", cause);
  }
}
