package org.stormtrace.live.server;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.stormtrace.base.BadInputException;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.measure.EndFiles;
import org.stormtrace.live.measure.RunLogs;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.schedule.Planner;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.Spool;
import org.stormtrace.live.wire.Endpoints;
import org.stormtrace.traffic.MatchTrace;

/**
 * Serves one run: it admits the hosts, gives each its schedule, and plays. Its logs last until it
 * is closed.
 */
public final class LiveServer implements AutoCloseable {
  /** Hosts have this long to check their schedules and to greet. */
  private static final int SETUP_S = 120;

  private final ServerPort port;
  private final ServerSettings server;
  private final MatchTrace match;
  private final LiveSettings settings;
  private final PlayedFlows flows;
  private final Operator operator;
  private final EndFiles files = new EndFiles();
  private final Lobby lobby;

  /** Begins to admit hosts at once. */
  public LiveServer(
      ServerPort port,
      ServerSettings server,
      MatchTrace match,
      LiveSettings settings,
      Operator operator) {
    this.port = port;
    this.server = server;
    this.match = match;
    this.settings = settings;
    this.operator = operator;
    flows = new PlayedFlows(match, settings);
    lobby =
        new Lobby(
            port.listener,
            server,
            flows.players(),
            settings.scheme() == LiveScheme.MULTICAST,
            operator);
  }

  public RunLogs run() {
    try {
      List<RemoteHost> hosts = lobby.await();
      Assignment assignment =
          new Assignment(flows, hosts.stream().map(host -> host.clients).toList());
      plan(hosts, assignment);
      ServerSockets sockets = setUp(hosts, assignment);
      return new Playback(settings, hosts, files, port.udp, sockets, operator).run(assignment);
    } catch (IOException e) {
      throw aborted(
          new BadInputException(
              Endpoints.text(port.address()) + ": cannot serve: " + e.getMessage(), e));
    } catch (BadInputException | NetworkFailure e) {
      throw aborted(e);
    }
  }

  private RuntimeException aborted(RuntimeException cause) {
    lobby
        .seated()
        .forEach(host -> host.link.trySend(new Abort("the server gave up: " + cause.getMessage())));
    return cause;
  }

  private void plan(List<RemoteHost> hosts, Assignment assignment) throws IOException {
    try (Operator.Stage stage = operator.begin("Planning")) {
      List<Spool> schedules = hosts.stream().map(host -> host.files.schedule()).toList();
      Planner.plan(
          match,
          settings,
          assignment,
          files.schedule(),
          schedules,
          timeUs -> {
            checkGoingOn(hosts);
            stage.reached(timeUs, settings.toUs());
          });
    }
    try (Operator.Stage stage = operator.begin("Sending the schedules")) {
      long wholeBytes = hosts.stream().mapToLong(host -> host.files.schedule().bytes()).sum();
      AtomicLong sentBytes = new AtomicLong();
      for (RemoteHost host : hosts) {
        host.sendSchedule(
            bytes -> {
              checkGoingOn(hosts);
              stage.reached(sentBytes.addAndGet(bytes), wholeBytes);
            });
      }
    }
  }

  private ServerSockets setUp(List<RemoteHost> hosts, Assignment assignment) throws IOException {
    ServerSockets sockets =
        new ServerSockets(settings.scheme(), hosts, assignment, server.forwarders());
    for (DatagramChannel channel :
        port.socketsAt(hosts.stream().map(host -> host.link.local()).collect(Collectors.toSet()))) {
      if (settings.scheme() == LiveScheme.MULTICAST) {
        channel.setOption(
            StandardSocketOptions.IP_MULTICAST_IF,
            Endpoints.interfaceOf(channel.socket().getLocalAddress()));
        channel.setOption(StandardSocketOptions.IP_MULTICAST_TTL, settings.hopLimit());
      }
      port.udp.listen(channel, sockets.handlerOf(channel));
    }
    for (int number = 0; number < hosts.size(); number++) {
      RemoteHost host = hosts.get(number);
      host.link.trySend(
          new Setup(
              sockets.run.tag(),
              host.token,
              settings.scheme(),
              assignment.flowsOf(number),
              settings.fromUs(),
              settings.toUs(),
              settings.logsAfter()));
    }
    await(hosts, RemoteHost::isReady);
    hosts.forEach(RemoteHost::startProbing);
    await(hosts, RemoteHost::hasProbed);
    return sockets;
  }

  private void await(List<RemoteHost> hosts, Predicate<RemoteHost> condition) {
    long endUs = HostClock.nowUs() + SETUP_S * 1_000_000L;
    for (RemoteHost host : hosts) {
      while (!condition.test(host)) {
        if (HostClock.nowUs() > endUs) {
          host.lose("it was not ready within " + SETUP_S + " s");
        }
        checkGoingOn(hosts);
        HostClock.pauseMs(5);
      }
    }
    checkGoingOn(hosts);
  }

  private void checkGoingOn(List<RemoteHost> hosts) {
    if (operator.wantsToStop()) {
      throw NetworkFailure.stoppedEarly();
    }
    for (RemoteHost host : hosts) {
      if (host.loss().isPresent()) {
        throw new BadInputException(host.described() + " could not start: " + host.loss().get());
      }
    }
  }

  @Override
  public void close() {
    lobby.close();
    files.close();
  }
}
