package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.capture.files.Recording.ETHERNET;
import static org.stormtrace.capture.files.Recording.RAW_IP;
import static org.stormtrace.capture.files.Recording.WIFI;
import static org.stormtrace.capture.files.Wire.CLIENT;
import static org.stormtrace.capture.files.Wire.MACS;
import static org.stormtrace.capture.files.Wire.SERVER;
import static org.stormtrace.capture.files.Wire.hex;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.capture.flows.FlowTable;

class DuplicatesTest {
  private static final int TICKS = 200;

  @TempDir Path folder;

  /** What tells one sender's packets of the same size apart. */
  private enum Sender {
    NUMBERED,
    RANDOM_PAYLOADS_OVER_IPV6,
    /** As in our own captures: no identification, and zeros. */
    BLANK
  }

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Sent(long timeUs, int bytes, byte[] ip) {}

  /** A server at 30 Hz. Every fifth tick has a second packet of the same size, 40 µs later. */
  private static List<Sent> game(Sender sender) {
    SplittableRandom random = new SplittableRandom(3);
    List<Sent> sent = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      int bytes = 100 + random.nextInt(30);
      for (int i = 0; i < (tick % 5 == 0 ? 2 : 1); i++) {
        sent.add(
            new Sent(33_333L * tick + 40L * i, bytes, packet(sender, sent.size(), bytes, random)));
      }
    }
    return sent;
  }

  private static byte[] packet(Sender sender, int number, int bytes, SplittableRandom random) {
    byte[] udp = Wire.udp(7777, 50_000, bytes);
    if (sender == Sender.RANDOM_PAYLOADS_OVER_IPV6) {
      ByteBuffer.wrap(udp).putLong(8, random.nextLong());
      return Wire.ipv6(Wire.SERVER_6, Wire.CLIENT_6, 17, udp);
    }
    return Wire.numbered(
        sender == Sender.BLANK ? 0 : number, Wire.ipv4(SERVER, CLIENT, 17, 0, udp));
  }

  private void assertHolds(Recording recording, List<Sent> game, long duplicates)
      throws IOException {
    Path file = recording.save(folder);
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.size()).isEqualTo(game.size());
    for (int i = 0; i < game.size(); i++) {
      assertThat(packets.payloadBytes(i)).isEqualTo(game.get(i).bytes());
      assertThat(packets.timeUs(i) - Wire.START_US).isEqualTo(game.get(i).timeUs());
    }
    FlowListing listing = Captures.flows(file);
    Flow flow = listing.flows().get(0);
    assertThat(flow.downPackets()).isEqualTo(game.size());
    assertThat(flow.downPayloadBytes()).isEqualTo(game.stream().mapToLong(Sent::bytes).sum());
    assertThat(flow.duplicates()).isEqualTo(duplicates);
    for (CaptureNotes reading : List.of(listing.reading(), packets.reading())) {
      assertThat(reading.duplicates()).isEqualTo(duplicates);
      assertThat(reading.warnings())
          .hasSize(duplicates == 0 ? 0 : 1)
          .allMatch(line -> line.contains("duplicates") && line.contains("counts once"));
    }
  }

  private static byte[] etherType(Sent packet) {
    return hex(packet.ip()[0] >> 4 == 6 ? "86dd" : "0800");
  }

  @ParameterizedTest
  @CsvSource({
    "NUMBERED, 1",
    "NUMBERED, 2",
    "NUMBERED, 12",
    "RANDOM_PAYLOADS_OVER_IPV6, 1",
    "RANDOM_PAYLOADS_OVER_IPV6, 2",
    "RANDOM_PAYLOADS_OVER_IPV6, 12",
    "BLANK, 1",
    "BLANK, 2",
    "BLANK, 3",
    "BLANK, 4",
    "BLANK, 8"
  })
  void framesThatRepeatCountOnceAndLookAlikesStay(Sender sender, int times) throws IOException {
    Recording recording = new Recording(RAW_IP).snappedAt(96);
    List<Sent> game = game(sender);
    for (Sent packet : game) {
      for (int copy = 0; copy < times; copy++) {
        recording.add(0, packet.timeUs() + 3L * copy, packet.ip());
      }
    }
    assertHolds(recording, game, (times - 1L) * game.size());
  }

  @ParameterizedTest
  @EnumSource
  void pktmonsLayersHaveDifferentHeadersAndKeepDifferentAmounts(Sender sender) throws IOException {
    Recording recording = new Recording(ETHERNET).snappedAt(128);
    List<Sent> game = game(sender);
    for (Sent packet : game) {
      for (int layer = 0; layer < 4; layer++) {
        String header = layer < 2 ? Wire.wifi("0802", "") + Wire.SNAP : MACS;
        recording.add(0, packet.timeUs() + 3L * layer, hex(header), etherType(packet), packet.ip());
      }
    }
    assertHolds(recording, game, 3L * game.size());
  }

  @ParameterizedTest
  @EnumSource
  void aSecondInterfaceMayBeWrittenLaterAndSeeOnlySome(Sender sender) throws IOException {
    Recording recording = new Recording(ETHERNET, RAW_IP);
    List<Sent> game = game(sender);
    game.forEach(one -> recording.add(0, one.timeUs(), hex(MACS), etherType(one), one.ip()));
    game.subList(50, 90).forEach(one -> recording.add(1, one.timeUs() + 200, one.ip()));
    assertHolds(recording, game, 40);
  }

  @ParameterizedTest
  @EnumSource
  void aWifiRetryCountsOnlyIfTheFirstTryWasMissed(Sender sender) throws IOException {
    Recording recording = new Recording(WIFI);
    List<Sent> game = game(sender);
    for (int i = 0; i < game.size(); i++) {
      Sent packet = game.get(i);
      byte[] body = Wire.join(hex(Wire.SNAP), etherType(packet), packet.ip());
      byte[] first = hex(Wire.wifi("0802", ""));
      ByteBuffer.wrap(first).putShort(22, (short) i);
      byte[] retry = first.clone();
      retry[1] |= 0x08;
      recording.add(0, packet.timeUs(), i % 7 == 0 ? retry : first, body);
      if (i % 6 == 3) {
        recording.add(0, packet.timeUs() + 9000, retry, body);
      }
    }
    assertHolds(recording, game, game.size() / 6);
  }

  @Test
  void aNumberedPacketIsKnownMuchLaterAndWithItsChecksumFilledIn() throws IOException {
    Recording recording = new Recording(RAW_IP);
    List<Sent> game = game(Sender.NUMBERED);
    game.forEach(packet -> recording.add(0, packet.timeUs(), packet.ip()));
    for (Sent packet : game.subList(10, 15)) {
      byte[] copy = packet.ip().clone();
      ByteBuffer.wrap(copy).putShort(24 + 6, (short) 0x1234);
      recording.add(0, packet.timeUs() + 80_000, copy);
    }
    assertHolds(recording, game, 5);
  }

  @Test
  void packetsThatDifferOnlyBeyondTheSnapLengthStay() throws IOException {
    Recording recording = new Recording(RAW_IP).snappedAt(48);
    List<Sent> game = game(Sender.RANDOM_PAYLOADS_OVER_IPV6);
    game.forEach(packet -> recording.add(0, packet.timeUs(), packet.ip()));
    assertHolds(recording, game, 0);
  }

  @Test
  void tooManyFlowsOfBlankDuplicatesAreRefused() throws IOException {
    Recording recording = new Recording(RAW_IP);
    for (int port = 0; port <= FlowTable.MAX_BLANK_FLOWS; port++) {
      byte[] packet = Wire.numbered(0, Wire.datagram(CLIENT, port, SERVER, 7777, 1));
      recording.add(0, port, packet).add(0, port, packet);
    }
    Path file = recording.save(folder);
    assertThatThrownBy(() -> Captures.flows(file)).hasMessageContaining("limit of 25000 flows");
  }

  @Test
  void pairsOfOneSizeWithNothingToTellThemByAreKeptWithAWarning() throws IOException {
    Recording recording = new Recording(RAW_IP);
    for (int i = 0; i < 2 * TICKS; i++) {
      recording.add(
          0, 33_333L * (i / 2) + i % 2, packet(Sender.BLANK, i, 1200, new SplittableRandom(1)));
    }
    Conversation packets = Captures.conversation(recording.save(folder), null, null);
    assertThat(packets.size()).isEqualTo(2 * TICKS);
    assertThat(packets.reading().warnings())
        .singleElement()
        .asString()
        .contains("200 packets", "all count");
  }

  @Test
  void aMergedRecordingWhoseClockDiffersCountsOnce() throws IOException {
    Recording recording = new Recording(RAW_IP, RAW_IP);
    List<Sent> game = game(Sender.RANDOM_PAYLOADS_OVER_IPV6);
    game.forEach(one -> recording.add(0, one.timeUs(), one.ip()));
    game.forEach(one -> recording.add(1, one.timeUs() + 3000, one.ip()));
    assertHolds(recording, game, game.size());
  }

  @ParameterizedTest
  @CsvSource({"RANDOM_PAYLOADS_OVER_IPV6, 0", "BLANK, 1"})
  void lateRepeatsThatMayBeRealAreCountedWithAWarning(Sender sender, int place) throws IOException {
    Recording recording = new Recording(RAW_IP, RAW_IP);
    List<Sent> game = game(sender);
    for (Sent one : game) {
      recording.add(0, one.timeUs(), one.ip());
      recording.add(place, one.timeUs() + 3000, one.ip());
    }
    Conversation packets = Captures.conversation(recording.save(folder), null, null);
    assertThat(packets.size()).isEqualTo(2 * game.size());
    assertThat(packets.reading().warnings()).anyMatch(line -> line.contains("they all count"));
  }
}
