package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.testkit.Outside;

/** Games that were recorded in the ways that mislead. The data's README gives their figures. */
class FaultsTest {
  private static Path fault(String name) {
    return Outside.shared("data/faults/" + name);
  }

  // The files' own times differ by a rounding, as tshark shows.
  private static void assertSamePackets(Conversation packets, Conversation plain) {
    assertThat(packets.size()).isEqualTo(900);
    for (int i = 0; i < packets.size(); i++) {
      assertThat(packets.isDown(i)).isEqualTo(plain.isDown(i));
      assertThat(packets.payloadBytes(i)).isEqualTo(plain.payloadBytes(i));
      assertThat(packets.timeUs(i) - packets.timeUs(0))
          .isCloseTo(plain.timeUs(i) - plain.timeUs(0), within(1L));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "client-with-several-peers.pcap, 0, {}",
    "each-frame-four-times.pcap, 2700, {}",
    "wifi-labelled-ethernet.pcap, 0, {}",
    "radiotap.pcap, 0, {}",
    "ethernet-and-usb.pcapng, 0, {of link type 220 (USB)=1}",
    "wireshark-export.csv, 0, {}"
  })
  void eachFileGivesTheFlow(String name, long duplicates, String passedOver) {
    FlowListing listing = Captures.flows(fault(name));
    assertThat(listing.flows().get(0))
        .extracting(Flow::a, Flow::b, Flow::upPackets, Flow::downPackets)
        .containsExactly("192.168.1.20:3074", "203.0.113.7:45000", 600L, 300L);
    assertThat(listing.reading().duplicates()).isEqualTo(duplicates);
    assertThat(listing.reading().warnings()).hasSize(duplicates == 0 ? 0 : 1);
    assertThat(listing.reading().passedOver()).hasToString(passedOver);
    assertSamePackets(
        Captures.conversation(fault(name), null, null),
        Captures.conversation(fault("client-with-several-peers.pcap"), null, null));
  }

  @ParameterizedTest
  @CsvSource({"game-and-quic-video", "game-port-change", "game-tzsp"})
  void theWholeGameIsFound(String name) {
    Conversation plain = Captures.conversation(fault("game-plain.pcap.gz"), null, null);
    Conversation found = Captures.conversation(fault(name + ".pcap.gz"), null, null);
    assertThat(FormatsTest.rows(found, 0)).hasSize(7500).isEqualTo(FormatsTest.rows(plain, 0));
  }

  @ParameterizedTest
  @CsvSource({"game-wireguard, WireGuard", "game-gso, offload"})
  void whatHidesTheGamesPacketsIsNamed(String name, String cause) {
    Path file = fault(name + ".pcap.gz");
    assertThatThrownBy(() -> Captures.conversation(file, null, null)).hasMessageContaining(cause);
  }

  @Test
  void aStreamsSenderIsItsServer() {
    assertThat(Captures.flows(fault("stream-one-way.pcap.gz")).flows())
        .map(Flow::b)
        .containsExactly("10.0.0.1:5000");
  }

  @Test
  void tsharksFieldsAreOneFlow() {
    assertThat(Captures.flows(fault("tshark-fields.csv")).flows())
        .map(Flow::packets)
        .containsExactly(40L);
  }

  @Test
  void theExportHasAllTheFlowsOfItsCapture() {
    assertThat(Captures.flows(fault("wireshark-export.csv")).flows())
        .hasSize(5)
        .containsExactlyElementsOf(Captures.flows(fault("client-with-several-peers.pcap")).flows());
  }

  @Test
  void aPlayersPingsDoNotMakeItTheServerOfAllClients() {
    assertThat(Captures.atServer(fault("client-with-several-peers.pcap"), null, null).description())
        .contains("the server 203.0.113.7:45000", "all used: 1");
  }
}
