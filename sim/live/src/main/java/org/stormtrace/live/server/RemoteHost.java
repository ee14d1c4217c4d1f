package org.stormtrace.live.server;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.util.BitSet;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Alive;
import org.stormtrace.live.control.ControlMessage.Done;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.control.ControlMessage.Probe;
import org.stormtrace.live.control.ControlMessage.Reading;
import org.stormtrace.live.control.ControlMessage.Ready;
import org.stormtrace.live.control.ControlMessage.SchedulePart;
import org.stormtrace.live.control.ControlMessage.Start;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.measure.ClockProbes;
import org.stormtrace.live.measure.EndFiles;
import org.stormtrace.live.measure.EndRecord;
import org.stormtrace.traffic.excerpt.ClientList;

/** An admitted client host, as the server knows it. A thread of its own takes its messages. */
final class RemoteHost implements AutoCloseable {
  private static final int BURST_PROBES = 32;
  private static final long BURST_US = 2_000_000;
  private static final int PART_BYTES = 1 << 15;

  final UUID token = UUID.randomUUID();
  final BitSet clients;
  final ControlLink link;
  final EndFiles files = new EndFiles();
  final HostLogs logs = new HostLogs(files);

  private final ClockProbes clock;
  private final Queue<Long> probesSentUs = new ConcurrentLinkedQueue<>();

  private final Consumer<RemoteHost> whenLost;
  private long zeroUs;

  private volatile int burstLeft;
  private volatile long burstEndUs;
  private volatile long lastDatagramUs = Long.MIN_VALUE;
  private volatile boolean hasStarted;
  private @Nullable ControlLink logLink;
  private volatile boolean isReady;
  private volatile @Nullable Done done;
  private volatile @Nullable String loss;

  RemoteHost(
      ControlLink link, BitSet clients, boolean isOnThisMachine, Consumer<RemoteHost> whenLost) {
    this.link = link;
    this.clients = clients;
    this.clock = new ClockProbes(isOnThisMachine);
    this.whenLost = whenLost;
    link.watchDatagrams(() -> lastDatagramUs);
  }

  /** Takes the host's messages on this thread, until its connection ends. */
  void listen() {
    link.startHeartbeat(this::probe);
    try {
      while (true) {
        take(link.receive());
      }
    } catch (IOException e) {
      lose(ControlLink.cause(e));
    } catch (BadInputException e) {
      lose(String.valueOf(e.getMessage()));
    }
    whenLost.accept(this);
  }

  private void take(ControlMessage message) throws IOException {
    if (message instanceof Reading reading) {
      takeReading(reading.nowUs(), HostClock.nowUs());
    } else if (message instanceof Logs part) {
      logs.take(part);
    } else if (message instanceof Ready) {
      isReady = true;
    } else if (message instanceof Done last && hasStarted) {
      done = last;
    } else if (message instanceof Abort abort) {
      throw new BadInputException(abort.reason());
    } else if (!(message instanceof Alive)) {
      throw ControlLink.outOfTurn();
    }
  }

  private void takeReading(long hostUs, long receivedUs) throws IOException {
    Long sentUs = probesSentUs.poll();
    if (sentUs == null) {
      throw ControlLink.outOfTurn();
    }
    clock.add(sentUs, hostUs, receivedUs);
    burstLeft = receivedUs < burstEndUs ? burstLeft - 1 : 0;
    if (burstLeft > 0) {
      probe();
    }
  }

  /** Whether this connection is the host's one connection for logs, which it then becomes. */
  synchronized boolean attach(ControlLink further, UUID proof) {
    boolean isOwn =
        logLink == null
            && isPresent()
            && proof.equals(token)
            && further.remote().getAddress().equals(address());
    logLink = isOwn ? further : logLink;
    return isOwn;
  }

  /**
   * Takes logs on this thread. If that connection fails, the rest comes over the control
   * connection.
   */
  void listenForLogs(ControlLink further) throws IOException {
    try (further) {
      further.watchDatagrams(() -> lastDatagramUs);
      while (isPresent()) {
        logs.take(ControlLink.expect(Logs.class, further.receive()));
      }
    }
  }

  void heard(long datagramUs) {
    lastDatagramUs = datagramUs;
  }

  private void probe() {
    synchronized (probesSentUs) {
      probesSentUs.add(HostClock.nowUs());
      link.trySend(new Probe(logs.parts()));
    }
  }

  /** Probes the clock many times in a row, or for two seconds on a slow path. */
  void startProbing() {
    burstEndUs = HostClock.nowUs() + BURST_US;
    burstLeft = BURST_PROBES;
    probe();
  }

  boolean hasProbed() {
    return burstLeft <= 0 || loss != null;
  }

  /** {@code afterPart} hears the bytes of each part, and may throw to stop. */
  void sendSchedule(IntConsumer afterPart) throws IOException {
    InputStream schedule = files.schedule().read();
    while (schedule.available() > 0) {
      byte[] part = schedule.readNBytes(PART_BYTES);
      link.trySend(new SchedulePart(part));
      afterPart.accept(part.length);
    }
  }

  /** {@code serverZeroUs} is when match time is 0 on the server's clock. */
  void start(long serverZeroUs, long maxLogBytes) {

    zeroUs = serverZeroUs + clock.fixStart(BURST_PROBES);
    logs.open(zeroUs, maxLogBytes);
    hasStarted = true;
    link.trySend(new Start(zeroUs));
  }

  long roundTripUs() {
    return clock.lastRoundTripUs();
  }

  /** Gives up on the host. The first cause is kept. */
  synchronized void lose(String cause) {
    loss = loss == null ? cause : loss;
    link.close();
  }

  /** Why the connection ended, if it has. */
  Optional<String> loss() {
    return Optional.ofNullable(loss);
  }

  /** Whether the server may send to this host. */
  boolean isPresent() {
    return loss == null && done == null;
  }

  boolean isReady() {
    return isReady;
  }

  InetAddress address() {
    return link.remote().getAddress();
  }

  /** For the terminal. A result holds no address. */
  String described() {
    return "the host " + address().getHostAddress() + " with clients " + ClientList.of(clients);
  }

  /** Why this host's logs end before the run's, if they do. */
  Optional<String> earlyEnd() {
    Done last = done;
    return last == null
        ? loss().map(cause -> "vanished: " + cause)
        : Optional.of("was stopped").filter(unused -> last.wasInterrupted());
  }

  /** Call it once the host is no longer present. {@code endUs} is on the server's clock. */
  EndRecord record(long serverZeroUs, long endUs) {
    Optional<Done> last = Optional.ofNullable(done);
    long loggedUntilUs = logs.close();
    long untilUs =
        earlyEnd().isPresent()
            ? Math.min(endUs, clock.fit(endUs).onServerUs(loggedUntilUs))
            : endUs;
    return new EndRecord(
        files,
        zeroUs,
        clock.fit(untilUs),
        earlyEnd().map(unused -> untilUs - serverZeroUs),
        last.map(Done::sockets).orElse(SocketCounts.UNKNOWN),
        last.map(Done::nacks).orElse(0L));
  }

  @Override
  public synchronized void close() {
    link.close();
    Optional.ofNullable(logLink).ifPresent(ControlLink::close);
    files.close();
  }
}
