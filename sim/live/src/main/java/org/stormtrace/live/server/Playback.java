package org.stormtrace.live.server;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.stormtrace.live.control.ControlMessage.Bye;
import org.stormtrace.live.control.ControlMessage.Finish;
import org.stormtrace.live.control.NetworkFailure;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.end.Pacer;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.measure.ClockFit;
import org.stormtrace.live.measure.EndFiles;
import org.stormtrace.live.measure.EndRecord;
import org.stormtrace.live.measure.RunLogs;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.traffic.excerpt.ClientList;

/** The server's part from the start of the traffic until every host's logs are in. */
final class Playback {
  /**
   * The traffic starts this long, plus the longest round trip, after the hosts are told to start.
   */
  private static final long START_LEAD_US = 500_000;

  private static final long MAX_ROUND_TRIP_US = 10_000_000;

  /** After the traffic, a host has this long to send more of its logs. */
  private static final long LOG_PATIENCE_US = 30_000_000;

  private static final long POLL_MS = 50;

  private final LiveSettings settings;
  private final List<RemoteHost> hosts;
  private final EndFiles files;
  private final UdpSockets udp;
  private final ServerSockets sockets;
  private final Operator operator;
  private final SendLog sent = new SendLog();
  private final Set<RemoteHost> gone = new HashSet<>();
  private final long zeroUs;

  Playback(
      LiveSettings settings,
      List<RemoteHost> hosts,
      EndFiles files,
      UdpSockets udp,
      ServerSockets sockets,
      Operator operator) {
    this.settings = settings;
    this.hosts = hosts;
    this.files = files;
    this.udp = udp;
    this.sockets = sockets;
    this.operator = operator;
    long roundTripUs =
        Math.min(
            MAX_ROUND_TRIP_US,
            hosts.stream().mapToLong(RemoteHost::roundTripUs).max().orElseThrow());
    zeroUs =
        HostClock.nowUs() + START_LEAD_US + roundTripUs + settings.leadUs() - settings.fromUs();
  }

  RunLogs run(Assignment assignment) {
    SocketCounts before = udp.counts();
    // An entry of a log is a few times as long as its step at most, and a network may duplicate.
    hosts.forEach(
        host ->
            host.start(
                zeroUs,
                20 * (host.files.schedule().bytes() + files.schedule().bytes()) + (1 << 20)));
    boolean isEarly = !play();
    long endUs = Math.max(settings.fromUs(), Math.min(settings.toUs(), HostClock.nowUs() - zeroUs));
    if (endUs == settings.fromUs()) {
      throw NetworkFailure.stoppedEarly();
    }
    List<String> faults = new ArrayList<>();
    if (isEarly && operator.wantsToStop()) {
      faults.add("the server was stopped");
    }
    hosts.forEach(host -> host.link.trySend(new Finish(isEarly)));
    collectLogs();
    for (RemoteHost host : hosts) {
      host.earlyEnd()
          .ifPresent(
              cause ->
                  faults.add("the host with clients " + ClientList.of(host.clients) + " " + cause));
    }
    EndRecord own =
        new EndRecord(
            files,
            zeroUs,
            ClockFit.SHARED,
            Optional.empty(),
            udp.counts().withDropsSince(before),
            0);
    List<EndRecord> ofHosts =
        hosts.stream().map(host -> host.record(zeroUs, zeroUs + endUs)).toList();
    long loggedUntilUs =
        ofHosts.stream().mapToLong(host -> host.cutOffUs().orElse(endUs)).max().orElseThrow();
    return new RunLogs(
        settings, assignment, own, ofHosts, Math.max(settings.fromUs(), loggedUntilUs), faults);
  }

  /** False if the stretch was not played to its end. */
  private boolean play() {
    try (Pacer pacer =
            new Pacer(
                new StepReader(files.schedule().read(), settings.fromUs()), zeroUs, sockets, sent);
        Operator.Stage stage = operator.begin("Playing")) {
      while (!pacer.isDone() || HostClock.nowUs() < zeroUs + settings.toUs()) {
        if (operator.wantsToStop() || hosts.stream().noneMatch(RemoteHost::isPresent)) {
          return false;
        }
        poll();
        stage.reached(
            HostClock.nowUs() - zeroUs - settings.fromUs(), settings.toUs() - settings.fromUs());
      }
      return true;
    }
  }

  private void collectLogs() {
    long loggedBytes = -1;
    long giveUpUs = 0;
    while (hosts.stream().anyMatch(RemoteHost::isPresent)) {
      long nowBytes = hosts.stream().mapToLong(host -> host.logs.bytes()).sum();
      if (nowBytes > loggedBytes) {
        loggedBytes = nowBytes;
        giveUpUs = HostClock.nowUs() + LOG_PATIENCE_US;
      } else if (HostClock.nowUs() > giveUpUs) {
        hosts.stream()
            .filter(RemoteHost::isPresent)
            .forEach(host -> host.lose("it did not finish"));
      }
      poll();
    }
    hosts.stream().filter(host -> !gone.contains(host)).forEach(RemoteHost::startProbing);
    long endUs = HostClock.nowUs() + UdpSockets.MAX_DELAY_US;
    do {
      poll();
    } while (!(udp.isQuiet() && hosts.stream().allMatch(RemoteHost::hasProbed))
        && HostClock.nowUs() < endUs);
    hosts.forEach(host -> host.link.trySend(new Bye()));
  }

  /**
   * Waits a moment, and then stores the server's logs and lets go of hosts that have ended early.
   */
  private void poll() {
    HostClock.pauseMs(POLL_MS);
    files.sent().append(sent.take());
    files.received().append(sockets.received.take());
    for (RemoteHost host : hosts) {
      if (host.earlyEnd().isPresent() && gone.add(host)) {
        operator.tell("Warning: " + host.described() + " " + host.earlyEnd().get());
        host.link.trySend(new Bye());
      }
    }
  }
}
