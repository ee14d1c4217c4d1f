package org.stormtrace.study.delay;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Route;
import org.stormtrace.network.queue.Uplinks;
import org.stormtrace.study.Hops;
import org.stormtrace.study.Routes;

/**
 * The links of a match's tree, each with a queue in both directions, and the routes over them.
 * Hosts and nodes are numbered as in {@link Hops}.
 *
 * <p>If only the server sends frames down, they need no events: every link keeps its frames in
 * order, so a frame crosses its whole tree at once. If routers send too, a frame waits in the event
 * queue for each link that needs its frames in order.
 */
public final class PacketNetwork implements RouteDelays {
  public static final int NO_HOST = -1;

  /** Makes a new direction of a link of the routes. */
  public interface LinkMaker {
    /** {@code host} is the player or viewer whose own link it is, or {@link #NO_HOST}. */
    FifoLink make(int link, int host, boolean isDown);
  }

  private final Routes routes;
  private final int players;
  private final boolean routersSend;

  /** By node: the node of the routes whose link it has, or is one of. */
  private final int[] inRoutes;

  private final int[] parent;
  private final FifoLink[] down;
  private final FifoLink[] up;

  private final Route[] toHost;

  public PacketNetwork(Routes routes, int players, LinkMaker links, boolean routersSend) {
    this.routes = routes;
    this.players = players;
    this.routersSend = routersSend;
    IntStream viewers =
        IntStream.range(0, routes.nodes())
            .flatMap(node -> IntStream.range(0, routes.viewers(node)).map(unused -> node));
    inRoutes = IntStream.concat(IntStream.range(0, routes.nodes()), viewers).toArray();
    parent = new int[nodes()];
    down = new FifoLink[nodes()];
    up = new FifoLink[nodes()];

    for (int node = Routes.SERVER_LINK; node < nodes(); node++) {
      parent[node] = routes.parent(inRoutes[node]);
      down[node] = links.make(inRoutes[node], host(node), true);
      up[node] = links.make(inRoutes[node], host(node), false);
    }

    toHost = new Route[players + nodes() - routes.nodes()];
    for (int host = 0; host < toHost.length; host++) {
      BitSet alone = new BitSet();
      alone.set(host);
      toHost[host] = treeTo(alone, new BitSet());
    }
  }

  Uplinks newUplinks(EventQueue events, Uplinks.Listener listener) {
    return new Uplinks(events, up, parent, routersSend, listener);
  }

  boolean routersSend() {
    return routersSend;
  }

  int nodes() {
    return inRoutes.length;
  }

  int players() {
    return players;
  }

  int hosts() {
    return toHost.length;
  }

  int node(int host) {
    return host < players ? routes.client(host) : routes.nodes() + host - players;
  }

  private int host(int node) {
    if (node >= routes.nodes()) {
      return players + node - routes.nodes();
    }
    return routes.isClient(node) && routes.viewers(node) == 0 ? node - routes.client(0) : NO_HOST;
  }

  int parent(int node) {
    return parent[node];
  }

  /** The link from a node's parent to it. */
  public FifoLink down(int node) {
    return down[node];
  }

  public FifoLink up(int node) {
    return up[node];
  }

  /** The sum of the links' least delays from a host to the server. */
  @Override
  public long upDelayPs(int host) {
    return routeDelayPs(host, up);
  }

  /** The same from the server to a host. */
  @Override
  public long downDelayPs(int host) {
    return routeDelayPs(host, down);
  }

  private long routeDelayPs(int host, FifoLink[] links) {
    long delayPs = 0;
    for (int node = node(host); node != Routes.SERVER; node = parent[node]) {
      delayPs += links[node].leastDelayPs();
    }
    return delayPs;
  }

  /** Whether frames may cross a host's link in another order than that of their times. */
  boolean mayReorder(int host) {
    return routersSend && !down[node(host)].needsOrder();
  }

  Route toHost(int host) {
    return toHost[host];
  }

  Route toServersRouter() {
    return new Route(down[Routes.SERVER_LINK], true, null, NO_HOST, null);
  }

  /**
   * From the server to at least one host, with one copy on each link. A frame that reaches a
   * bystander arrives at {@link #NO_HOST}.
   */
  Route treeTo(BitSet hosts, BitSet bystanders) {
    BitSet nodes = new BitSet();
    for (int host : IntStream.concat(hosts.stream(), bystanders.stream()).toArray()) {
      for (int node = node(host); node != Routes.SERVER && !nodes.get(node); node = parent[node]) {
        nodes.set(node);
      }
    }
    Map<Integer, Route> branchesAt = new HashMap<>();
    for (int node = nodes.length() - 1; node >= 0; node = nodes.previousSetBit(node - 1)) {
      boolean waits = routersSend && down[node].needsOrder();
      int host = host(node) != NO_HOST && hosts.get(host(node)) ? host(node) : NO_HOST;
      Route others = branchesAt.get(parent[node]);
      branchesAt.put(
          parent[node], new Route(down[node], waits, branchesAt.get(node), host, others));
    }
    return Objects.requireNonNull(branchesAt.get(Routes.SERVER));
  }

  /** From a node to the server, whose router also sends a copy down any {@link #treeTo}. */
  Route toServerAndDown(int node, @Nullable Route tree, Uplinks uplinks) {
    Route route =
        node == Routes.SERVER_LINK
            ? new Route(up[node], true, null, NO_HOST, tree == null ? null : tree.onward())
            : new Route(
                up[node], true, toServerAndDown(parent[node], tree, uplinks), NO_HOST, null);
    return route.sharedWith(uplinks, node);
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
