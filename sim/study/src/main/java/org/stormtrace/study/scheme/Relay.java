package org.stormtrace.study.scheme;

import java.util.BitSet;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.View;

/** Every edge router runs a relay, at which its clients subscribe to views. */
record Relay(StudySettings.RelaySettings settings) implements DeliveryScheme {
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
    Routes routes = match.routes();
    BitSet served = new BitSet();
    return (second, links) -> {
      for (View view : second.views()) {
        served.clear();
        for (int player : view.receivers()) {
          int client = routes.client(player);
          int relay = routes.parent(client);
          if (!served.get(relay)) {
            served.set(relay);
            links.toNode(relay, view.sharedFrameBytes(0));
          }
          links.down(client, view.sharedFrameBytes(0));
          if (view.isWatched() && second.joinedS(player) == second.index()) {
            links.up(client, settings.subscribeBytes());
          }
        }
        Unicast.toEachReceiver(view, view.ownFrameBytes(0), links);
      }
    };
  }
}
