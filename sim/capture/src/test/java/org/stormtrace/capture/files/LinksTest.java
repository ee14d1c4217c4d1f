package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.stormtrace.capture.files.Recording.ETHERNET;
import static org.stormtrace.capture.files.Recording.RADIOTAP;
import static org.stormtrace.capture.files.Recording.USB;
import static org.stormtrace.capture.files.Recording.WIFI;
import static org.stormtrace.capture.files.Wire.CLIENT;
import static org.stormtrace.capture.files.Wire.MACS;
import static org.stormtrace.capture.files.Wire.SERVER;
import static org.stormtrace.capture.files.Wire.SNAP;
import static org.stormtrace.capture.files.Wire.hex;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;

/** Wi-Fi, wrong labels, and the frames that give no packet. */
class LinksTest {
  private static final byte[] DOWN = Wire.datagram(SERVER, 7777, CLIENT, 50_000, 33);

  @TempDir Path folder;

  private static List<String> rows(Path file) {
    return FormatsTest.rows(Captures.conversation(file, null, null), Wire.START_US);
  }

  @ParameterizedTest
  @CsvSource({
    "0802, ''", // from the access point
    "8801, 0500", // QoS
    "8802, 05000000", // QoS, padded
    "0803, 020000000004", // four addresses
    "8803, 0200000000040500",
    "8882, 050000000000", // QoS and HT control
    "8842, 0500", // decrypted, with the flag left on
    "8842, 05000100002000000000" // and with the cipher's header too
  })
  void everyWifiHeaderIsReadUnderEveryLabel(String control, String more) throws IOException {
    byte[] frame = Wire.join(hex(Wire.wifi(control, more) + SNAP + "0800"), DOWN, hex("0badf00d"));
    Path file =
        new Recording(WIFI, RADIOTAP, ETHERNET)
            .add(0, 0, frame)
            .add(1, 1_250_000, Wire.radiotap(0x10), frame)
            .add(2, 2_500_000, frame)
            .save(folder);
    assertThat(rows(file)).containsExactly("0 DOWN 33", "1250000 DOWN 33", "2500000 DOWN 33");
    assertThat(Captures.flows(file).reading().passedOver()).isEmpty();
  }

  @Test
  void anAggregateGivesEachOfItsPackets() throws IOException {
    assertThat(rows(new Recording(WIFI).add(0, 0, Wire.aggregate()).save(folder)))
        .containsExactly("0 DOWN 33", "0 DOWN 1400", "0 DOWN 7");
  }

  @Test
  void theEthernetLabelMayHideWifiWhoseAddressLooksLikeIpOrBareIp() throws IOException {
    byte[] wifi = Wire.join(hex(Wire.wifi("0802", "") + SNAP + "0800"), DOWN);
    System.arraycopy(hex("080045"), 0, wifi, 12, 3);
    byte[] bare = hex("4500001f000000004011" + "0000" + SERVER + CLIENT + "1e61c350000b0000616263");
    assertThat(rows(new Recording(ETHERNET).add(0, 0, wifi).add(0, 9, bare).save(folder)))
        .containsExactly("0 DOWN 33", "9 DOWN 3");
  }

  @Test
  void everyFrameWithoutAPacketIsCountedAndNamed() throws IOException {
    byte[] encrypted = Wire.join(hex(Wire.wifi("8842", "0500")), new byte[80]);
    Path file =
        new Recording(USB, ETHERNET, RADIOTAP, 147)
            .add(0, 0, new byte[64])
            .add(1, 1, hex(MACS + "0800"), DOWN)
            .add(1, 2, hex(MACS + "0806"), new byte[28])
            .add(1, 3, hex(MACS + "0800"), Wire.ipv4(SERVER, CLIENT, 1, 0, new byte[8]))
            .add(1, 4, hex(MACS + "0800"), Wire.ipv4(SERVER, CLIENT, 17, 100, new byte[8]))
            .add(2, 5, Wire.radiotap(0), encrypted)
            .add(2, 6, Wire.radiotap(0), encrypted)
            .add(2, 7, Wire.radiotap(0), hex(Wire.wifi("8000", "")), new byte[40])
            .add(2, 8, Wire.radiotap(0x50), hex(Wire.wifi("0802", "") + SNAP + "0800"), DOWN)
            .add(3, 9, new byte[64])
            .save(folder);
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.size()).isEqualTo(1);
    for (CaptureNotes reading : List.of(packets.reading(), Captures.flows(file).reading())) {
      assertThat(reading.passedOver())
          .containsOnly(
              entry("encrypted Wi-Fi", 2L),
              entry("of link type 220 (USB)", 1L),
              entry("of link type 147", 1L),
              entry("ARP", 1L),
              entry("ICMP", 1L),
              entry("of IP datagrams whose first fragment is missing", 1L),
              entry("Wi-Fi management, control or empty", 1L),
              entry("Wi-Fi with a bad checksum", 1L));
      assertThat(reading.warnings())
          .singleElement()
          .asString()
          .contains("9 frames of 10 passed over: 2 encrypted Wi-Fi; ");
    }
  }

  @ParameterizedTest
  @CsvSource({"105, 1 encrypted Wi-Fi", "1, 1 likely Wi-Fi labelled Ethernet"})
  void aFileOfEncryptedFramesIsRefusedWithThatCause(int link, String cause) throws IOException {
    byte[] frame = Wire.join(hex(Wire.wifi("8842", "0500")), new byte[80]);
    Path file =
        Files.write(
            folder.resolve("air.pcap"),
            Wire.pcap(ByteOrder.BIG_ENDIAN, 0xA1B2C3D4, link, 200, List.of(frame)));
    assertThatThrownBy(() -> rows(file)).hasMessageContainingAll("air.pcap", "no UDP flow", cause);
  }
}
