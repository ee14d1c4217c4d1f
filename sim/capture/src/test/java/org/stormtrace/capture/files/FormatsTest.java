package org.stormtrace.capture.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.capture.files.Wire.CLIENT;
import static org.stormtrace.capture.files.Wire.MACS;
import static org.stormtrace.capture.files.Wire.SERVER;
import static org.stormtrace.capture.files.Wire.hex;
import static org.stormtrace.capture.files.Wire.join;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;

class FormatsTest {
  private static final String LOG =
      """
      time\tin/out\tprotocol\tpayload-size
      1970-01-01 00:00:01.500000\tout\tudp:data\t25
      1970-01-01 00:00:02\tin\tudp:data\t300
      """;

  @TempDir Path folder;

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("capture.txt"), bytes);
  }

  static List<String> rows(Conversation packets, long originUs) {
    return IntStream.range(0, packets.size())
        .mapToObj(
            i ->
                (packets.timeUs(i) - originUs)
                    + " "
                    + (packets.isDown(i) ? "DOWN" : "UP")
                    + " "
                    + packets.payloadBytes(i))
        .toList();
  }

  private List<String> rows(byte[] capture) throws IOException {
    return rows(Captures.conversation(file(capture), null, null), Wire.START_US);
  }

  @ParameterizedTest
  @CsvSource({
    "1, " + MACS + "0800",
    "1, " + MACS + "88a80001810000020800",
    "1, " + MACS + "88641100000100000021",
    "0x24000001, " + MACS + "0800",
    "0, 02000000",
    "0, 00000002",
    "108, 00000002",
    "101, ''",
    "228, ''",
    "113, 00000001000602000000000100000800",
    "276, 0800000000000001000100060200000000010000"
  })
  void everyLinkGivesTheSamePacketsInEveryKindOfPcap(int link, String header) throws IOException {
    List<byte[]> frames =
        List.of(
            join(hex(header), Wire.datagram(CLIENT, 50_000, SERVER, 7777, 3), new byte[11]),
            join(hex(header), Wire.datagram(SERVER, 7777, CLIENT, 50_000, 1400)));
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      for (int magic : List.of(0xA1B2C3D4, 0xA1B23C4D, 0xA1B2CD34)) {
        // The short snap length ends just after the ports.
        for (int snap : List.of(65_535, header.length() / 2 + 28)) {
          assertThat(rows(Wire.pcap(order, magic, link, snap, frames)))
              .containsExactly("0 UP 3", "1250000 DOWN 1400");
        }
      }
    }
  }

  @Test
  void sectionsAndInterfacesKeepTheirOwnOrderLinkAndClock() throws IOException {
    byte[] plain = Wire.mixture();
    byte[] twoMembers =
        join(
            Wire.gzip(Arrays.copyOf(plain, 99)),
            Wire.gzip(Arrays.copyOfRange(plain, 99, plain.length)));
    for (byte[] capture : List.of(plain, Wire.gzip(plain), twoMembers)) {
      assertThat(rows(capture))
          .containsExactly("1500000 UP 10", "2250000 DOWN 20", "3500000 UP 30", "4125000 DOWN 40");
    }
  }

  @Test
  void fragmentsCountOnceAndHeadersAreNoPayload() throws IOException {
    FlowListing listing = Captures.flows(file(Wire.mixture()));
    assertThat(listing.reading().warnings()).isEmpty();
    assertThat(listing.flows())
        .map(
            f ->
                String.join(
                    " ",
                    f.protocol(),
                    f.a(),
                    f.b(),
                    f.packets() + ":",
                    f.upPayloadBytes() + "/" + f.downPayloadBytes()))
        .containsExactly(
            "udp 192.168.1.2:50000 203.0.113.7:7777 4: 40/60",
            "tcp 192.168.1.2:900 203.0.113.7:45000 3: 0/77",
            "udp [fd00::2]:40000 [2001:db8::1:0:0:7]:9000 2: 1200/5",
            "udp 192.168.1.2:40000 203.0.113.7:9000 1: 1200/0");
  }

  @Test
  void framesWithoutTimesAreListedButNotFitted() throws IOException {
    ByteOrder order = ByteOrder.BIG_ENDIAN;
    byte[] frame = Wire.datagram(CLIENT, 1, SERVER, 2, 3);
    Path file =
        file(
            join(
                Wire.section(order),
                Wire.device(order, 101, 6),
                Wire.block(order, 3, body -> body.putInt(frame.length).put(frame))));
    assertThat(Captures.flows(file).flows()).map(Flow::packets).containsExactly(1L);
    assertThatThrownBy(() -> Captures.conversation(file, null, null))
        .hasMessageContaining("without its time");
  }

  @Test
  void whatIsLostIsReported() throws IOException {
    List<byte[]> large = List.of(Wire.datagram(CLIENT, 50_000, SERVER, 7777, 9000));
    assertThatThrownBy(() -> rows(Wire.pcap(large.get(0))))
        .hasMessageContainingAll("up to 9,000", "jumbo frames");
    assertThatThrownBy(() -> rows(Wire.pcap(ByteOrder.BIG_ENDIAN, 0xA1B2C3D4, 101, 26, large)))
        .hasMessageContainingAll("no UDP flow", "snap length");
  }

  @Test
  void anUnknownLinkIsAnError() {
    ByteOrder order = ByteOrder.BIG_ENDIAN;
    for (byte[] capture :
        List.of(
            Wire.pcap(order, 0xA1B2C3D4, 147, 100, List.of()),
            join(
                Wire.section(order),
                Wire.device(order, 147, 6),
                Wire.packet(order, 0, 0, new byte[50])))) {
      assertThatThrownBy(() -> Captures.flows(file(capture)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("capture.txt", "link type 147");
    }
  }

  @Test
  void aPacketLogIsReadHoweverItWasSaved() throws IOException {
    String spreadsheet =
        "\uFEFFMy match\r\n\r\n"
            + LOG.toUpperCase(Locale.ROOT)
                .replace('\t', ';')
                .replace('.', ',')
                .replace("\n", "\r\n");
    for (byte[] saved :
        List.of(
            LOG.getBytes(UTF_8),
            LOG.replace('\t', ',').getBytes(StandardCharsets.UTF_16),
            spreadsheet.getBytes(UTF_8),
            Wire.gzip(LOG.getBytes(UTF_8)))) {
      assertThat(rows(Captures.conversation(file(saved), null, null), 0))
          .containsExactly("1500000 UP 25", "2000000 DOWN 300");

      assertThat(Captures.flows(file(saved)).flows())
          .map(Flow::downPayloadBytes)
          .containsExactly(300L);
    }
  }
}
