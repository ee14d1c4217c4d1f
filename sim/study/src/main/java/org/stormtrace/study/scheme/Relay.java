package org.stormtrace.study.scheme;

import java.util.BitSet;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.Copies;

/** Every edge router runs a relay, at which its clients subscribe to views. */
record Relay(StudySettings.RelaySettings settings) implements BuiltInScheme {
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
      for (View view : second.views()) {
        send(view, second, match.routes(), links);
      }
    };
  }

  private void send(View view, TrafficSecond second, Routes routes, Links links) {
    long sharedBytes = view.sharedFrameBytes(0);
    BitSet relays = new BitSet();
    for (int player : view.receivers()) {
      int client = routes.client(player);
      relays.set(routes.parent(client));
      links.down(client, sharedBytes);
      if (view.isWatched() && second.joinedS(player) == second.index()) {
        links.up(client, settings.subscribeBytes());
      }
    }
    for (int link : view.viewerLinks()) {
      relays.set(routes.parent(link));
      links.down(link, view.viewers(link) * sharedBytes);
      links.up(link, (long) view.newViewers(link, second.index()) * settings.subscribeBytes());
    }
    for (int relay = relays.nextSetBit(0); relay >= 0; relay = relays.nextSetBit(relay + 1)) {
      links.toNode(relay, sharedBytes);
    }
    Copies.toEveryone(view, view.ownFrameBytes(0), links);
  }
}
