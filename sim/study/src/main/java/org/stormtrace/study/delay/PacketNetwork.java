package org.stormtrace.study.delay;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.Routes;

/**
 * The links of a match's tree, each with a queue in both directions, and the routes over them.
 *
 * <p><i>Hosts</i> are the players and then the viewers. Nodes are those of the {@link Routes},
 * followed by one for each viewer, since each has a queue of its own.
 */
public final class PacketNetwork {
  private static final int NO_HOST = -1;

  private final Routes routes;
  private final int players;

  /** By node: the node of the routes whose link it has, or is one of. */
  private final int[] inRoutes;

  private final int[] parent;
  private final FifoLink[] down;
  private final FifoLink[] up;
  private final Route[] toHost;
  private final Route[] fromHost;

  /** The two functions make a new direction of a link of the routes. */
  public PacketNetwork(
      Routes routes, int players, IntFunction<FifoLink> newDown, IntFunction<FifoLink> newUp) {
    this.routes = routes;
    this.players = players;
    IntStream viewers =
        IntStream.range(0, routes.nodes())
            .flatMap(node -> IntStream.range(0, routes.viewers(node)).map(unused -> node));
    inRoutes = IntStream.concat(IntStream.range(0, routes.nodes()), viewers).toArray();
    parent = new int[inRoutes.length];
    down = new FifoLink[inRoutes.length];
    up = new FifoLink[inRoutes.length];
    for (int node = Routes.SERVER_LINK; node < inRoutes.length; node++) {
      int link = inRoutes[node];
      parent[node] = routes.parent(link);
      down[node] = newDown.apply(link);
      up[node] = newUp.apply(link);
    }
    toHost = new Route[players + inRoutes.length - routes.nodes()];
    fromHost = new Route[players];
    Arrays.setAll(toHost, host -> treeTo(new int[] {host}));
    Arrays.setAll(fromHost, player -> upFrom(node(player), player, null));
  }

  public int hosts() {
    return toHost.length;
  }

  public int node(int host) {
    return host < players ? routes.client(host) : routes.nodes() + host - players;
  }

  /** The host at a node, or a negative number for a router. */
  public int host(int node) {
    if (node >= routes.nodes()) {
      return players + node - routes.nodes();
    }
    return routes.isClient(node) ? node - routes.client(0) : NO_HOST;
  }

  public int parent(int node) {
    return parent[node];
  }

  /** The link from a node's parent to it. */
  public FifoLink down(int node) {
    return down[node];
  }

  public FifoLink up(int node) {
    return up[node];
  }

  /** The sum of the links' delays from a host to the server. */
  public long routeDelayPs(int host) {
    long delayUs = 0;
    for (int node = node(host); node != Routes.SERVER; node = parent[node]) {
      delayUs += routes.upDelayUs(inRoutes[node]);
    }
    return delayUs * Picoseconds.MICROSECOND;
  }

  public Route toHost(int host) {
    return toHost[host];
  }

  public Route fromPlayer(int player) {
    return fromHost[player];
  }

  /** The nodes on the routes to some hosts, in ascending order, and so each after its parent. */
  public int[] nodesTo(int[] hosts) {
    BitSet nodes = new BitSet();
    for (int host : hosts) {
      for (int node = node(host); node != Routes.SERVER && !nodes.get(node); node = parent[node]) {
        nodes.set(node);
      }
    }
    return nodes.stream().toArray();
  }

  /** From the server to at least one host, with one copy on each link. */
  public Route treeTo(int[] hosts) {
    int[] nodes = nodesTo(hosts);
    Map<Integer, Route> branchesAt = new HashMap<>();
    for (int at = nodes.length - 1; at >= 0; at--) {
      int node = nodes[at];
      branchesAt.put(
          parent[node],
          new Route(down[node], branchesAt.get(node), host(node), branchesAt.get(parent[node])));
    }
    return Objects.requireNonNull(branchesAt.get(Routes.SERVER));
  }

  /** From a player to the server, whose router also sends a copy down a {@link #treeTo}. */
  public Route fromPlayerAndDown(int player, Route tree) {
    return upFrom(node(player), NO_HOST, tree.onward());
  }

  private Route upFrom(int node, int host, @Nullable Route alsoFromServersRouter) {
    return node == Routes.SERVER_LINK
        ? new Route(up[node], null, host, alsoFromServersRouter)
        : new Route(up[node], upFrom(parent[node], host, alsoFromServersRouter), host, null);
  }

  /** Over one link and no further. */
  public static Route only(FifoLink link) {
    return new Route(link, null, NO_HOST, null);
  }

  /** What crossed a link of the routes away from the server, or the viewers' that it stands for. */
  public long[] downBytes() {
    return carriedBytes(down);
  }

  public long[] upBytes() {
    return carriedBytes(up);
  }

  private long[] carriedBytes(FifoLink[] links) {
    long[] bytes = new long[routes.nodes()];
    for (int node = Routes.SERVER_LINK; node < links.length; node++) {
      bytes[inRoutes[node]] += links[node].carriedBytes();
    }
    return bytes;
  }
}
