package org.stormtrace.capture.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.FlowListing;

class WiresharkExportTest {
  private static final String HEADER = "No.,Time,Source,Destination,Protocol,Length,Info";
  private static final int PACKETS = 1200;

  @TempDir Path folder;

  private static long timeUs(int packet) {
    return 16_667L * packet + 1001L * (packet % 3);
  }

  private static String seconds(long us) {
    return String.format(Locale.ROOT, "%.6f", (double) us / 1e6);
  }

  /** Every third packet is from the server. */
  private static List<String> lines(IntFunction<String> time) {
    List<String> lines = new ArrayList<>(List.of(HEADER));
    for (int i = 0; i < PACKETS; i++) {
      lines.add(
          String.format(
              Locale.ROOT,
              i % 3 == 0
                  ? "%d,\"%s\",203.0.113.7,10.0.0.2,UDP,%d,7777 → 50000 Len=%d"
                  : "%d,\"%s\",10.0.0.2,203.0.113.7,UDP,%d,50000 → 7777 Len=%d",
              i + 1,
              time.apply(i),
              42 + 20 + i % 50,
              20 + i % 50));
    }
    return lines;
  }

  private static String plain() {
    return String.join("\n", lines(i -> seconds(timeUs(i))));
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("export.csv"), text);
  }

  private static void assertIsTheGame(Path file) {
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.reading().warnings()).isEmpty();
    assertThat(FormatsTest.rows(packets, packets.timeUs(0)))
        .isEqualTo(
            IntStream.range(0, PACKETS)
                .mapToObj(i -> timeUs(i) + (i % 3 == 0 ? " DOWN " : " UP ") + (20 + i % 50))
                .toList());
  }

  private void assertRefused(String text, String... parts) {
    assertThatThrownBy(() -> Captures.conversation(file(text), null, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("export.csv")
        .hasMessageContainingAll(parts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"→", " > ", "->", "?", "â†’", "\\342\\206\\222", "\\xe2\\x86\\x92"})
  void theArrowMayBeWrittenInAnyWay(String arrow) throws IOException {
    assertIsTheGame(file(plain().replace("→", arrow)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HH:mm:ss.SSSSSS",
        "HH:mm:ss,SSSSSSSSS",
        "yyyy-MM-dd HH:mm:ss.SSSSSS",
        "yyyy-MM-dd'T'HH:mm:ss.SSSSSS'Z'",
        "yyyy/DDD HH:mm:ss.SSSSSS"
      })
  void aClockMayPassMidnight(String pattern) throws IOException {
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withZone(ZoneOffset.UTC);
    Instant start = Instant.parse("2023-12-31T23:59:50Z");
    assertIsTheGame(
        file(String.join("\n", lines(i -> format.format(start.plusNanos(1000 * timeUs(i)))))));
  }

  @Test
  void secondsMayCountFrom1970OrFromThePacketBefore() throws IOException {
    assertIsTheGame(file(String.join("\n", lines(i -> seconds(Wire.START_US + timeUs(i))))));
    List<String> gaps = lines(i -> seconds(i == 0 ? 0 : timeUs(i) - timeUs(i - 1)));
    assertIsTheGame(file(String.join("\n", gaps)));
    gaps.remove(1100);
    assertRefused(String.join("\n", gaps), "line 1101", "from the packet before");
  }

  @Test
  void aSpreadsheetMaySaveOrSortIt() throws IOException {
    List<String> lines = lines(i -> seconds(timeUs(i)).replace('.', '#'));
    Collections.reverse(lines.subList(1, lines.size()));
    String saved =
        "My match\r\n\r\n"
            + String.join("\r\n", lines).replace("\"", "").replace(',', ';').replace('#', ',');
    for (String charset : List.of("UTF-8", "UTF-16", "windows-1252")) {
      assertIsTheGame(Files.write(file(""), saved.getBytes(Charset.forName(charset))));
    }
    assertIsTheGame(Files.write(file(""), Wire.gzip(plain().getBytes(UTF_8))));
  }

  @ParameterizedTest
  @CsvSource({
    "0.017668, 13:20.0, column 'Time'",
    "0.017668, *REF*, column 'Time'",
    "0.017668, 12:00:00.5, in another way",
    "'\",10.0.0.2', '\",my-pc.local', Name Resolution",
    "'\",10.0.0.2', '\",10.0.0.256', not an IP address",
    "50000 →, 70000 →, not a port"
  })
  void whatCannotBeReadIsNamed(String from, String to, String cause) {
    assertRefused(plain().replace(from, to), "line 3", cause);
  }

  @Test
  void aMissingColumnIsNamed() {
    assertRefused(plain().replace("Info", "Remark"), "lacks Info", "default columns");
  }

  @Test
  void tcpAndIpv6AreReadAndOtherRowsCounted() throws IOException {
    FlowListing listing =
        Captures.flows(
            file(
                HEADER
                    + """

                    1,0.1,2001:db8::7,fd00::2,TCP,86,40000 → http(80) [SYN] Seq=0 Win=9 Len=0 MSS=1440
                    2,0.2,fd00::2,2001:db8::7,TCP,86,"80 → 40000 [SYN, ACK] Seq=0 Ack=1 Win=9 Len=0"
                    3,0.3,fd00::2,2001:db8::7,TCP,99,[TCP Retransmission] 80 → 40000 [ACK] Seq=1 Len=25
                    4,0.4,Intel_0a:0b:0c,Broadcast,ARP,42,Who has 10.0.0.1? Tell 10.0.0.2
                    5,0.5,10.0.0.2,203.0.113.7,DTLSv1.2,99,Application Data
                    """));
    assertThat(listing.flows())
        .map(f -> f.protocol() + " " + f.b() + " " + f.packets() + " " + f.downPayloadBytes())
        .containsExactly("tcp [fd00::2]:80 3 25");
    assertThat(listing.reading().passedOver())
        .containsOnly(entry("ARP", 1L), entry("DTLSv1.2 without ports and length in Info", 1L));
    assertThat(listing.reading().warnings()).first().asString().contains("Enabled Protocols");
  }

  @Test
  void rowsOfAnotherProtocolAreRefusedIfTheyMayBeTheGames() throws IOException {
    String row = "\n0,21.5,198.51.100.4,10.0.0.2,%s,154,Some Data";
    Path video = file(plain() + row.formatted("QUIC").repeat(2 * PACKETS));
    assertThat(Captures.conversation(video, null, null).size()).isEqualTo(PACKETS);
    assertRefused(plain() + row.formatted("WireGuard").repeat(2 * PACKETS), "WireGuard");
    assertRefused(plain().replace("UDP,62,", "RTCP,62,Receiver Report "), "may lack 24 packets");
  }

  @Test
  void duplicatedRowsCountOnce() throws IOException {
    Conversation packets =
        Captures.conversation(file(plain().replaceAll("(?m)^\\d.*$", "$0\n$0\n$0")), null, null);
    assertThat(packets.size()).isEqualTo(PACKETS);
    assertThat(packets.reading().duplicates()).isEqualTo(2 * PACKETS);
  }
}
