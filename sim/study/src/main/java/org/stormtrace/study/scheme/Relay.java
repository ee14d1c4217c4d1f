package org.stormtrace.study.scheme;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.cost.ByReceivers;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.traffic.PacketBatch;

/** Every edge router runs a relay, at which its clients subscribe to views. */
@Reads("study.shared_share")
record Relay(
    @About("A frame with which a client asks its relay for a view. [ours]") int subscribeBytes)
    implements BuiltInScheme {
  Relay {
    Check.range("subscribe_bytes", subscribeBytes, 0, 1514);
  }

  Relay() {
    this(50);
  }

  @Override
  public String name() {
    return "relay";
  }

  @Override
  public String help() {
    return "One copy goes to each edge router, and unicast from there.";
  }

  @Override
  public Delivery start(Context match) {
    return (second, links) -> {
      subscribe(second, match.routes(), ControlMessages.chargedTo(links, second));
      for (View view : second.views()) {
        send(view, match.routes(), links);
      }
    };
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    ByReceivers<List<Transit.Group>> relays =
        new ByReceivers<>(match, receivers -> byRelay(receivers, transit));
    return new Dispatch() {
      @Override
      public void begin(TrafficSecond second) {
        subscribe(second, match.routes(), ControlMessages.sentBy(transit, second));
      }

      @Override
      public void send(ViewPacket packet) {
        int sharedBytes = packet.sharedPayloadBytes();
        if (sharedBytes > 0) {
          for (Transit.Group atRelay : relays.of(packet)) {
            packet.multicast(atRelay, sharedBytes + PacketBatch.HEADER_BYTES);
          }
        }
        packet.unicastToAll(packet.payloadBytes() - sharedBytes);
      }
    };
  }

  private static List<Transit.Group> byRelay(ViewPacket.Receivers receivers, Transit transit) {
    Map<Integer, IntStream.Builder> hosts = new LinkedHashMap<>();
    for (int host : receivers.hosts()) {
      hosts
          .computeIfAbsent(transit.parent(transit.node(host)), unused -> IntStream.builder())
          .add(host);
    }
    return hosts.values().stream()
        .map(atRelay -> transit.group(atRelay.build().toArray()))
        .toList();
  }

  private void subscribe(TrafficSecond second, Routes routes, ControlMessages messages) {
    for (View view : second.views()) {
      if (view.hasChanged() && view.isWatched()) {
        for (int player : view.receivers()) {
          if (second.joinedS(player) == second.index()) {
            messages.up(routes.client(player), 1, subscribeBytes);
          }
        }
      }
    }
    Viewers viewers = second.viewers();
    for (int viewer : viewers.joinedIn(second.index())) {
      messages.fromViewer(viewer, 1, subscribeBytes);
    }
  }

  private void send(View view, Routes routes, Links links) {
    long sharedBytes = view.sharedFrameBytes(0);
    BitSet relays = new BitSet();
    for (int player : view.receivers()) {
      int client = routes.client(player);
      relays.set(routes.parent(client));
      links.down(client, sharedBytes);
    }
    for (int link : view.viewerLinks()) {
      relays.set(routes.parent(link));
      links.down(link, view.viewers(link) * sharedBytes);
    }
    for (int relay = relays.nextSetBit(0); relay >= 0; relay = relays.nextSetBit(relay + 1)) {
      links.toNode(relay, sharedBytes);
    }
    UnicastCopies.toEveryone(view, view.ownFrameBytes(0), links);
  }
}
