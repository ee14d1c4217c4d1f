package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.capture.files.Scene.GAME;
import static org.stormtrace.capture.files.Scene.PLAYER;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.capture.conversation.Conversation;

/** Which flow is the game when the capture holds other traffic too, and which end serves it. */
class GameChoiceTest {
  private static final String BROWSER = Wire.CLIENT + ":51000";
  private static final String OTHER = "c6336450:";

  @TempDir Path folder;

  private static Scene beside(Scene scene, int port, int perS, String head, int bytes) {
    return scene
        .udp(OTHER + port, BROWSER, 0, 20, perS, head, i -> bytes - i % 7)
        .udp(BROWSER, OTHER + port, 0, 20, perS / 5, head, i -> 33 + i % 7);
  }

  private static void assertIsTheGame(Conversation packets) {
    assertThat(packets.description()).contains("the server 203.0.113.7:7777");
    assertThat(packets.size()).isEqualTo(1000);
  }

  private static void assertRefused(Path file, String... parts) {
    assertThatThrownBy(() -> Captures.conversation(file, null, null))
        .hasMessageContaining("the flow's name")
        .hasMessageContainingAll(parts);
  }

  @ParameterizedTest
  @CsvSource({
    "443, 100, 41, 1250",
    "53, 100, '', 90",
    "50004, 25, 8078, 160",
    "9000, 20, '', 1400"
  })
  void whatIsPlainlyNoGameIsSetAside(int port, int perS, String head, int bytes)
      throws IOException {
    Path file = beside(new Scene().game(), port, perS, head, bytes).save(folder);
    assertIsTheGame(Captures.conversation(file, null, null));
    assertIsTheGame(Captures.conversation(file, "192.168.1.2", null));
    assertThat(Captures.conversation(file, ":" + port, null).size()).isEqualTo(24 * perS);
  }

  @ParameterizedTest
  @CsvSource({
    "9000, 100, '', 1400, a download or a video",
    "443, 100, 41, 500, web traffic",
    "50004, 100, 8078, 160, a call",
    "8801, 100, 05, 160, flow 1 or flow 2",
    "8801, 25, 05, 160, flow 1 or flow 2"
  })
  void whatMayBeAGameTooIsListed(int port, int perS, String head, int bytes, String cause)
      throws IOException {
    Path file = beside(new Scene().game(), port, perS, head, bytes).save(folder);
    assertRefused(file, cause, "to 203.0.113.7:7777, 1,000 packets", "198.51.100.80:" + port);
    assertIsTheGame(Captures.conversation(file, "7777", null));
    assertIsTheGame(Captures.conversation(file, null, "7777"));
  }

  @Test
  void withoutPayloadsADownloadsSizeIsNotTakenForPadding() throws IOException {
    Scene scene =
        new Scene()
            .game()
            .udp(OTHER + 443, BROWSER, 0, 20, 100, "", i -> 1200)
            .udp(BROWSER, OTHER + 443, 0, 20, 10, "", i -> 30 + i % 90);
    assertIsTheGame(Captures.conversation(scene.save(folder, 32), null, null));
  }

  @Test
  void aWebDownloadIsNoGameEvenAlone() throws IOException {
    Scene video = beside(new Scene(), 443, 100, "41", 1250);
    assertRefused(video.save(folder), "flow 1 looks like a download");
    assertRefused(video.game(PLAYER, GAME, 0, 1).save(folder), "no flow looks like a game");
  }

  @Test
  void aGameMayUseTheWebsPortOrSendLargePackets() throws IOException {
    Path web = new Scene().game(PLAYER, OTHER + 443, 0, 20).save(folder);
    assertThat(Captures.conversation(web, null, null).size()).isEqualTo(1000);
    Path large = beside(new Scene(), 9000, 100, "", 1400).save(folder);
    assertThat(Captures.conversation(large, null, null).size()).isEqualTo(2400);
  }

  @Test
  void aTcpDownloadIsNoRivalButABusierTcpGameIs() throws IOException {
    Path download = new Scene().game().tcp(OTHER + 8080, BROWSER, 1448).save(folder);
    assertIsTheGame(Captures.conversation(download, null, null));
    assertRefused(
        new Scene().game().tcp(OTHER + 3724, BROWSER, 90).save(folder), "flow 2 or flow 1");
  }

  @Test
  void ofTwoMatchesOfOneGameTheLongerIsTaken() throws IOException {
    Path file = new Scene().game().game(BROWSER, OTHER + 9012, 21, 36).save(folder);
    assertIsTheGame(Captures.conversation(file, null, null));
  }

  @ParameterizedTest
  @CsvSource({
    "0a000001:5000, 0a000002:5002, 1200, true",
    "0a000001:50000, 0a000002:5004, 200, true",
    "0a000001:50000, ef000001:5004, 200, true",
    "ac1f0001:7777, cb007107:50000, 200, true",
    "0a000001:50000, cb007107:5004, 1200, true",
    // One half of an ordinary game, as a capture filter may leave it.
    "c0a80102:50000, cb007107:7777, 60, false"
  })
  void theSenderOfAOneWayStreamIsItsServer(String from, String to, int bytes, boolean isDown)
      throws IOException {
    Path file = new Scene().udp(from, to, 0, 10, 60, "", i -> bytes + i % 5).save(folder);
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(IntStream.range(0, 600).mapToObj(packets::isDown)).containsOnly(isDown);
  }

  @Test
  void aServerThatNothingShowsMustBeNamed() throws IOException {
    Path file =
        new Scene()
            .udp("0a000001:40000", "0a000002:50000", 0, 10, 30, "", i -> 60 + i % 9)
            .udp("0a000002:50000", "0a000001:40000", 0, 10, 30, "", i -> 60 + i % 9)
            .save(folder);
    assertThatThrownBy(() -> Captures.conversation(file, null, null))
        .hasMessageContainingAll("nothing shows which", "the server's name");
    assertThat(Captures.conversation(file, null, "40000").size()).isEqualTo(600);
  }
}
