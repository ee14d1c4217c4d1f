package org.stormtrace.study.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.access.LastMile;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.GilbertLoss;
import org.stormtrace.network.link.Propagation;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.Routes;
import org.stormtrace.study.delay.PacketNetwork;

/**
 * Makes each direction of a tree's links, as the network's file, the access classes and the
 * settings describe it. A link gets the same random numbers in every scheme.
 */
final class TreeLinks implements PacketNetwork.LinkMaker {
  private final Tree tree;
  private final NetworkSettings settings;
  private final List<LastMile> lastMiles;
  private final Seeds seeds;
  private final Map<Integer, HostRates> hostRates;

  TreeLinks(MatchContext match, Seeds seeds) {
    this.tree = match.routes();
    this.settings = match.settings().network();
    this.lastMiles = match.study().lastMilesInUse();
    this.seeds = seeds;
    this.hostRates =
        match.study().network().hostRates().stream()
            .collect(Collectors.toMap(HostRates::router, Function.identity()));
  }

  @Override
  public FifoLink make(int link, int host, boolean isDown) {
    if (tree.isClient(link)) {
      Optional<Double> rateBps =
          settings.accessBps().or(() -> statedBps(tree.parent(link), isDown));
      Seeds client = seeds.child("access links").child(settings.seed()).child(host);
      return lastMiles.get(tree.accessClass(link)).link(isDown, settings, rateBps, client);
    }
    if (link == Routes.SERVER_LINK) {
      // Down the tree is up from the server.
      Optional<Double> rateBps = settings.serverBps().or(() -> statedBps(link, !isDown));
      return fifo(rateBps, settings.queuePackets(), new Propagation(0));
    }
    Network.Link own = tree.between(link, isDown);
    Propagation propagation =
        new Propagation(own.delayUs()).jittering(own.jitterUs(), random("link jitter", own));
    if (own.loss() > 0) {
      propagation.losing(GilbertLoss.independent(own.loss(), random("link loss", own)));
    }
    return fifo(
        own.rateBps().or(settings::defaultBps),
        own.queuePackets().orElse(settings.queuePackets()),
        propagation);
  }

  private UniformRandomProvider random(String purpose, Network.Link link) {
    return seeds.child(purpose).child(link.a()).child(link.b()).random();
  }

  /** The rate that the file gives the hosts at a router. */
  private Optional<Double> statedBps(int node, boolean isToHost) {
    return Optional.ofNullable(hostRates.get(tree.router(node)))
        .flatMap(rates -> isToHost ? rates.downBps() : rates.upBps());
  }

  private FifoLink fifo(Optional<Double> rateBps, int queuePackets, Propagation propagation) {
    return new FifoLink(Capacity.of(rateBps, queuePackets), settings.framing(), propagation);
  }
}
