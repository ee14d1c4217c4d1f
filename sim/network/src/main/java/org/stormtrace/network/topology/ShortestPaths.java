package org.stormtrace.network.topology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.stormtrace.network.topology.Network.Link;

/**
 * Components, the centre and shortest paths. Costs are whole numbers, so their sums tie exactly.
 */
public final class ShortestPaths {
  private final Graph<Integer, DefaultWeightedEdge> graph =
      new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
  private final int size;

  /** Each link runs both ways, and costs its delay. */
  public ShortestPaths(int routers, List<Link> links) {
    this(routers, links, links.stream().map(Link::delayUs).toList());
    links.forEach(link -> Graphs.addEdge(graph, link.b(), link.a(), (double) link.delayUs()));
  }

  /** Each link runs one way. */
  public ShortestPaths(int routers, List<Link> links, List<Long> linkCosts) {
    size = routers;
    for (int router = 0; router < routers; router++) {
      graph.addVertex(router);
    }
    for (int i = 0; i < links.size(); i++) {
      Graphs.addEdge(graph, links.get(i).a(), links.get(i).b(), linkCosts.get(i).doubleValue());
    }
  }

  /** Whether one-way links lead from every router to every other. */
  public static boolean isStronglyConnected(int routers, List<Link> links) {
    return GraphTests.isStronglyConnected(
        new ShortestPaths(routers, links, Collections.nCopies(links.size(), 0L)).graph);
  }

  /** The component with most routers; of equals, the one with the first router. */
  public Set<Integer> largestComponent() {
    Comparator<Set<Integer>> largestFirst = Comparator.comparingInt(routers -> -routers.size());
    return Collections.min(
        new ConnectivityInspector<>(graph).connectedSets(),
        largestFirst.thenComparingInt(Collections::min));
  }

  /**
   * The first router of least eccentricity, in a connected, symmetric network. Each search bounds
   * every router's eccentricity from below, so a few searches mostly do for all pairs.
   */
  public int centre() {
    long[] atLeast = new long[size];
    boolean[] exact = new boolean[size];
    while (true) {
      int candidate = 0;
      for (int router = 1; router < size; router++) {
        candidate = atLeast[router] < atLeast[candidate] ? router : candidate;
      }
      if (exact[candidate]) {
        return candidate;
      }
      // The far end rules out more than the candidate itself does.
      int farthest = tighten(candidate, atLeast, exact);
      if (!exact[farthest]) {
        tighten(farthest, atLeast, exact);
      }
    }
  }

  /** Raises the bounds by a search from one router, and gives the router farthest from it. */
  private int tighten(int from, long[] atLeast, boolean[] exact) {
    long[] costs = costsFrom(from);
    int farthest = 0;
    for (int router = 1; router < size; router++) {
      farthest = costs[router] > costs[farthest] ? router : farthest;
    }
    for (int router = 0; router < size; router++) {
      long bound = Math.max(costs[router], costs[farthest] - costs[router]);
      atLeast[router] = Math.max(atLeast[router], bound);
    }
    exact[from] = true;
    return farthest;
  }

  /**
   * Each router's next hop to the server: by least cost, then fewest hops, then the first router.
   * Counting hops also keeps links that cost nothing from forming a loop.
   */
  public int[] parents(int server) {
    long[] costs = costsFrom(server);
    int[] parents = new int[size];
    Arrays.fill(parents, Network.NO_PARENT);
    List<Integer> level = List.of(server);
    while (!level.isEmpty()) {
      List<Integer> next = new ArrayList<>();
      for (int router : level) {
        for (int neighbour : Graphs.successorListOf(graph, router)) {
          boolean open = neighbour != server && parents[neighbour] == Network.NO_PARENT;
          if (open && costs[router] + linkCost(router, neighbour) == costs[neighbour]) {
            parents[neighbour] = router;
            next.add(neighbour);
          }
        }
      }
      Collections.sort(next);
      level = next;
    }
    return parents;
  }

  /** Tells whether the route to a router in this tree costs more than it must. */
  public IntPredicate isDetour(int server, int[] parents) {
    long[] least = costsFrom(server);
    return router -> {
      long cost = 0;
      for (int at = router; at != server; at = parents[at]) {
        cost += linkCost(parents[at], at);
      }
      return cost > least[router];
    };
  }

  private long linkCost(int a, int b) {
    return (long) graph.getEdgeWeight(graph.getEdge(a, b));
  }

  private long[] costsFrom(int from) {
    var paths = new IntVertexDijkstraShortestPath<>(graph).getPaths(from);
    long[] costs = new long[size];
    Arrays.setAll(costs, router -> (long) paths.getWeight(router));
    return costs;
  }
}
