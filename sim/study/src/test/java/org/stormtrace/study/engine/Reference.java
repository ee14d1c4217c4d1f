package org.stormtrace.study.engine;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stormtrace.study.engine.SmallMatch.Packet;
import org.stormtrace.study.ndn.NdnSettings;
import org.stormtrace.study.ndn.NdnSizes;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;

/**
 * docs/models/schemes.md, done slowly: every packet is walked over every link to every client and
 * viewer. Of the study's code it uses only {@link Hosts} and the NDN sizes, which have checks of
 * their own.
 */
final class Reference {
  private static final int HEADERS = 42;

  final Ledger ledger;

  /** How views are delivered. The area schemes leave theirs to multicast. */
  private final String scheme;

  private final MatchRecord record;
  private final Hosts hosts;
  private final Knobs knobs;

  Reference(String name, SmallMatch match, Hosts hosts, Knobs knobs) {
    this.scheme = name.startsWith("area-") ? "multicast" : name;
    this.record = match.record();
    this.hosts = hosts;
    this.knobs = knobs;
    this.ledger = new Ledger(hosts);
    String nearbyShare = "0";
    if (name.startsWith("area-")) {
      AreaReference areas = new AreaReference(match, hosts, knobs);
      if (areas.updateBytes > 0) {
        areas.charge(name.equals("area-pubsub"), ledger);
        nearbyShare = knobs.text("interest.nearby_share");
      }
    }
    for (Packet packet : match.table()) {
      if (packet.up() && !hasLeft(packet.player(), packet.second())) {
        ledger.up(hosts.path(packet.player()), packet.second(), packet.payloadBytes() + HEADERS);
      } else if (packet.view() == packet.player()) {
        deliver(packet, packet.payloadBytes() - part(nearbyShare, packet.payloadBytes()));
      }
    }
    for (int view = 0; view < record.players(); view++) {
      control(view);
    }
    try (BackgroundPackets other = match.background().packets()) {
      while (other.next()) {
        long[][] way = other.direction() == Direction.UP ? ledger.up : ledger.down;
        way[1][(int) (other.timeUs() / SmallMatch.SECOND_US)] += other.ipBytes() + 14;
      }
    }
  }

  boolean hasLeft(int host, int second) {
    return scheme.equals("unicast-leave")
        && record.eliminations().stream()
            .anyMatch(
                kill ->
                    kill.victim() == host && second >= kill.timeS() + knobs.whole("leave_after_s"));
  }

  private void deliver(Packet packet, int payloadBytes) {
    List<Integer> receivers = hosts.receivers(packet.view(), packet.second());
    boolean grouped =
        !scheme.startsWith("unicast") && !members(packet.view(), packet.second()).isEmpty();
    int shared =
        receivers.size() > 1 ? part(knobs.text("shared_share"), payloadBytes) : payloadBytes;
    List<Integer> members = new ArrayList<>();
    for (int receiver : receivers) {
      int own = hasLeft(receiver, packet.second()) ? 0 : payloadBytes;
      if (grouped && (!scheme.equals("multicast") || hasJoined(receiver, packet))) {
        members.add(receiver);
        own -= shared;
      }
      if (own > 0) {
        ledger.down(hosts.path(receiver), packet.second(), own + HEADERS);
      }
    }
    if (shared > 0 && !members.isEmpty()) {
      share(packet, shared, members);
    }
  }

  static int part(String share, int payloadBytes) {
    return new BigDecimal(share)
        .multiply(BigDecimal.valueOf(payloadBytes))
        .setScale(0, RoundingMode.HALF_UP)
        .intValueExact();
  }

  private void share(Packet packet, int bytes, List<Integer> members) {
    int second = packet.second();
    List<Integer> clients = members.stream().map(hosts::node).toList();
    switch (scheme) {
      case "multicast" -> ledger.down(groupLinks(packet, members), second, bytes + HEADERS);
      case "relay" -> {
        clients.stream()
            .map(hosts::parent)
            .distinct()
            .forEach(edge -> ledger.down(hosts.above(edge), second, bytes + HEADERS));
        ledger.down(clients, second, bytes + HEADERS);
      }
      case "ndn" -> {
        int interest = NdnSizes.interestBytes(nameBytes(packet.view(), packet.seq())) + faceBytes();
        int data = framed(dataBytes(packet, bytes));
        new NdnEvents(
                hosts,
                knobs,
                link -> ledger.up(List.of(link), second, interest),
                link -> ledger.down(List.of(link), second, data))
            .fetch(clients);
      }
      case "ndn-push" ->
          ledger.down(hosts.links(members), second, framed(dataBytes(packet, bytes) + 6));
      default -> throw new AssertionError(scheme + " shares nothing");
    }
  }

  /** The links to a group's members, and to all who have left within the leave delay. */
  Set<Integer> groupLinks(Packet packet, List<Integer> joined) {
    Set<Integer> links = hosts.links(joined);
    for (int second = packet.second() - 1; isHeard(second, packet.timeUs(), knobs); second--) {
      List<Integer> gone = new ArrayList<>(members(packet.view(), second));
      gone.removeAll(members(packet.view(), packet.second()));
      links.addAll(hosts.links(gone));
    }
    return links;
  }

  /** Whether a member that left at the end of a second would still get what is sent at a time. */
  static boolean isHeard(int second, long timeUs, Knobs knobs) {
    return second >= 0
        && timeUs < (second + 1) * SmallMatch.SECOND_US + knobs.micros("multicast.leave_delay_s");
  }

  private int nameBytes(int view, int seq) {
    return knobs.text("ndn.name_bytes").equals("null")
        ? NdnSizes.nameBytes(view, seq)
        : knobs.whole("ndn.name_bytes");
  }

  private int dataBytes(Packet packet, int payloadBytes) {
    return NdnSizes.dataBytes(
        nameBytes(packet.view(), packet.seq()),
        payloadBytes,
        NdnSettings.Signature.valueOf(knobs.text("ndn.signature").toUpperCase(Locale.ROOT)));
  }

  private int faceBytes() {
    return knobs.text("ndn.face").equals("udp") ? 42 : 14;
  }

  private int framed(int dataBytes) {
    int total = 0;
    if (knobs.text("ndn.face").equals("udp")) {
      // RFC 791: the datagram has a UDP header, and each fragment an IP header.
      for (int left = dataBytes + 8; left > 0; left -= (1500 - 20) / 8 * 8) {
        total += Math.min(left, (1500 - 20) / 8 * 8) + 20 + 14;
      }
      return total;
    }
    if (dataBytes <= 1500) {
      return dataBytes + 14;
    }
    for (int left = dataBytes; left > 0; left -= 1500 - 24) {
      total += Math.min(left, 1500 - 24) + 24 + 14;
    }
    return total;
  }

  boolean hasJoined(int receiver, Packet packet) {
    int sinceS = packet.second();
    while (sinceS > 0 && members(packet.view(), sinceS - 1).contains(receiver)) {
      sinceS--;
    }
    return packet.timeUs() >= sinceS * SmallMatch.SECOND_US + knobs.micros("join_delay_s");
  }

  /** Nobody while the view goes by unicast. */
  List<Integer> members(int view, int second) {
    List<Integer> receivers = hosts.receivers(view, second);
    boolean takesAll = scheme.startsWith("ndn") && knobs.text("ndn.only_watched").equals("false");
    return receivers.size() > 1 || takesAll ? receivers : List.of();
  }

  private void control(int view) {
    List<Set<Integer>> trees =
        IntStream.range(0, record.durationS())
            .mapToObj(second -> hosts.links(members(view, second)))
            .toList();
    for (int link = 1; link < hosts.nodes(); link++) {
      int here = link;
      IntPredicate isIn = second -> trees.get(second).contains(here);
      if (scheme.equals("multicast") && link != 1) {
        ledger.keepInGroup(link, isIn, knobs);
      } else if (scheme.equals("relay") && hosts.isHost(link)) {
        ledger.keepUp(link, isIn, knobs.whole("relay.subscribe_bytes"), Long.MAX_VALUE / 2);
      } else if (scheme.equals("ndn-push")) {
        int bytes = NdnSizes.interestBytes(nameBytes(view, 0)) + 6 + faceBytes();
        ledger.keepUp(link, isIn, bytes, knobs.micros("ndn.refresh_s"));
      }
    }
  }
}
