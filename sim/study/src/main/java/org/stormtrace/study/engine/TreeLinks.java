package org.stormtrace.study.engine;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.queue.Capacity;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.Routes;

/** Makes each direction of a tree's links, as the network's file and the settings describe it. */
final class TreeLinks {
  private final Tree tree;
  private final NetworkSettings settings;
  private final Seeds lossSeeds;
  private final Map<Integer, HostRates> hostRates;

  TreeLinks(Tree tree, Network network, NetworkSettings settings, Seeds lossSeeds) {
    this.tree = tree;
    this.settings = settings;
    this.lossSeeds = lossSeeds;
    this.hostRates =
        network.hostRates().stream()
            .collect(Collectors.toMap(HostRates::router, Function.identity()));
  }

  /** Away from the server. */
  FifoLink down(int link) {
    return link(link, true, tree.delayUs(link));
  }

  FifoLink up(int link) {
    return link(link, false, tree.upDelayUs(link));
  }

  private FifoLink link(int link, boolean isDown, long delayUs) {
    if (link == Routes.SERVER_LINK || tree.isClient(link)) {
      return fifo(hostBps(link, isDown), settings.queuePackets(), delayUs);
    }
    Network.Link own = tree.between(link, isDown);
    FifoLink fifo =
        fifo(
            own.rateBps().or(settings::defaultBps),
            own.queuePackets().orElse(settings.queuePackets()),
            delayUs);
    if (own.loss() > 0) {
      fifo.loseAtRandom(own.loss(), lossSeeds.child(own.a()).child(own.b()).random());
    }
    return fifo;
  }

  /** A host's "down" is towards the host, which for the server is against the tree's. */
  private Optional<Double> hostBps(int link, boolean isDown) {
    boolean isServer = link == Routes.SERVER_LINK;
    Optional<Double> stated =
        Optional.ofNullable(hostRates.get(tree.router(isServer ? link : tree.parent(link))))
            .flatMap(rates -> isDown == isServer ? rates.upBps() : rates.downBps());
    return (isServer ? settings.serverBps() : settings.accessBps()).or(() -> stated);
  }

  private FifoLink fifo(Optional<Double> rateBps, int queuePackets, long delayUs) {
    return new FifoLink(
        rateBps.map(bps -> new Capacity(bps, queuePackets)).orElse(Capacity.UNLIMITED),
        settings.framing(),
        delayUs * Picoseconds.MICROSECOND);
  }
}
