package org.stormtrace.live.client;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.BitSet;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.stormtrace.base.BadInputException;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Alive;
import org.stormtrace.live.control.ControlMessage.Attach;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.Join;
import org.stormtrace.live.control.ControlMessage.Probe;
import org.stormtrace.live.control.ControlMessage.Reading;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.wire.Endpoints;

/**
 * A host's control connection. It answers probes by itself, and queues the server's other messages.
 */
final class ServerLink implements AutoCloseable {
  private static final int QUEUED_MESSAGES = 8;

  /** Longer than the time between the server's probes, whose answers then serve as heartbeats. */
  private static final int IDLE_MS = 2500;

  private final ControlLink link;
  private final BlockingQueue<ControlMessage> inbox = new ArrayBlockingQueue<>(QUEUED_MESSAGES);
  private final CompletableFuture<Void> reader;
  private volatile boolean isClosed;

  private volatile int storedLogParts;

  private ServerLink(ControlLink link, Runnable whenAdmitted) {
    this.link = link;
    reader = Daemons.start("live control", () -> read(whenAdmitted));
    link.startHeartbeat(
        () -> {
          if (link.idleMs() > IDLE_MS) {
            link.send(new Alive());
          }
        });
  }

  /** Connects, and asks for some clients, or for all if the set is empty. */
  static ServerLink join(
      InetSocketAddress server, RunKey key, BitSet clients, Runnable whenAdmitted) {
    return new ServerLink(
        connect(server, nonce -> new Join(key.proof(nonce), HostClock.IDENTITY, clients)),
        whenAdmitted);
  }

  /** A further connection, for logs. */
  ControlLink attach(UUID token) {
    return connect(link.remote(), nonce -> new Attach(token));
  }

  private static ControlLink connect(
      InetSocketAddress server, Function<UUID, ControlMessage> answer) {
    Socket socket = new Socket(Proxy.NO_PROXY);
    try {
      socket.connect(server, 1000 * ControlLink.HANDSHAKE_S);
    } catch (IOException e) {
      Daemons.discard(socket);
      String cause =
          e instanceof SocketTimeoutException
              ? "no answer within " + ControlLink.HANDSHAKE_S + " s"
              : e.getMessage();
      throw new BadInputException(
          "%s: cannot connect: %s; check that 'live serve' listens there, and that no firewall blocks TCP"
              .formatted(Endpoints.text(server), cause),
          e);
    }
    try {
      ControlLink link = new ControlLink(socket);
      Challenge challenge = link.greet(() -> ControlLink.expect(Challenge.class, link.receive()));
      link.send(answer.apply(challenge.nonce()));
      return link;
    } catch (IOException e) {
      Daemons.discard(socket);
      throw new BadInputException(
          "%s: cannot join: %s".formatted(Endpoints.text(server), ControlLink.cause(e)), e);
    }
  }

  private void read(Runnable whenAdmitted) throws IOException {
    for (boolean isFirst = true; !isClosed; isFirst = false) {
      ControlMessage message = link.receive();
      if (isFirst && !(message instanceof Abort)) {
        whenAdmitted.run();
      }
      if (message instanceof Probe probe) {
        link.trySend(new Reading(HostClock.nowUs()));
        storedLogParts = probe.logParts();
      } else {
        while (!isClosed && !inbox.offer(message)) {
          HostClock.pauseMs(1);
        }
      }
    }
  }

  /**
   * The next message, if one comes within a moment. An {@link Abort} and a broken connection are
   * thrown.
   */
  Optional<ControlMessage> poll() throws IOException {
    boolean isBroken = reader.isDone();
    ControlMessage message;
    try {
      message = inbox.poll(isBroken ? 0 : 50, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    if (message instanceof Abort abort) {
      throw new BadInputException(Endpoints.text(link.remote()) + ": " + abort.reason());
    }
    if (message == null && isBroken) {
      try {
        Daemons.await(reader);
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
    }
    return Optional.ofNullable(message);
  }

  /** A broken connection is reported by {@link #poll}, after the server's last words. */
  void send(ControlMessage message) {
    link.trySend(message);
  }

  /** How many parts of the logs the server is known to have. */
  int storedLogParts() {
    return storedLogParts;
  }

  void watchDatagrams(UdpSockets udp) {
    link.watchDatagrams(udp::lastAcceptedUs);
  }

  InetAddress localAddress() {
    return link.local().getAddress();
  }

  @Override
  public void close() {
    isClosed = true;
    link.close();
  }
}
