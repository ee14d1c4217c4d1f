package org.stormtrace.network.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.topology.Network.Link;

class ShortestPathsTest {
  /** More than any count of hops, so that one sum orders paths by delay and then by hops. */
  private static final long HOPS = 100;

  @Test
  void tiesGoToFewerHopsAndThenTheFirstRouter() {
    List<Link> square =
        List.of(new Link(0, 2, 1), new Link(2, 3, 1), new Link(0, 1, 1), new Link(1, 3, 1));
    assertThat(new ShortestPaths(4, square).parents(0)).containsExactly(-1, 0, 0, 1);
    assertThat(new ShortestPaths(4, square).centre()).isZero();
    List<Link> triangle = List.of(new Link(0, 1, 0), new Link(1, 2, 0), new Link(0, 2, 0));
    assertThat(new ShortestPaths(3, triangle).parents(2)).containsExactly(2, 2, -1);
  }

  @Test
  void theCentreGoesByDelayAndNotByHops() {
    List<Link> path =
        List.of(new Link(0, 1, 1), new Link(1, 2, 1), new Link(2, 3, 1), new Link(3, 4, 10));
    assertThat(new ShortestPaths(5, path).centre()).isEqualTo(3);
  }

  @Test
  void ofEqualComponentsTheFirstIsUsed() {
    assertThat(
            new ShortestPaths(5, List.of(new Link(2, 3, 1), new Link(1, 4, 1))).largestComponent())
        .containsOnly(1, 4);
  }

  @Test
  void agreesWithFloydWarshallOnRandomGraphs() {
    Random random = new Random(5);
    for (int trial = 0; trial < 500; trial++) {
      int size = 1 + random.nextInt(20);
      List<Link> links = new ArrayList<>();
      for (int b = 1; b < size; b++) {
        int tree = random.nextInt(b);
        for (int a = 0; a < b; a++) {
          if (a == tree || random.nextInt(8) == 0) {
            links.add(new Link(a, b, random.nextInt(4)));
          }
        }
      }
      Collections.shuffle(links, random);
      long[][] costs = allPairs(size, links);
      ShortestPaths routes = new ShortestPaths(size, links);
      List<Long> eccentricities =
          Arrays.stream(costs).map(row -> Arrays.stream(row).max().orElseThrow() / HOPS).toList();
      assertThat(routes.centre())
          .isEqualTo(eccentricities.indexOf(Collections.min(eccentricities)));
      int server = random.nextInt(size);
      assertThat(routes.parents(server)).isEqualTo(parents(costs[server], links));
    }
  }

  private static int[] parents(long[] costs, List<Link> links) {
    int[] parents = new int[costs.length];
    Arrays.fill(parents, Network.NO_PARENT);
    for (Link link : links) {
      int near = costs[link.a()] < costs[link.b()] ? link.a() : link.b();
      int far = link.a() + link.b() - near;
      if (costs[near] + link.delayUs() * HOPS + 1 == costs[far]
          && (parents[far] < 0 || near < parents[far])) {
        parents[far] = near;
      }
    }
    return parents;
  }

  private static long[][] allPairs(int size, List<Link> links) {
    long[][] costs = new long[size][size];
    for (int a = 0; a < size; a++) {
      Arrays.fill(costs[a], Integer.MAX_VALUE);
      costs[a][a] = 0;
    }
    for (Link link : links) {
      costs[link.a()][link.b()] = link.delayUs() * HOPS + 1;
      costs[link.b()][link.a()] = link.delayUs() * HOPS + 1;
    }
    for (int via = 0; via < size; via++) {
      for (long[] row : costs) {
        for (int b = 0; b < size; b++) {
          row[b] = Math.min(row[b], row[via] + costs[via][b]);
        }
      }
    }
    return costs;
  }
}
