package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.capture.files.Scene.GAME;
import static org.stormtrace.capture.files.Scene.PLAYER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.capture.conversation.Conversation;

class OffloadTest {
  private static final String EXPORT = "No.,Time,Source,Destination,Protocol,Length,Info\n";

  @TempDir Path folder;

  private static IntStream sizes(Path file) {
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.reading().warnings()).isEmpty();
    return IntStream.range(0, packets.size()).map(packets::payloadBytes);
  }

  private static void assertRefused(Path file) {
    assertThatThrownBy(() -> Captures.conversation(file, "1", null))
        .hasMessageContainingAll("offload", "ethtool -K");
  }

  @ParameterizedTest
  @CsvSource({"1, 3000", "1, 32", "100, 32"})
  void mergedDatagramsAreRefused(int oneIn, int snapBytes) throws IOException {
    assertRefused(
        new Scene()
            .udp(GAME, PLAYER, 0, 20, 20, "", i -> i % oneIn == 0 ? 2800 : 400)
            .save(folder, snapBytes));
  }

  @Test
  void mergedSegmentsAreRefusedOnlyInTheChosenFlow() throws IOException {
    Path file = new Scene().game().tcp("c6336450:443", PLAYER, 2896).save(folder);
    assertRefused(file);
    assertThat(sizes(file)).hasSize(1000);
  }

  @Test
  void oneInThousandsIsCutWithAWarning() throws IOException {
    Path file =
        new Scene().udp(GAME, PLAYER, 0, 100, 20, "", i -> i == 5 ? 2800 : 400).save(folder);
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.payloadBytes(5)).isEqualTo(1472);
    assertThat(packets.reading().warnings())
        .singleElement()
        .asString()
        .contains("1 of 2,000 packets");
  }

  @Test
  void aFragmentedDatagramKeepsAllItsBytes() throws IOException {
    byte[] whole = Wire.udp(7777, 50_000, 2800);
    byte[] back = Arrays.copyOfRange(whole, 1480, whole.length);
    Path file =
        new Recording(Recording.RAW_IP)
            .snappedAt(64)
            .add(0, 1, Wire.ipv4(Wire.SERVER, Wire.CLIENT, 17, 0x2000, Arrays.copyOf(whole, 1480)))
            .add(0, 2, Wire.ipv4(Wire.SERVER, Wire.CLIENT, 17, 1480 / 8, back))
            .save(folder);
    assertThat(sizes(file)).containsExactly(1472, 1328);
  }

  @Test
  void anExportTellsFragmentsFromOffloadByTheFramesLength() throws IOException {
    String row = "2,0.123,203.0.113.7,10.0.0.2,UDP,%d,7777 > 50000 Len=2800";
    Path file = folder.resolve("export.csv");
    assertRefused(Files.writeString(file, EXPORT + row.formatted(2842)));
    assertThat(sizes(Files.writeString(file, EXPORT + row.formatted(1362))))
        .containsExactly(1472, 1328);
  }
}
