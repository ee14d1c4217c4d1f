package org.stormtrace.study.engine;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.Routes;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.network.NetworkSettings;

/** The part of a network that one match uses, with its clients placed. */
public final class Tree implements Routes {
  public static final String SERVER_NAME = "server";

  private final Network network;
  private final int[] router;
  private final int[] parent;
  private final long[] delayUs;

  /** Places each player by a random stream of its own. */
  Tree(Network network, NetworkSettings settings, Seeds match, int players) {
    List<Network.Router> routers = network.routers();
    int[] edges = IntStream.range(0, routers.size()).filter(i -> routers.get(i).edge()).toArray();
    Seeds placement = match.child("placement").child(settings.seed());
    int[] home =
        IntStream.range(0, players)
            .map(player -> edges[placement.child(player).random().nextInt(edges.length)])
            .toArray();
    Map<Integer, Integer> nodeOf = new LinkedHashMap<>(Map.of(Network.NO_PARENT, 0));
    for (int start : home) {
      Deque<Integer> path = new ArrayDeque<>();
      for (int at = start; !nodeOf.containsKey(at); at = routers.get(at).parent()) {
        path.push(at);
      }
      path.forEach(at -> nodeOf.put(at, nodeOf.size()));
    }
    this.network = network;
    this.router = nodeOf.keySet().stream().mapToInt(Integer::intValue).toArray();
    this.parent = new int[router.length + players];
    this.delayUs = new long[parent.length];
    for (int node = SERVER_LINK; node < parent.length; node++) {
      boolean client = node >= router.length;
      parent[node] =
          Objects.requireNonNull(
              nodeOf.get(client ? home[node - router.length] : routers.get(router[node]).parent()));
      delayUs[node] =
          client
              ? Math.round(settings.accessDelayMs() * 1000)
              : routers.get(router[node]).parentDelayUs();
    }
  }

  @Override
  public int nodes() {
    return parent.length;
  }

  @Override
  public int parent(int node) {
    return parent[checked("node with a parent", node, SERVER_LINK, nodes())];
  }

  @Override
  public long delayUs(int link) {
    return delayUs[checked("link", link, SERVER_LINK, nodes())];
  }

  @Override
  public int client(int player) {
    return router.length + checked("player", player, 0, players());
  }

  public int players() {
    return parent.length - router.length;
  }

  @Override
  public boolean isClient(int node) {
    return checked("node", node, SERVER, nodes()) >= router.length;
  }

  /** A router's place in its network's list. */
  public int router(int node) {
    return router[node];
  }

  @Override
  public String name(int node) {
    return node == SERVER
        ? SERVER_NAME
        : isClient(node)
            ? "player " + (node - router.length)
            : network.routers().get(router[node]).name();
  }

  /** The links on the paths to some players, each once, in ascending order. */
  int[] linksTo(int[] players) {
    BitSet links = new BitSet();
    for (int player : players) {
      for (int node = client(player); node != SERVER && !links.get(node); node = parent[node]) {
        links.set(node);
      }
    }
    return links.stream().toArray();
  }

  /** A scheme that asks for what does not exist must not get a neighbour's answer. */
  static int checked(String kind, int number, int first, int end) {
    if (number < first || number >= end) {
      throw new IndexOutOfBoundsException("there is no " + kind + " numbered " + number);
    }
    return number;
  }
}
