package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.Flow;

class ChoiceTest {
  @TempDir Path folder;

  // Each packet is written as "address:port>address:port", with the addresses in hexadecimal.
  private Path capture(String packets) throws IOException {
    return Files.write(
        folder.resolve("a.pcap"),
        Wire.pcap(
            Stream.of(packets.split(" ", -1))
                .map(packet -> packet.split("[:>]", -1))
                .map(
                    p ->
                        Wire.datagram(
                            p[0], Integer.parseInt(p[1]), p[2], Integer.parseInt(p[3]), 9))
                .toArray(byte[][]::new)));
  }

  @ParameterizedTest
  @CsvSource({
    "7f000001:7777>7f000001:50000, 127.0.0.1:7777, port below",
    "cb007107:59000>c0a80102:50000, 203.0.113.7:59000, public address",
    "0a000001:40000>0a000002:50000, 10.0.0.2:50000, first packet",
    // A console with several peers, and a client that pings several servers from one port.
    "c0a80102:3074>cb007107:50000 c0a80102:3074>cb007108:50000, 203.0.113.7:50000, though the other"
        + " end has a port below 32768 and talks",
    // A group's address is not public.
    "c0a80102:7777>effffffa:50000, 192.168.1.2:7777, port below",
    "c0a80102:50000>cb007107:7777 c0a80102:50000>cb007108:7777, 203.0.113.7:7777, though the other"
        + " end talks",
    "0a000001:40000>0a000002:50000 0a000001:40000>0a000003:50000, 10.0.0.1:40000, several ends"
  })
  void theServerIsGuessedAndTheReasonGiven(String packets, String server, String reason)
      throws IOException {
    assertThat(Captures.conversation(capture(packets), null, null).description())
        .contains("the server " + server + ",", reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0a010203",
        "ac100001",
        "ac1fffff",
        "c0a80102",
        "64400001",
        "647fffff",
        "a9fe0001",
        "7f000001",
        "c0000004",
        "fd000000000000000000000000000002",
        "fe800000000000000000000000000002",
        "00000000000000000000000000000001"
      })
  void aPrivateEndIsTheClientWhateverItsPortAndTheDoubtIsTold(String client) throws IOException {
    byte[] packet =
        client.length() == 8
            ? Wire.datagram(Wire.SERVER, 45_000, client, 3074, 9)
            : Wire.ipv6(Wire.SERVER_6, client, 17, Wire.udp(45_000, 3074, 9));
    Path file = Files.write(folder.resolve("a.pcap"), Wire.pcap(packet));
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.isDown(0)).isTrue();
    assertThat(packets.reading().serverDoubt().orElseThrow().other()).endsWith(":3074");
    Conversation told = Captures.conversation(file, null, "3074");
    assertThat(told.isDown(0)).isFalse();
    assertThat(told.reading().serverDoubt()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "c0a80102:50000>cb007107:7777, false",
    "0a010001:50000>0a000001:7777, false",
    "0a000001:40000>0a000002:50000, true"
  })
  void onlyMixedOrWeakEvidenceIsDoubted(String packets, boolean doubted) throws IOException {
    assertThat(Captures.flows(capture(packets)).flows())
        .map(Flow::serverInDoubt)
        .containsExactly(doubted);
  }

  @Test
  void betweenPublicEndsLargerPacketsAreASign() throws IOException {
    for (int clientPort : new int[] {50_000, 3074}) {
      Recording recording = new Recording(Recording.RAW_IP);
      for (int i = 0; i < 30; i++) {
        recording.add(
            0, 33_333L * i, Wire.datagram(Wire.SERVER, 45_000, "c6336401", clientPort, 300));
        recording.add(
            0, 33_333L * i + 9, Wire.datagram("c6336401", clientPort, Wire.SERVER, 45_000, 50));
      }
      Flow flow = Captures.flows(recording.save(folder)).flows().get(0);
      assertThat(flow.serverReason()).contains("much larger packets");
      assertThat(flow.serverInDoubt()).isEqualTo(clientPort == 3074);
    }
  }

  @Test
  void aRentedServerIsKnownByItsClientsIfAllAreAskedFor() throws IOException {
    Path file = capture("ac1f0001:7777>cb007107:50000 ac1f0001:7777>cb007108:50000");
    Conversation all = Captures.atServer(file, null, null);
    assertThat(all.description())
        .contains(
            "the server 172.31.0.1:7777,", "though the other end has a public", "all used: 2");
    assertThat(all.reading().serverDoubt()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    ", , flow 1 of 4 (the busiest UDP flow), 203.0.113.7:7777",
    "2, , flow 2 of 4, 203.0.113.7:45000",
    "9000, , flow 3 of 4, [2001:db8::1:0:0:7]:9000",
    "203.0.113.7:9000, , flow 4 of 4, 203.0.113.7:9000",
    ", 2001:DB8::1:0:0:7, flow 3 of 4, [2001:db8::1:0:0:7]:9000",
    "1, 192.168.1.2, flow 1 of 4, 192.168.1.2:50000"
  })
  void theOptionsChoose(@Nullable String flow, @Nullable String server, String chosen, String end)
      throws IOException {
    Path file = Files.write(folder.resolve("a.pcapng"), Wire.mixture());
    assertThat(Captures.conversation(file, flow, server).description())
        .contains(chosen, "the server " + end);
  }

  @Test
  void optionsThatNameNothingOrBothEndsAreRefused() throws IOException {
    Path file = capture("7f000001:7777>7f000001:50000");
    assertThatThrownBy(() -> Captures.conversation(file, "2", null))
        .hasMessageContainingAll("'2' matches none", "the flow's name");
    assertThatThrownBy(() -> Captures.conversation(file, null, "127.0.0.1"))
        .hasMessageContaining("both ends");
  }

  @Test
  void aServersClientsAreToldApart() throws IOException {
    Path file =
        capture(
            "0a000001:7777>0a000002:50000 0a000003:50000>0a000001:7777 0a000002:50000>0a000001:53"
                + " 0a000002:50000>0a000001:7777");
    Conversation all = Captures.atServer(file, "1", "7777");
    assertThat(IntStream.range(0, all.size()).map(all.packets()::client)).containsExactly(0, 1, 0);
    assertThat(Captures.conversation(file, null, null).size()).isEqualTo(2);
  }
}
