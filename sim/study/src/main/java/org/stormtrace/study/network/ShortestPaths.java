package org.stormtrace.study.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.stormtrace.study.network.Network.Link;

/**
 * Components, the centre and shortest paths. Delays are whole numbers, so their sums tie exactly.
 */
final class ShortestPaths {
  private final Graph<Integer, DefaultWeightedEdge> graph =
      new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
  private final int size;

  ShortestPaths(int routers, List<Link> links) {
    size = routers;
    for (int router = 0; router < routers; router++) {
      graph.addVertex(router);
    }
    for (Link link : links) {
      Graphs.addEdge(graph, link.a(), link.b(), (double) link.delayUs());
    }
  }

  /** The component with most routers; of equals, the one with the first router. */
  Set<Integer> largestComponent() {
    Comparator<Set<Integer>> largestFirst = Comparator.comparingInt(routers -> -routers.size());
    return Collections.min(
        new ConnectivityInspector<>(graph).connectedSets(),
        largestFirst.thenComparingInt(Collections::min));
  }

  /**
   * The first router of least eccentricity, in a connected network. Each search bounds every
   * router's eccentricity from below, so a few searches mostly do for all pairs.
   */
  int centre() {
    long[] atLeastUs = new long[size];
    boolean[] exact = new boolean[size];
    while (true) {
      int candidate = 0;
      for (int router = 1; router < size; router++) {
        candidate = atLeastUs[router] < atLeastUs[candidate] ? router : candidate;
      }
      if (exact[candidate]) {
        return candidate;
      }
      // The far end rules out more than the candidate itself does.
      int farthest = tighten(candidate, atLeastUs, exact);
      if (!exact[farthest]) {
        tighten(farthest, atLeastUs, exact);
      }
    }
  }

  /** Raises the bounds by a search from one router, and gives the router farthest from it. */
  private int tighten(int from, long[] atLeastUs, boolean[] exact) {
    long[] delaysUs = delaysUs(from);
    int farthest = 0;
    for (int router = 1; router < size; router++) {
      farthest = delaysUs[router] > delaysUs[farthest] ? router : farthest;
    }
    for (int router = 0; router < size; router++) {
      long boundUs = Math.max(delaysUs[router], delaysUs[farthest] - delaysUs[router]);
      atLeastUs[router] = Math.max(atLeastUs[router], boundUs);
    }
    exact[from] = true;
    return farthest;
  }

  /**
   * Each router's next hop to the server: by least delay, then fewest hops, then the first router.
   * Counting hops also keeps links without delay from forming a loop.
   */
  int[] parents(int server) {
    long[] delaysUs = delaysUs(server);
    int[] parents = new int[size];
    Arrays.fill(parents, Network.NO_PARENT);
    List<Integer> level = List.of(server);
    while (!level.isEmpty()) {
      List<Integer> next = new ArrayList<>();
      for (int router : level) {
        for (int neighbour : Graphs.neighborListOf(graph, router)) {
          boolean open = neighbour != server && parents[neighbour] == Network.NO_PARENT;
          if (open && delaysUs[router] + linkDelayUs(router, neighbour) == delaysUs[neighbour]) {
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

  long linkDelayUs(int a, int b) {
    return (long) graph.getEdgeWeight(graph.getEdge(a, b));
  }

  private long[] delaysUs(int from) {
    var paths = new IntVertexDijkstraShortestPath<>(graph).getPaths(from);
    long[] delaysUs = new long[size];
    Arrays.setAll(delaysUs, router -> (long) paths.getWeight(router));
    return delaysUs;
  }
}
