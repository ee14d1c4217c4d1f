package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.capture.files.Wire.CLIENT;
import static org.stormtrace.capture.files.Wire.SERVER;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.capture.flows.Flow;
import org.stormtrace.capture.flows.FlowListing;

class FragmentsTest {
  private static final int FRAGMENT_BYTES = 1480;

  @TempDir Path folder;

  /** One of the three fragments of a TCP segment with 3,000 + {@code id} bytes. */
  private static byte[] fragment(boolean v6, int id, int part) {
    byte[] whole = Wire.tcp(7777, 50_000, 0x18, 3000 + id);
    int from = part * FRAGMENT_BYTES;
    byte[] body = Arrays.copyOfRange(whole, from, Math.min(whole.length, from + FRAGMENT_BYTES));
    int more = part < 2 ? 1 : 0;
    return v6
        ? Wire.ipv6(
            Wire.SERVER_6,
            Wire.CLIENT_6,
            44,
            Wire.join(Wire.hex("0600%04x%08x".formatted(from | more, id)), body))
        : Wire.numbered(id, Wire.ipv4(SERVER, CLIENT, 6, (more << 13) | (from / 8), body));
  }

  /** Each word is a segment's number and a fragment's. */
  private FlowListing listing(boolean v6, String order) throws IOException {
    Recording recording = new Recording(Recording.RAW_IP).snappedAt(96);
    long timeUs = 0;
    for (String word : order.split(" ", -1)) {
      recording.add(0, timeUs++, fragment(v6, word.charAt(0) - '0', word.charAt(1) - '0'));
    }
    return Captures.flows(recording.save(folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"10 11 12 20 21 22", "12 11 10 22 21 20", "10 20 22 11 21 12"})
  void aTcpSegmentCountsOnceWithItsWholeSize(String order) throws IOException {
    for (boolean v6 : new boolean[] {false, true}) {
      FlowListing listing = listing(v6, order);
      assertThat(listing.flows()).map(Flow::packets).containsExactly(2L);
      assertThat(listing.flows()).map(Flow::downPayloadBytes).containsExactly(3001L + 3002);
      assertThat(listing.reading().warnings()).isEmpty();
      assertThat(listing.reading().passedOver()).isEmpty();
    }
  }

  @Test
  void soItDoesIfItsFragmentsAreDuplicated() throws IOException {
    Flow flow = listing(false, "10 10 11 11 12 12 20 21 22 20 21 22").flows().get(0);
    assertThat(flow.downPayloadBytes()).isEqualTo(3001 + 3002);
    assertThat(flow.duplicates()).isEqualTo(2);
  }

  @Test
  void withoutItsLastFragmentItCountsAsFarAsItWasSeen() throws IOException {
    FlowListing listing = listing(false, "10 11");
    assertThat(listing.flows().get(0).downPayloadBytes()).isEqualTo(2 * FRAGMENT_BYTES - 32);
    assertThat(listing.reading().warnings())
        .singleElement()
        .asString()
        .contains("lack their last fragment");
  }
}
