package org.stormtrace.study.engine;

import static org.stormtrace.study.engine.SlowLinks.US;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.SmallMatch.Packet;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * The four measures under the six schemes that are not NDN, done slowly. It first sends every
 * frame, and only then works out the measures from what arrived.
 */
final class DelayReference {
  private static final int HEADERS = 42;
  private static final long SECOND_PS = SmallMatch.SECOND_US * US;

  /** What one host is due of one packet, or the server of one input. */
  private static final class Due {
    long fromPs;
    int parts;
    final List<Long> arrivalsPs = new ArrayList<>();

    boolean isComplete() {
      return arrivalsPs.size() == parts;
    }

    long toPs() {
      return arrivalsPs.stream().max(Long::compare).orElseThrow();
    }
  }

  private record Stay(int host, int sinceS) {}

  final Arrivals arrivals = new Arrivals();

  /** How views are delivered. The area schemes leave theirs to multicast. */
  private final String scheme;

  /** The scheme that carries updates by cells; empty if the views do. */
  private final String areaScheme;

  private final boolean routersSend;
  private final CellReference cells;
  private final MatchRecord record;
  private final Hosts hosts;
  private final Knobs knobs;
  private final SlowLinks links;

  /** The rules of who is in which group, and the count of control messages. */
  private final Reference rules;

  private final List<Map.Entry<Packet, Due>> inputs = new ArrayList<>();

  /** By the row of the view's player, in table order, and then by host. */
  private final Map<Packet, Map<Integer, Due>> views = new LinkedHashMap<>();

  /** The row of each view's player, by view and number. */
  private final Map<List<Integer>, Packet> ownRows = new HashMap<>();

  private long rank;

  DelayReference(
      String name, SmallMatch match, Hosts hosts, Knobs knobs, IntFunction<Capacity> capacities) {
    this.scheme = name.startsWith("area-") ? "multicast" : name;
    this.record = match.record();
    this.hosts = hosts;
    this.knobs = knobs;
    routersSend = name.equals("area-pubsub");
    links = new SlowLinks(hosts, capacities, knobs.text("network.framing").equals("ethernet"));
    rules =
        new Reference(scheme, new SmallMatch(record, List.of(), Background.none()), hosts, knobs);
    AreaReference areas = name.startsWith("area-") ? new AreaReference(match, hosts, knobs) : null;
    long updateBytes = areas == null ? 0 : areas.updateBytes;
    areaScheme = updateBytes > 0 ? name : "";
    cells = new CellReference(hosts, links, knobs, updateBytes, this::nearby);
    if (updateBytes > 0) {
      // This adds the cells' control messages to those of the views.
      areas.charge(false, rules.ledger);
      cells.send(name.equals("area-pubsub"));
    }
    sendControl();
    match.table().forEach(this::send);
    sendBackground(match.background());
    links.run(!routersSend);
    inputs.forEach(input -> measureInput(input.getKey(), input.getValue()));
    views
        .values()
        .forEach(dues -> dues.forEach((host, due) -> note(DelayKind.DOWN, host, due.fromPs, due)));
    measureSwitches();
    if (areaScheme.equals("area-pubsub")) {
      cells.measurePublications(arrivals);
    }
  }

  /** Viewers' subscriptions are left out, since nothing else goes up their links. */
  private void sendControl() {
    boolean isRelay = scheme.equals("relay");
    int bytes = knobs.whole(isRelay ? "relay.subscribe_bytes" : "multicast.join_bytes");
    for (int link = 1; link < hosts.nodes(); link++) {
      for (int second = 0;
          (isRelay || !hosts.isHost(link)) && second < record.durationS();
          second++) {
        for (long left = rules.ledger.up[link][second]; left > 0; left -= bytes) {
          links.up(second * SECOND_PS, rank++, bytes, link, hosts.parent(link), atPs -> {});
        }
      }
    }
    rules.ledger.reports.forEach(this::sendReport);
  }

  /** The messages of a report, and the queries that answer it, are spread over their second. */
  private void sendReport(Ledger.Report report) {
    int times = knobs.whole("multicast.robustness");
    int reportBytes = knobs.whole("multicast.report_bytes");
    int queryBytes = knobs.whole("multicast.query_bytes");
    int link = report.link();
    int messages = report.refreshes() + times * (report.joins() + report.leaves());
    for (int at = 0; reportBytes > 0 && at < messages; at++) {
      long timePs = report.second() * SECOND_PS + at * (SECOND_PS / messages);
      links.up(timePs, rank++, reportBytes, link, hosts.parent(link), atPs -> {});
    }
    int queries = times * report.leaves();
    // Where only the server sends data down, the table's frames of the same instant go first.
    long behind = routersSend ? 0 : Integer.MAX_VALUE;
    for (int at = 0; queryBytes > 0 && at < queries; at++) {
      long timePs = report.second() * SECOND_PS + at * (SECOND_PS / queries);
      links.down(
          timePs,
          behind + rank++,
          queryBytes,
          hosts.parent(link),
          Set.of(link),
          (node, atPs) -> {});
    }
  }

  private void sendBackground(Background background) {
    try (BackgroundPackets other = background.packets()) {
      while (other.next()) {
        long timePs = other.timeUs() * US;
        if (other.direction() == Direction.UP) {
          links.up(timePs, rank++, other.ipBytes() + 14, 1, 0, atPs -> {});
        } else {
          links.down(timePs, rank++, other.ipBytes() + 14, 0, Set.of(1), (node, atPs) -> {});
        }
      }
    }
  }

  private void send(Packet row) {
    if (row.up()) {
      sendInput(row);
    } else if (row.view() == row.player()) {
      ownRows.put(List.of(row.view(), row.seq()), row);
      views.put(row, new HashMap<>());
      sendShared(row);
      for (int host : hosts.receivers(row.view(), row.second())) {
        if (host == row.view() || host >= record.players()) {
          sendOwn(row, host, row.timeUs());
        }
      }
    } else {
      sendOwn(ownRows.get(List.of(row.view(), row.seq())), row.player(), row.timeUs());
    }
  }

  private void sendInput(Packet row) {
    if (!rules.hasLeft(row.player(), row.second())) {
      Due due = new Due();
      due.parts = 1;
      due.fromPs =
          (row.timeUs() - hosts.path(row.player()).stream().mapToLong(hosts::delayUs).sum()) * US;
      inputs.add(Map.entry(row, due));
      int bytes = row.payloadBytes() + HEADERS;
      links.up(due.fromPs, rank++, bytes, hosts.node(row.player()), 0, due.arrivalsPs::add);
    }
  }

  private List<Integer> members(Packet packet) {
    return rules.members(packet.view(), packet.second()).stream()
        .filter(
            host ->
                scheme.equals("relay")
                    || (scheme.equals("multicast") && rules.hasJoined(host, packet)))
        .toList();
  }

  private int viewBytes(Packet packet) {
    String nearbyShare = areaScheme.isEmpty() ? "0" : knobs.text("interest.nearby_share");
    return packet.payloadBytes() - Reference.part(nearbyShare, packet.payloadBytes());
  }

  private int sharedBytes(Packet packet) {
    return Reference.part(knobs.text("shared_share"), viewBytes(packet));
  }

  private void sendShared(Packet packet) {
    Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
    for (int host : members(packet)) {
      int relay = scheme.equals("relay") ? hosts.parent(hosts.node(host)) : 0;
      groups.computeIfAbsent(relay, unused -> new ArrayList<>()).add(host);
    }
    for (List<Integer> group : groups.values()) {
      Set<Integer> tree =
          scheme.equals("relay") ? hosts.links(group) : rules.groupLinks(packet, group);
      sendPart(packet, group, tree, packet.timeUs(), sharedBytes(packet));
    }
  }

  private void sendOwn(Packet packet, int host, long timeUs) {
    if (!rules.hasLeft(host, packet.second())) {
      int shared = members(packet).contains(host) ? sharedBytes(packet) : 0;
      sendPart(
          packet, List.of(host), hosts.links(List.of(host)), timeUs, viewBytes(packet) - shared);
    }
  }

  /** A packet's delay counts from its first part. */
  private void sendPart(
      Packet packet, List<Integer> to, Set<Integer> tree, long timeUs, int payloadBytes) {
    if (payloadBytes == 0) {
      return;
    }
    Map<Integer, Due> byNode = new HashMap<>();
    for (int host : to) {
      Due due = views.get(packet).computeIfAbsent(host, unused -> new Due());
      due.fromPs = due.parts++ == 0 ? timeUs * US : due.fromPs;
      byNode.put(hosts.node(host), due);
    }
    links.down(
        timeUs * US,
        rank++,
        payloadBytes + HEADERS,
        0,
        tree,
        (node, atPs) -> {
          if (byNode.containsKey(node)) {
            byNode.get(node).arrivalsPs.add(atPs);
          }
        });
  }

  private void note(DelayKind measure, int host, long fromPs, Due due) {
    arrivals.sent(measure, 1);
    if (due.isComplete()) {
      arrivals.arrived(measure, host, fromPs, due.toPs());
    }
  }

  /** An update that no later packet could carry does not count, unless its input was lost. */
  private void measureInput(Packet row, Due input) {
    note(DelayKind.UP, row.player(), input.fromPs, input);
    int[] needers = nearby(row.player(), row.second());
    if (needers.length == 0 || areaScheme.equals("area-pubsub")) {
      return;
    }
    if (!input.isComplete()) {
      arrivals.sent(DelayKind.UPDATE, needers.length);
    } else if (areaScheme.equals("area-multicast")) {
      cells.measureInput(row.player(), input.fromPs, input.toPs(), arrivals);
    } else {
      long atServerPs = input.toPs();
      for (int other : needers) {
        views.keySet().stream()
            .filter(packet -> packet.view() == other && packet.timeUs() * US > atServerPs)
            .findFirst()
            .ifPresent(
                packet ->
                    note(DelayKind.UPDATE, other, input.fromPs, views.get(packet).get(other)));
      }
    }
  }

  private int[] nearby(int player, int second) {
    Track own = record.tracks().get(player);
    return IntStream.range(0, record.players())
        .filter(
            other -> {
              Track track = record.tracks().get(other);
              return other != player
                  && second < Math.min(own.lastSecond(), track.lastSecond())
                  && Math.hypot(
                          (double) (own.xMm(second) - track.xMm(second)),
                          (double) (own.yMm(second) - track.yMm(second)))
                      <= 1000.0 * knobs.whole("interest.radius_m");
            })
        .toArray();
  }

  private void measureSwitches() {
    Map<Stay, List<Due>> stays = new HashMap<>();
    views.forEach(
        (packet, dues) ->
            dues.forEach(
                (host, due) -> {
                  int sinceS = packet.second();
                  while (sinceS > 0 && hosts.receivers(packet.view(), sinceS - 1).contains(host)) {
                    sinceS--;
                  }
                  if (sinceS > 0) {
                    stays
                        .computeIfAbsent(new Stay(host, sinceS), unused -> new ArrayList<>())
                        .add(due);
                  }
                }));
    stays.forEach(
        (stay, dues) -> {
          arrivals.sent(DelayKind.SWITCH, 1);
          dues.stream()
              .filter(Due::isComplete)
              .mapToLong(Due::toPs)
              .min()
              .ifPresent(
                  atPs ->
                      arrivals.arrived(
                          DelayKind.SWITCH, stay.host(), stay.sinceS() * SECOND_PS, atPs));
        });
  }
}
