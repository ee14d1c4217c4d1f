package org.stormtrace.live.client;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.util.BitSet;
import java.util.Optional;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Bye;
import org.stormtrace.live.control.ControlMessage.Done;
import org.stormtrace.live.control.ControlMessage.Finish;
import org.stormtrace.live.control.ControlMessage.Ready;
import org.stormtrace.live.control.ControlMessage.SchedulePart;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.ControlMessage.Start;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.control.RunKey;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.end.Pacer;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.Spool;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.traffic.excerpt.ClientList;

/** Plays some of a match's clients, by the schedule that the server sends. */
public final class ClientHost {
  static final long MAX_SCHEDULE_BYTES = 2_000_000_000L;

  private static final long MAX_START_WAIT_US = 60_000_000;

  /** What this host saw. The measurements are at the server. */
  public record Summary(int flows, boolean partial, long strays, Optional<Long> socketDrops) {}

  private final InetSocketAddress address;
  private final Optional<InetSocketAddress> forwarder;
  private final Operator operator;
  private final ServerLink server;
  private final Spool schedule;
  private boolean isPartial;

  private ClientHost(
      InetSocketAddress address,
      Optional<InetSocketAddress> forwarder,
      Operator operator,
      ServerLink server,
      Spool schedule) {
    this.address = address;
    this.forwarder = forwarder;
    this.operator = operator;
    this.server = server;
    this.schedule = schedule;
  }

  /** Joins a server with some clients, or with all, and returns when the run is over. */
  public static Summary run(
      InetSocketAddress address,
      RunKey key,
      Optional<ClientList> clients,
      Optional<InetSocketAddress> forwarder,
      Operator operator) {
    BitSet players = new BitSet();
    clients.ifPresent(list -> list.players().forEach(players::set));
    try (Spool schedule = new Spool();
        ServerLink server =
            ServerLink.join(
                address,
                key,
                players,
                () -> operator.announce("Joined, and waiting for the server to start."))) {
      try {
        return new ClientHost(address, forwarder, operator, server, schedule).run();
      } catch (BadInputException e) {
        server.send(new Abort(String.valueOf(e.getMessage())));
        throw e;
      }
    } catch (IOException e) {
      throw new NetworkFailure(
          "lost the server %s: %s".formatted(Endpoints.text(address), ControlLink.cause(e)));
    }
  }

  private Summary run() throws IOException {
    Setup setup = receiveSchedule();
    ScheduleNeeds needs = ScheduleNeeds.of(schedule, setup);
    warnOfForwarder(setup.scheme());
    try (UdpSockets udp = new UdpSockets();
        LogUpload logs = new LogUpload(server)) {
      ClientSockets sockets = new ClientSockets(udp, logs.received, setup, address, forwarder);
      try {
        sockets.open(server.localAddress(), needs);
      } catch (IOException e) {
        throw new BadInputException(
            "cannot open UDP sockets for %s: %s".formatted(Endpoints.text(address), e.getMessage()),
            e);
      }
      if (!setup.logsAfter()) {
        logs.sendDuringRun(setup.token());
      }
      server.watchDatagrams(udp);
      server.send(new Ready());
      long zeroUs = ControlLink.expect(Start.class, next()).zeroUs();
      if (Math.abs(zeroUs + setup.fromUs() - HostClock.nowUs()) > MAX_START_WAIT_US) {
        throw new ProtocolException("its start is not within a minute of now");
      }
      boolean wasInterrupted = play(setup, zeroUs, sockets, logs);
      for (long endUs = HostClock.nowUs() + UdpSockets.MAX_DELAY_US;
          !wasInterrupted && !udp.isQuiet() && HostClock.nowUs() < endUs; ) {
        HostClock.pauseMs(20);
      }
      logs.finish();
      SocketCounts counts = udp.counts();
      server.send(new Done(wasInterrupted, counts, sockets.nacks()));
      awaitBye();
      return new Summary(setup.flows().cardinality(), isPartial, counts.strays(), counts.drops());
    }
  }

  private Setup receiveSchedule() throws IOException {
    ControlMessage message = next();
    for (; message instanceof SchedulePart part; message = next()) {
      if (schedule.bytes() + part.bytes().length > MAX_SCHEDULE_BYTES) {
        throw new BadInputException(
            "this host's schedule is above the limit of "
                + Words.megabytes((double) MAX_SCHEDULE_BYTES)
                + "; play fewer clients or a shorter stretch");
      }
      schedule.append(part.bytes());
    }
    return ControlLink.expect(Setup.class, message);
  }

  private void warnOfForwarder(LiveScheme scheme) {
    if (scheme != LiveScheme.NDN && forwarder.isPresent()) {
      operator.tell("Warning: the forwarder has no effect in the scheme " + Names.of(scheme));
    } else if (scheme == LiveScheme.NDN && forwarder.isEmpty()) {
      operator.tell(
          "Note: without a forwarder, each client asks the server itself, so no Data is shared.");
    }
  }

  /** Sends until both ends have finished, or one stops early. True if this one did. */
  private boolean play(Setup setup, long zeroUs, ClientSockets sockets, LogUpload logs)
      throws IOException {
    try (Pacer pacer =
            new Pacer(new StepReader(schedule.read(), setup.fromUs()), zeroUs, sockets, logs.sent);
        Operator.Stage stage = operator.begin("Playing")) {
      for (boolean hasServerFinished = false;
          !isPartial && !(hasServerFinished && pacer.isDone()); ) {
        if (operator.wantsToStop()) {
          isPartial = true;
          return true;
        }
        Optional<ControlMessage> message = server.poll();
        if (message.isPresent()) {
          isPartial = ControlLink.expect(Finish.class, message.get()).isEarly();
          hasServerFinished = true;
        }
        logs.passOn();
        stage.reached(HostClock.nowUs() - zeroUs - setup.fromUs(), setup.toUs() - setup.fromUs());
      }
      return false;
    }
  }

  /**
   * The server still probes the clock, and closing first could discard logs that it has not yet
   * read.
   */
  private void awaitBye() throws IOException {
    long endUs = HostClock.nowUs() + MAX_START_WAIT_US;
    while (HostClock.nowUs() < endUs && server.poll().filter(Bye.class::isInstance).isEmpty()) {
      // A Finish may have crossed this host's Done.
    }
  }

  private ControlMessage next() throws IOException {
    while (!operator.wantsToStop()) {
      Optional<ControlMessage> message = server.poll();
      if (message.isPresent()) {
        return message.get();
      }
    }
    throw NetworkFailure.stoppedEarly();
  }
}
