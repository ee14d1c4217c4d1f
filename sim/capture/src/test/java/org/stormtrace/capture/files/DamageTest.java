package org.stormtrace.capture.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.capture.flows.FlowTable;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Tier;

// The limit only turns a hang into a failure.
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamageTest {
  private static final int[] CLAIMS = {
    0, -1, -4, 12, 0x7FFFFFFC, 0x80000000, 0x07FFFFFC, 0xFCFFFF07, 0x0003FFFC
  };

  @TempDir Path folder;

  private static byte[] tenPackets() {
    return Wire.pcap(
        IntStream.range(0, 10)
            .mapToObj(i -> Wire.datagram(Wire.CLIENT, 50_000, Wire.SERVER, 7777, 4))
            .toArray(byte[][]::new));
  }

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("damaged"), bytes);
  }

  @Test
  void aPcapCutAnywhereKeepsItsWholeFrames() throws IOException {
    byte[] whole = tenPackets();
    int recordBytes = 16 + 24 + 8 + 4;
    for (int length = 24; length <= whole.length; length++) {
      FlowListing listing = Captures.flows(file(Arrays.copyOf(whole, length)));
      assertThat(packets(listing)).isEqualTo((length - 24) / recordBytes);
      assertThat(listing.reading().warnings()).hasSize((length - 24) % recordBytes == 0 ? 0 : 1);
    }
  }

  @Full
  @Test
  void aLongerPieceOfPcapngOrGzipNeverHoldsLess() throws IOException {
    for (byte[] whole : List.of(Wire.mixture(), Wire.gzip(Wire.mixture()))) {
      long before = 0;
      // From here on even the zipped piece has the file's header.
      for (int length = 200; length < whole.length; length++) {
        FlowListing listing = Captures.flows(file(Arrays.copyOf(whole, length)));
        assertThat(packets(listing)).isGreaterThanOrEqualTo(before);
        assertThat(length % 4 == 0 || listing.reading().warnings().get(0).contains("cut off"))
            .isTrue();
        before = packets(listing);
      }
      assertThat(before).isBetween(9L, 10L);
    }
  }

  @Test
  void mutatedCapturesAreReadOrRefusedInLittleMemory() throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<byte[]> samples =
        List.of(
            tenPackets(), Wire.mixture(), Wire.mixture(), Wire.gzip(Wire.mixture()), Wire.air());
    SplittableRandom random = new SplittableRandom(7);
    int refused = 0;
    int rounds = Tier.cases(500, 5000);
    // Loading classes allocates too.
    isRefused(file(Wire.mixture()));
    isRefused(file("no capture".getBytes(UTF_8)));
    for (int round = 0; round < rounds; round++) {
      Path file = file(mutated(samples.get(round % samples.size()), random));
      long before = threads.getCurrentThreadAllocatedBytes();
      refused += isRefused(file) ? 1 : 0;
      assertThat(threads.getCurrentThreadAllocatedBytes() - before)
          .as("round %d", round)
          .isLessThan(16_000_000);
    }
    // Both outcomes are common, or the mutations would prove little.
    assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
  }

  @Test
  void tooManyFlowsAreRefused() throws IOException {
    byte[] first = Wire.datagram(Wire.CLIENT, 50_000, Wire.SERVER, 7777, 0);
    Path file =
        file(
            Wire.pcap(
                IntStream.rangeClosed(0, FlowTable.MAX_FLOWS)
                    .mapToObj(
                        i -> {
                          byte[] packet = first.clone();
                          ByteBuffer.wrap(packet).putInt(12, i);
                          return packet;
                        })
                    .toArray(byte[][]::new)));
    assertThatThrownBy(() -> Captures.flows(file)).hasMessageContaining("limit of 250000 flows");
  }

  private static byte[] mutated(byte[] sample, SplittableRandom random) {
    byte[] bytes = sample.clone();
    for (int left = 1 + random.nextInt(6); left > 0; left--) {
      int at = random.nextInt(bytes.length - 4);
      if (random.nextBoolean()) {
        bytes[at] = (byte) random.nextInt();
      } else {
        ByteBuffer.wrap(bytes).putInt(at & ~3, CLAIMS[random.nextInt(CLAIMS.length)]);
      }
    }
    return random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }

  // Any other exception fails the test.
  private static boolean isRefused(Path file) {
    try {
      Captures.flows(file);
      Conversation packets = Captures.atServer(file, null, null);
      assertThat(IntStream.range(0, packets.size()).map(packets::payloadBytes))
          .allMatch(bytes -> bytes >= 0 && bytes <= 1472);
      return false;
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith(file.toString());
      return true;
    }
  }

  private static long packets(FlowListing listing) {
    return listing.flows().stream().mapToLong(Flow::packets).sum();
  }
}
