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

/** The game of these tests has 50 packets a second. */
class SessionJoinerTest {
  private static final String NEW_PORT = Wire.CLIENT + ":50123";

  @TempDir Path folder;

  private static long clients(Conversation packets) {
    return IntStream.range(0, packets.size()).map(packets.packets()::client).distinct().count();
  }

  @ParameterizedTest
  @CsvSource({
    "c0a80102:50123, 20, 30, 1500, a new port",
    "c0a80102:50123, 23, 33, 1500, a new port after a reconnection",
    "0a630005:41000, 22, 32, 1500, a new address on the player's side",
    "c0a80102:50123, 10, 25, 1000, a second client behind the NAT",
    "c0a80102:50123, 50, 60, 1000, a second match",
    "c6336401:50000, 22, 32, 1000, another player"
  })
  void aFlowContinuesAnotherOnlyIfItTakesOver(
      String client, double fromS, double untilS, int packets, String what) throws IOException {
    Path file = new Scene().game().game(client, GAME, fromS, untilS).save(folder);
    boolean one = packets == 1500;
    assertThat(Captures.conversation(file, null, null).size()).as(what).isEqualTo(packets);
    assertThat(clients(Captures.atServer(file, null, null))).isEqualTo(one ? 1 : 2);
    assertThat(Captures.flows(file).flows().get(1).continues()).isEqualTo(one ? 1 : null);
  }

  @Test
  void aGapThatAReconnectionOrANewMatchMayLeaveIsRefused() throws IOException {
    Path file = new Scene().game().game(NEW_PORT, GAME, 30, 40).save(folder);
    assertThatThrownBy(() -> Captures.conversation(file, null, null))
        .hasMessageContainingAll("flow 1 and flow 2 are 10.0 s apart", "the flow's name");
    assertThat(Captures.conversation(file, "2", null).size()).isEqualTo(500);
  }

  @Test
  void anyFlowOfASessionNamesAllOfIt() throws IOException {
    Path file = new Scene().game().game(NEW_PORT, GAME, 20, 30).save(folder);
    Conversation packets = Captures.conversation(file, "2", null);
    assertThat(packets.size()).isEqualTo(1500);
    assertThat(packets.description()).contains("192.168.1.2:50123 from 20.0 s (flow 2)");
  }

  @Test
  void theServerMayGoOnSendingToTheOldPort() throws IOException {
    Scene scene = new Scene().game().udp(GAME, PLAYER, 20, 24, 20, "", i -> 400 + i);
    Path file = scene.game(NEW_PORT, GAME, 20, 30).save(folder);
    assertThat(Captures.conversation(file, null, null).size()).isEqualTo(1580);
  }

  @Test
  void theClientMayChangeAgainAndComeBack() throws IOException {
    Path file =
        new Scene()
            .game()
            .game(NEW_PORT, GAME, 20, 30)
            .game("0a630005:41000", GAME, 30, 40)
            .game(PLAYER, GAME, 40, 50)
            .save(folder);
    assertThat(Captures.conversation(file, null, null).size()).isEqualTo(2500);
  }

  @Test
  void ofTwoClientsBehindOneNatOnlyTheSilentOneIsContinued() throws IOException {
    Path file =
        new Scene()
            .game()
            .game(Wire.CLIENT + ":50001", GAME, 0, 25)
            .game(NEW_PORT, GAME, 20, 30)
            .save(folder);
    assertThat(Captures.conversation(file, null, null).size()).isEqualTo(1500);
    assertThat(Captures.conversation(file, "50001", null).size()).isEqualTo(1250);
    assertThat(clients(Captures.atServer(file, null, null))).isEqualTo(2);
  }
}
