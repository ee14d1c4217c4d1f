package org.stormtrace.study.engine;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.stormtrace.study.engine.SmallMatch.Packet;
import org.stormtrace.study.scheme.NdnSettings;
import org.stormtrace.study.scheme.NdnSizes;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;

/**
 * "The model" of docs/study.md, done slowly: every packet is walked over every link. Of the study's
 * code it uses only the tree and the NDN sizes, which have checks of their own.
 */
final class Reference {
  private static final int HEADERS = 42;

  /** Bytes by link, then by second. */
  final long[][] down;

  final long[][] up;

  private final String scheme;
  private final MatchRecord record;
  private final Tree tree;
  private final Knobs knobs;

  Reference(String scheme, SmallMatch match, Tree tree, Knobs knobs) {
    this.scheme = scheme;
    this.record = match.record();
    this.tree = tree;
    this.knobs = knobs;
    down = new long[tree.nodes()][record.durationS()];
    up = new long[tree.nodes()][record.durationS()];
    Map<List<Integer>, List<Packet>> copies = new LinkedHashMap<>();
    for (Packet packet : match.table()) {
      if (scheme.equals("unicast-leave") && hasLeft(packet)) {
        continue;
      }
      if (packet.up()) {
        add(up, path(packet.player()), packet.second(), packet.payloadBytes() + HEADERS);
      } else {
        copies
            .computeIfAbsent(List.of(packet.view(), packet.seq()), key -> new ArrayList<>())
            .add(packet);
      }
    }
    copies
        .values()
        .forEach(rows -> deliver(rows.get(0), rows.stream().map(Packet::player).toList()));
    for (int view = 0; view < record.players(); view++) {
      for (int link = 1; link < tree.nodes(); link++) {
        control(view, link);
      }
    }
    try (BackgroundPackets other = match.background().packets()) {
      while (other.next()) {
        add(
            other.direction() == Direction.UP ? up : down,
            List.of(1),
            (int) (other.timeUs() / SmallMatch.SECOND_US),
            other.ipBytes() + 14);
      }
    }
  }

  private boolean hasLeft(Packet packet) {
    return record.eliminations().stream()
        .anyMatch(
            kill ->
                kill.victim() == packet.player()
                    && packet.second() >= kill.timeS() + knobs.whole("leave_after_s"));
  }

  private void deliver(Packet packet, List<Integer> receivers) {
    boolean watched = receivers.size() > 1;
    boolean ndn = scheme.equals("ndn") || scheme.equals("ndn-push");
    boolean grouped = watched && (scheme.equals("multicast") || scheme.equals("relay"));
    int shared = watched ? sharedBytes(packet.payloadBytes()) : packet.payloadBytes();
    List<Integer> members = new ArrayList<>();
    for (int receiver : receivers) {
      int own = packet.payloadBytes();
      if (ndn || (grouped && (scheme.equals("relay") || hasJoined(receiver, packet)))) {
        members.add(receiver);
        own -= shared;
      }
      if (own > 0) {
        add(down, path(receiver), packet.second(), own + HEADERS);
      }
    }
    if (shared > 0 && !members.isEmpty()) {
      share(packet, shared, members);
    }
  }

  private int sharedBytes(int payloadBytes) {
    return new BigDecimal(knobs.text("shared_share"))
        .multiply(BigDecimal.valueOf(payloadBytes))
        .setScale(0, RoundingMode.HALF_UP)
        .intValueExact();
  }

  private void share(Packet packet, int bytes, List<Integer> members) {
    int second = packet.second();
    List<Integer> clients = members.stream().map(tree::client).toList();
    switch (scheme) {
      case "multicast" -> add(down, links(members), second, bytes + HEADERS);
      case "relay" -> {
        clients.stream()
            .map(tree::parent)
            .distinct()
            .forEach(edge -> add(down, above(edge), second, bytes + HEADERS));
        add(down, clients, second, bytes + HEADERS);
      }
      case "ndn" -> {
        int interest = NdnSizes.interestBytes(packet.view(), packet.seq()) + faceBytes();
        int data = framed(dataBytes(packet, bytes));
        new NdnEvents(
                tree,
                knobs.micros("ndn.cache_s"),
                link -> up[link][second] += interest,
                link -> down[link][second] += data)
            .fetch(clients, knobs.micros("ndn.lead_s"));
      }
      case "ndn-push" -> add(down, links(members), second, framed(dataBytes(packet, bytes) + 6));
      default -> throw new AssertionError(scheme + " shares nothing");
    }
  }

  private int dataBytes(Packet packet, int payloadBytes) {
    return NdnSizes.dataBytes(
        packet.view(),
        packet.seq(),
        payloadBytes,
        NdnSettings.Signature.valueOf(knobs.text("ndn.signature").toUpperCase(Locale.ROOT)));
  }

  private int faceBytes() {
    return knobs.text("ndn.face").equals("udp") ? 42 : 14;
  }

  private int framed(int dataBytes) {
    int room = knobs.text("ndn.face").equals("udp") ? 1472 : 1500;
    if (dataBytes <= room) {
      return dataBytes + faceBytes();
    }
    int total = 0;
    for (int left = dataBytes; left > 0; left -= room - 24) {
      total += Math.min(left, room - 24) + 24 + faceBytes();
    }
    return total;
  }

  private boolean hasJoined(int receiver, Packet packet) {
    int sinceS = packet.second();
    while (sinceS > 0 && members(packet.view(), sinceS - 1).contains(receiver)) {
      sinceS--;
    }
    return packet.timeUs() >= sinceS * SmallMatch.SECOND_US + knobs.micros("join_delay_s");
  }

  private List<Integer> members(int view, int second) {
    List<Integer> receivers = SmallMatch.receivers(record, view, second);
    return receivers.size() > 1 || scheme.equals("ndn-push") ? receivers : List.of();
  }

  private void control(int view, int link) {
    boolean client =
        IntStream.range(0, record.players()).anyMatch(player -> tree.client(player) == link);
    if (scheme.equals("multicast") && link != 1) {
      int bytes = knobs.whole(client ? "multicast.report_bytes" : "multicast.join_bytes");
      keepUp(view, link, bytes, knobs.micros("multicast.refresh_s"), bytes);
    } else if (scheme.equals("relay") && client) {
      keepUp(view, link, knobs.whole("relay.subscribe_bytes"), Long.MAX_VALUE / 2, 0);
    } else if (scheme.equals("ndn-push")) {
      keepUp(
          view,
          link,
          NdnSizes.interestBytes(view, 0) + 6 + faceBytes(),
          knobs.micros("ndn.refresh_s"),
          0);
    }
  }

  private void keepUp(int view, int link, int bytes, long periodUs, int leaveBytes) {
    boolean wasIn = false;
    long timerUs = 0;
    for (int second = 0; second < record.durationS(); second++) {
      boolean in = links(members(view, second)).contains(link);
      if (in && !wasIn) {
        timerUs = second * SmallMatch.SECOND_US;
      }
      for (; in && timerUs / SmallMatch.SECOND_US == second; timerUs += periodUs) {
        up[link][second] += bytes;
      }
      if (wasIn && !in) {
        up[link][second] += leaveBytes;
      }
      wasIn = in;
    }
  }

  private Set<Integer> links(List<Integer> players) {
    Set<Integer> links = new TreeSet<>();
    players.forEach(player -> links.addAll(path(player)));
    return links;
  }

  private List<Integer> path(int player) {
    return above(tree.client(player));
  }

  private List<Integer> above(int node) {
    List<Integer> links = new ArrayList<>();
    for (int at = node; at != 0; at = tree.parent(at)) {
      links.add(at);
    }
    return links;
  }

  private static void add(long[][] bytesByLink, Collection<Integer> links, int second, int bytes) {
    links.forEach(link -> bytesByLink[link][second] += bytes);
  }
}
