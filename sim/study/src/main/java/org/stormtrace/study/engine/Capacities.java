package org.stormtrace.study.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.stormtrace.study.Routes;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.network.NetworkSettings;
import org.stormtrace.study.queue.Capacity;

/** The rate and the queue of each link of a tree, from the network's file or else the settings. */
final class Capacities {
  private Capacities() {}

  static IntFunction<Capacity> of(Tree tree, Network network, NetworkSettings settings) {
    Map<Set<Integer>, Network.Link> linkOfEnds = new HashMap<>();
    network.links().forEach(link -> linkOfEnds.put(Set.of(link.a(), link.b()), link));
    return link -> {
      if (link == Routes.SERVER_LINK) {
        return capacity(settings.serverBps(), settings.queuePackets());
      }
      if (tree.isClient(link)) {
        return capacity(settings.accessBps(), settings.queuePackets());
      }
      Network.Link own =
          Objects.requireNonNull(
              linkOfEnds.get(Set.of(tree.router(link), tree.router(tree.parent(link)))));
      return capacity(
          own.rateBps().or(settings::defaultBps),
          own.queuePackets().orElse(settings.queuePackets()));
    };
  }

  private static Capacity capacity(Optional<Double> rateBps, int queuePackets) {
    return rateBps.map(bps -> new Capacity(bps, queuePackets)).orElse(Capacity.UNLIMITED);
  }
}
