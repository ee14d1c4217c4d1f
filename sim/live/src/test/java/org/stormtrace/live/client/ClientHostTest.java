package org.stormtrace.live.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.live.Matches;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Alive;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.SchedulePart;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.testkit.Full;

/** A real host, and a server on loopback that is played by hand. */
class ClientHostTest {
  private ServerSocket listener;
  private CompletableFuture<Void> host;

  @BeforeEach
  void startHost() throws IOException {
    listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    InetSocketAddress address = (InetSocketAddress) listener.getLocalSocketAddress();
    host =
        Daemons.start(
            "host",
            () ->
                ClientHost.run(
                    address, RunKey.NONE, Optional.empty(), Optional.empty(), new Operator() {}));
  }

  @AfterEach
  void close() throws IOException {
    listener.close();
  }

  private void assertEndsWith(Class<?> kind, String words) {
    assertThatThrownBy(() -> Daemons.await(host)).isInstanceOf(kind).hasMessageContaining(words);
  }

  @ParameterizedTest
  @CsvSource({
    "stormtrace-live 9.1.0/4, it runs version 9.1.0/4 of stormtrace",
    "SSH-2.0-OpenSSH, it is not an end of 'stormtrace live'"
  })
  void namesAServerOfAnotherKind(String greeting, String cause) throws IOException {
    try (Socket socket = listener.accept()) {
      socket.getOutputStream().write((greeting + "\n").getBytes(UTF_8));
      assertEndsWith(BadInputException.class, cause);
    }
  }

  /** Admits the host, and gives it the flow 1 for a second, with a schedule in hexadecimal. */
  private ControlLink setUp(String schedule) throws IOException {
    ControlLink link = new ControlLink(listener.accept());
    link.greet(
        () -> {
          link.send(new Challenge(UUID.randomUUID()));
          return link.receive();
        });
    link.send(new SchedulePart(HexFormat.of().parseHex(schedule)));
    link.send(
        new Setup(1, UUID.randomUUID(), LiveScheme.UNICAST, Matches.set(1), 0, 1_000_000, false));
    return link;
  }

  @ParameterizedTest
  @CsvSource({
    "000228, does not fit the run",
    "80808080010128, does not fit the run",
    "0600000000, does not fit the run",
    "0001c10b, above its limit of 1472"
  })
  void refusesAnotherFlowALaterTimeAGroupAndAHugePacket(String schedule, String cause)
      throws IOException {
    try (ControlLink link = setUp(schedule)) {
      assertEndsWith(NetworkFailure.class, cause);
    }
  }

  @Test
  @Full
  void namesBlockedUdpToBothEnds() throws IOException {
    try (DatagramSocket deaf = new DatagramSocket(listener.getLocalSocketAddress());
        ControlLink link = setUp("000128")) {
      assertEndsWith(BadInputException.class, "but UDP got no answer within 5 s");
      ControlMessage last = link.receive();
      while (last instanceof Alive) {
        last = link.receive();
      }
      assertThat(((Abort) last).reason()).contains("but UDP got no answer");
    }
  }
}
