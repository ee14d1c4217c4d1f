package org.stormtrace.live.server;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Words;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Attach;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.Join;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.traffic.excerpt.ClientList;

/** Admits client hosts, and turns away all others with the reason. */
final class Lobby implements AutoCloseable {
  /** A further connection is closed at once. */
  private static final int MAX_HANDSHAKES = 64;

  private static final int MAX_COMPLAINTS = 100;
  private static final long WRONG_KEY_PAUSE_MS = 500;

  private final ServerSocket listener;
  private final ServerSettings settings;
  private final int players;
  private final boolean needsOneSource;
  private final Operator operator;
  private final Semaphore handshakes = new Semaphore(MAX_HANDSHAKES);
  private final Set<String> complaints = new HashSet<>();
  private final List<RemoteHost> hosts = new ArrayList<>();
  private boolean isFull;

  /** With {@code needsOneSource}, all hosts must reach the server at one address. */
  Lobby(
      ServerSocket listener,
      ServerSettings settings,
      int players,
      boolean needsOneSource,
      Operator operator) {
    this.listener = listener;
    this.settings = settings;
    this.players = players;
    this.needsOneSource = needsOneSource;
    this.operator = operator;
    CompletableFuture<Void> unused = Daemons.start("live lobby", this::acceptAll);
  }

  private void acceptAll() throws IOException {
    while (!listener.isClosed()) {
      Socket socket = listener.accept();
      if (handshakes.tryAcquire()) {
        CompletableFuture<Void> unused = Daemons.start("live host", () -> admit(socket).run());
      } else {
        Daemons.discard(socket);
      }
    }
  }

  /** Gives what is then to be done with a connection. */
  private Daemons.Task admit(Socket socket) {
    try {
      ControlLink link = new ControlLink(socket);
      UUID nonce = UUID.randomUUID();
      ControlMessage first =
          link.greet(
              () -> {
                link.send(new Challenge(nonce));
                return link.receive();
              });
      if (first instanceof Attach attach) {
        RemoteHost owner =
            seated().stream()
                .filter(host -> host.attach(link, attach.token()))
                .findFirst()
                .orElseThrow(ControlLink::outOfTurn);
        return () -> owner.listenForLogs(link);
      }
      return admit(link, nonce, ControlLink.expect(Join.class, first))::listen;
    } catch (IOException e) {
      complain(
          "Turned away %s: %s"
              .formatted(socket.getInetAddress().getHostAddress(), ControlLink.cause(e)));
      return socket::close;
    } finally {
      handshakes.release();
    }
  }

  private RemoteHost admit(ControlLink link, UUID nonce, Join join) throws ProtocolException {
    try {
      if (!settings.key().admits(nonce, join.proof())) {
        HostClock.pauseMs(WRONG_KEY_PAUSE_MS);
        throw new BadInputException(
            "the key is wrong or missing; give the key that the server printed or was given");
      }
      return seat(link, join);
    } catch (BadInputException refusal) {
      link.trySend(new Abort(String.valueOf(refusal.getMessage())));
      throw new ProtocolException(refusal.getMessage());
    }
  }

  private synchronized RemoteHost seat(ControlLink link, Join join) {
    BitSet clients = join.clients();
    if (clients.isEmpty()) {
      clients.set(0, players);
    }
    checkSeat(link, clients);
    RemoteHost host =
        new RemoteHost(link, clients, join.clock().equals(HostClock.IDENTITY), this::unseat);
    hosts.add(host);
    isFull = hosts.size() == settings.hosts();
    operator.announce(
        "Joined, as %s of %s: %s".formatted(hosts.size(), settings.hosts(), host.described()));
    return host;
  }

  private void checkSeat(ControlLink link, BitSet clients) {
    if (isFull) {
      throw new BadInputException(
          "the server already has the %s that it waited for"
              .formatted(Words.count(settings.hosts(), "host")));
    }
    if (clients.length() > players) {
      throw new BadInputException(
          "the match has no client %s, only 0 to %s".formatted(clients.length() - 1, players - 1));
    }
    if (players - clients.cardinality() < settings.hosts() - 1) {
      throw new BadInputException(
          "the server waits for %s hosts, so this host must leave some clients to the others"
              .formatted(settings.hosts()));
    }
    for (RemoteHost other : hosts) {
      if (other.clients.intersects(clients)) {
        throw new BadInputException(
            "another host has the clients " + ClientList.of(other.clients) + "; choose others");
      }
      if (needsOneSource && !other.link.local().equals(link.local())) {
        throw new BadInputException(
            "a group has one source, so join at "
                + Endpoints.text(other.link.local())
                + ", as another host did");
      }
    }
  }

  /** A host that goes before the last has come gives up its place. */
  private synchronized void unseat(RemoteHost host) {
    if (!isFull) {
      hosts.remove(host);
      host.close();
      operator.announce("Left: " + host.described());
    }
  }

  private synchronized void complain(String line) {
    if (complaints.size() < MAX_COMPLAINTS && complaints.add(line)) {
      operator.tell(line);
    }
  }

  /** Waits for all hosts, and gives them in the order of their clients. */
  List<RemoteHost> await() {
    long endUs = HostClock.nowUs() + settings.waitS() * 1_000_000;
    while (!isFull()) {
      if (operator.wantsToStop()) {
        throw NetworkFailure.stoppedEarly();
      }
      if (HostClock.nowUs() > endUs) {
        throw new NetworkFailure(
            "only %s of %s joined within %s"
                .formatted(
                    seated().size(),
                    Words.count(settings.hosts(), "host"),
                    Words.duration(settings.waitS())));
      }
      HostClock.pauseMs(20);
    }
    return seated();
  }

  private synchronized boolean isFull() {
    return isFull;
  }

  synchronized List<RemoteHost> seated() {
    return hosts.stream()
        .sorted(Comparator.comparingInt(host -> host.clients.nextSetBit(0)))
        .toList();
  }

  @Override
  public synchronized void close() {
    isFull = true;
    Daemons.discard(listener);
    hosts.forEach(RemoteHost::close);
  }
}
