package org.stormtrace.study.engine;

import static org.stormtrace.study.delay.Numbered.checked;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.Routes;

/** The part of a network that one match uses, with its clients and viewers placed. */
public final class Tree implements Routes {
  public static final String SERVER_NAME = "server";

  private final Network network;
  private final int[] router;
  private final int[] parent;
  private final long[] delayUs;
  private final long[] upDelayUs;
  private final Map<List<Integer>, Network.Link> directions;

  /** By link, from the first that stands for viewers. */
  private final int[] viewers;

  /** By link, from the first client's. */
  private final int[] accessClass;

  private final List<String> classNames;

  /** Joins hosts to the server. {@code accessDelayUs} has the delay of each class. */
  Tree(
      Network network,
      List<String> classNames,
      long[] accessDelayUs,
      List<Placement.Place> players,
      List<Placement.Place> audience) {
    List<Network.Router> routers = network.routers();
    List<Placement.Place> places = Stream.concat(players.stream(), audience.stream()).toList();
    int[] home = places.stream().mapToInt(Placement.Place::router).toArray();
    this.accessClass = places.stream().mapToInt(Placement.Place::accessClass).toArray();
    this.classNames = classNames;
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
    this.parent = new int[router.length + home.length];
    this.viewers = audience.stream().mapToInt(Placement.Place::viewers).toArray();
    this.delayUs = new long[parent.length];
    for (int node = SERVER_LINK; node < parent.length; node++) {
      boolean client = node >= router.length;
      parent[node] =
          Objects.requireNonNull(
              nodeOf.get(client ? home[node - router.length] : routers.get(router[node]).parent()));
      delayUs[node] =
          client ? accessDelayUs[accessClass(node)] : routers.get(router[node]).parentDelayUs();
    }
    this.directions = network.directions();
    this.upDelayUs = delayUs.clone();
    for (int node = SERVER_LINK + 1; node < router.length; node++) {
      upDelayUs[node] = between(node, false).delayUs();
    }
  }

  /** One direction of the link above a router other than the server's. */
  Network.Link between(int link, boolean isDown) {
    int upper = router[parent[link]];
    return Objects.requireNonNull(
        directions.get(isDown ? List.of(upper, router[link]) : List.of(router[link], upper)));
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
  public long upDelayUs(int link) {
    return upDelayUs[checked("link", link, SERVER_LINK, nodes())];
  }

  @Override
  public int client(int player) {
    return router.length + checked("player", player, 0, players());
  }

  public int players() {
    return parent.length - router.length - viewers.length;
  }

  @Override
  public boolean isClient(int node) {
    return checked("node", node, SERVER, nodes()) >= router.length;
  }

  @Override
  public int viewers(int node) {
    int at = checked("node", node, SERVER, nodes()) - (nodes() - viewers.length);
    return at < 0 ? 0 : viewers[at];
  }

  /** The names of the access classes, by number. */
  public List<String> accessClasses() {
    return classNames;
  }

  /** The number of the access class of a client's link. */
  int accessClass(int link) {
    return accessClass[link - router.length];
  }

  public int accessClassOf(int player) {
    return accessClass(client(player));
  }

  /** A router's place in its network's list. */
  public int router(int node) {
    return router[node];
  }

  @Override
  public String name(int node) {
    if (viewers(node) > 0) {
      String ofClass = classNames.size() > 1 ? " (" + classNames.get(accessClass(node)) + ")" : "";
      return viewers(node) + (viewers(node) == 1 ? " viewer" : " viewers") + ofClass;
    }
    return node == SERVER
        ? SERVER_NAME
        : isClient(node)
            ? "player " + (node - router.length)
            : network.routers().get(router[node]).name();
  }

  /** The links on the paths to some players and viewers, each once, in ascending order. */
  int[] linksTo(int[] players, int[] viewerLinks) {
    BitSet links = new BitSet();
    for (int player : players) {
      addPath(client(player), links);
    }
    for (int link : viewerLinks) {
      addPath(link, links);
    }
    return links.stream().toArray();
  }

  private void addPath(int from, BitSet links) {
    for (int node = from; node != SERVER && !links.get(node); node = parent[node]) {
      links.set(node);
    }
  }
}
