package org.stormtrace.study.delay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.queue.Route;
import org.stormtrace.network.queue.Stage;
import org.stormtrace.study.Hops;
import org.stormtrace.study.Routes;

/**
 * The links of a match's tree, each with a queue in both directions, and the routes over them.
 * Hosts and nodes are numbered as in {@link Hops}.
 *
 * <p>If only the server and the clients' inputs start frames, few events are needed. Every link
 * keeps its frames in order, so a frame from the server crosses its whole tree at once. Frames to
 * the server go through {@link Stage}s. If routers start frames too, each frame waits in the event
 * queue for each link that needs its frames in order.
 */
public final class PacketNetwork {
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

  /** By depth, from the server's link; empty if frames go up by events. */
  private final List<Stage> stages = new ArrayList<>();

  private final Route[] toHost;

  // By node.
  private final Route[] toServer;
  private final Route[] toParent;
  private final long[] toServerPs;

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
    toServerPs = new long[nodes()];
    for (int node = Routes.SERVER_LINK; node < nodes(); node++) {
      parent[node] = routes.parent(inRoutes[node]);
      down[node] = links.make(inRoutes[node], host(node), true);
      up[node] = links.make(inRoutes[node], host(node), false);
      toServerPs[node] =
          toServerPs[parent[node]] + routes.upDelayUs(inRoutes[node]) * Picoseconds.MICROSECOND;
    }
    toServer = new Route[nodes()];
    toParent = new Route[nodes()];
    addRoutesUp();
    toHost = new Route[players + nodes() - routes.nodes()];
    Arrays.setAll(toHost, host -> treeTo(new int[] {host}));
  }

  private void addRoutesUp() {
    // A router's lossy link without a rate draws its losses in the order of the events before it.
    boolean hasStages =
        !routersSend
            && IntStream.range(Routes.SERVER_LINK, routes.client(0))
                .allMatch(link -> up[link].needsOrder() || !up[link].isLossy());
    int[] depth = new int[nodes()];
    for (int node = Routes.SERVER_LINK; node < nodes(); node++) {
      FifoLink link = up[node];
      Route onward = node == Routes.SERVER_LINK ? null : toServer[parent[node]];
      depth[node] = depth[parent[node]] + 1;
      if (hasStages) {
        if (stages.size() < depth[node]) {
          stages.add(new Stage());
        }
        Stage stage = stages.get(depth[node] - 1);
        toServer[node] = new Route(link, stage, toServerPs[node], onward, NO_HOST);
        toParent[node] = new Route(link, stage, toServerPs[node], null, NO_HOST);
      } else {
        toServer[node] = new Route(link, link.needsOrder(), onward, NO_HOST, null);
        toParent[node] = new Route(link, link.needsOrder(), null, NO_HOST, null);
      }
    }
  }

  /** Takes to the server all frames of the stages that arrive there before a time. */
  void runStagesBefore(long endPs) {
    for (int depth = stages.size() - 1; depth >= 0; depth--) {
      stages.get(depth).runBefore(endPs);
    }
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
  public long upDelayPs(int host) {
    return toServerPs[node(host)];
  }

  /** The same from the server to a host. */
  public long downDelayPs(int host) {
    long delayUs = 0;
    for (int node = node(host); node != Routes.SERVER; node = parent[node]) {
      delayUs += routes.delayUs(inRoutes[node]);
    }
    return delayUs * Picoseconds.MICROSECOND;
  }

  /** Whether frames may cross a host's link in another order than that of their times. */
  boolean mayReorder(int host) {
    return routersSend && !down[node(host)].needsOrder();
  }

  Route toHost(int host) {
    return toHost[host];
  }

  Route toServer(int node) {
    return toServer[node];
  }

  /** Over a node's link and no further. */
  Route toParent(int node) {
    return toParent[node];
  }

  Route toServersRouter() {
    return new Route(down[Routes.SERVER_LINK], true, null, NO_HOST, null);
  }

  /** From the server to at least one host, with one copy on each link. */
  Route treeTo(int[] hosts) {
    BitSet nodes = new BitSet();
    for (int host : hosts) {
      for (int node = node(host); node != Routes.SERVER && !nodes.get(node); node = parent[node]) {
        nodes.set(node);
      }
    }
    Map<Integer, Route> branchesAt = new HashMap<>();
    for (int node = nodes.length() - 1; node >= 0; node = nodes.previousSetBit(node - 1)) {
      boolean waits = routersSend && down[node].needsOrder();
      Route others = branchesAt.get(parent[node]);
      branchesAt.put(
          parent[node], new Route(down[node], waits, branchesAt.get(node), host(node), others));
    }
    return Objects.requireNonNull(branchesAt.get(Routes.SERVER));
  }

  /** From a node to the server, whose router also sends a copy down a {@link #treeTo}. */
  Route toServerAndDown(int node, Route tree) {
    FifoLink link = up[node];
    return node == Routes.SERVER_LINK
        ? new Route(link, link.needsOrder(), null, NO_HOST, tree.onward())
        : new Route(link, link.needsOrder(), toServerAndDown(parent[node], tree), NO_HOST, null);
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
