package org.stormtrace.live.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.live.Matches;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.Join;
import org.stormtrace.live.control.ControlMessage.Probe;
import org.stormtrace.live.control.ControlMessage.Reading;
import org.stormtrace.live.control.ControlMessage.Ready;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.ControlMessage.Start;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.live.run.LiveRun;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.live.wire.NdnPacket;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** A real server on loopback, and a host that is played by hand. */
class ServerSafetyTest {
  private static final RunKey KEY = RunKey.of("secret");

  @TempDir Path folder;
  private final List<Closeable> sockets = new ArrayList<>();
  private volatile boolean isStopped;
  private CompletableFuture<Void> serving;
  private InetSocketAddress address;
  private volatile LiveFile result;

  private void serve(LiveScheme scheme, int hosts) {
    Operator operator =
        new Operator() {
          @Override
          public boolean wantsToStop() {
            return isStopped;
          }
        };
    CompletableFuture<InetSocketAddress> listening = new CompletableFuture<>();
    LiveRun run =
        new LiveRun(Matches.BRIEF, Matches.settings(scheme, 0, 15), folder.resolve("live"), false);
    serving =
        Daemons.start(
            "server",
            () ->
                result =
                    run.serve(
                            new ServerSettings(
                                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                                KEY,
                                hosts,
                                60,
                                Set.of()),
                            operator,
                            listening::complete)
                        .file());
    address = listening.orTimeout(60, TimeUnit.SECONDS).join();
  }

  @AfterEach
  void stop() {
    isStopped = true;
    sockets.forEach(Daemons::discard);
    serving.exceptionally(stopped -> null).join();
  }

  private ControlLink join(RunKey key, int... clients) throws IOException {
    ControlLink link =
        new ControlLink(new Socket(InetAddress.getLoopbackAddress(), address.getPort()));
    sockets.add(link);
    UUID nonce = link.greet(() -> await(link, Challenge.class)).nonce();
    link.send(new Join(key.proof(nonce), HostClock.IDENTITY, Matches.set(clients)));
    return link;
  }

  private static <M> M await(ControlLink link, Class<M> kind) throws IOException {
    for (int count = 0; count < 1000; count++) {
      ControlMessage message = link.receive();
      if (kind.isInstance(message)) {
        return kind.cast(message);
      }
      if (message instanceof Probe) {
        link.send(new Reading(HostClock.nowUs()));
      }
    }
    throw new AssertionError("no " + kind);
  }

  private DatagramChannel socketAt(String host) throws IOException {
    DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
    sockets.add(channel);
    try {
      channel.bind(new InetSocketAddress(host, 0));
    } catch (BindException e) {
      Outside.require(false, "loopback lacks the address " + host);
    }
    channel.configureBlocking(false);
    return channel;
  }

  private static int awaitDatagram(DatagramChannel channel) throws IOException {
    ByteBuffer datagram = ByteBuffer.allocate(2000);
    for (int tries = 0; channel.receive(datagram) == null; tries++) {
      assertThat(tries).isLessThan(6000);
      HostClock.pauseMs(5);
    }
    return datagram.position();
  }

  private static void assertGotNothing(DatagramChannel channel) throws IOException {
    assertThat(channel.receive(ByteBuffer.allocate(2000))).isNull();
  }

  @ParameterizedTest
  @EnumSource(names = {"UNICAST", "NDN"})
  void aDatagramWithoutTheTokenOrFromAnotherHostMakesTheServerSendNothing(LiveScheme scheme)
      throws IOException {
    serve(scheme, 1);
    DatagramChannel withoutToken = socketAt("127.0.0.1");
    DatagramChannel otherHost = socketAt("127.0.0.2");
    DatagramChannel own = socketAt("127.0.0.1");
    ControlLink link = join(KEY, 0, 4);
    Setup setup = await(link, Setup.class);
    Datagrams run = new Datagrams(setup.tag());

    // Player 0 is never greeted in the right way. Player 1 is not this host's.
    withoutToken.send(
        run.hello(new Datagrams.Hello(UUID.randomUUID(), 0, Datagrams.NO_VIEW)), address);
    withoutToken.send(run.hello(new Datagrams.Hello(setup.token(), 1, Datagrams.NO_VIEW)), address);
    withoutToken.send(run.packet(Datagrams.newBuffer(), 0, 40), address);
    withoutToken.send(NdnPacket.interest(NdnPacket.HELLO_VIEW, 1), address);
    withoutToken.send(ByteBuffer.allocate(3), address);
    otherHost.send(run.hello(new Datagrams.Hello(setup.token(), 0, Datagrams.NO_VIEW)), address);
    own.send(run.hello(new Datagrams.Hello(setup.token(), 4, Datagrams.NO_VIEW)), address);
    assertThat(awaitDatagram(own)).as("an answer is shorter than its hello").isLessThan(32);
    otherHost.send(NdnPacket.interest(NdnPacket.HELLO_VIEW, 1), address);
    otherHost.send(NdnPacket.interest(4, 5), address);
    link.send(new Ready());
    await(link, Start.class);
    if (scheme == LiveScheme.NDN) {
      own.send(NdnPacket.interest(4, 5), address);
    }
    awaitDatagram(own);
    link.close();
    serving.join();

    assertGotNothing(withoutToken);
    assertGotNothing(otherHost);
    assertThat(result.server().strays()).isEqualTo(8);
    // The server stopped when the control connection closed.
    assertThat(result.partial()).isTrue();
    assertThat(result.server().lateness().packets()).isLessThan(200);
    assertThat(result.warnings())
        .anyMatch(warning -> warning.contains("the host with clients 0,4 vanished"));
  }

  @Test
  @Full
  void aHostThatGoesSilentIsSentNoMore() throws IOException {
    serve(LiveScheme.UNICAST, 1);
    DatagramChannel own = socketAt("127.0.0.1");
    greetAndStart(join(KEY, 4), own);
    serving.join();

    assertThat(result.warnings())
        .anyMatch(warning -> warning.contains("vanished: it was silent for 10 s"));
    // The player has about 20 packets a second, and the match lasts 15 s.
    assertThat(result.server().lateness().packets()).isBetween(1L, 270L);
  }

  @Test
  void hostsThatDoNotFitAreToldWhyAndTheServerWaitsOn() throws IOException {
    serve(LiveScheme.UNICAST, 2);
    await(join(KEY, 0, 1), Probe.class);

    assertThat(await(join(RunKey.of("guess"), 2), Abort.class).reason())
        .contains("the key is wrong");
    assertThat(await(join(KEY, 1, 2), Abort.class).reason())
        .contains("another host has the clients 0-1");
    assertThat(await(join(KEY, 5), Abort.class).reason()).contains("no client 5, only 0 to 4");
    assertThat(await(join(KEY), Abort.class).reason()).contains("must leave some clients");
    assertThat(await(join(KEY, 2), Setup.class).flows()).isEqualTo(Matches.set(2));
    assertThat(await(join(KEY, 3), Abort.class).reason()).contains("already has the 2 hosts");
  }

  @Test
  void aResultGoesBesideAFolderThatWasTakenDuringTheRun() throws IOException {
    serve(LiveScheme.UNICAST, 1);
    ControlLink link = join(KEY, 4);
    DatagramChannel own = socketAt("127.0.0.1");
    greetAndStart(link, own);
    awaitDatagram(own);
    Path mine =
        Files.writeString(
            Files.createDirectory(folder.resolve("live")).resolve("latency.csv"), "mine");
    link.close();
    serving.join();

    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("live-" + ProcessHandle.current().pid()).resolve("live.json"))
        .exists();
  }

  private void greetAndStart(ControlLink link, DatagramChannel socket) throws IOException {
    Setup setup = await(link, Setup.class);
    socket.send(
        new Datagrams(setup.tag()).hello(new Datagrams.Hello(setup.token(), 4, Datagrams.NO_VIEW)),
        address);
    awaitDatagram(socket);
    link.send(new Ready());
    await(link, Start.class);
  }
}
