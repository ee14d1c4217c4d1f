package org.stormtrace.network.load;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.NetworkSettings.Routing;
import org.stormtrace.network.topology.ShortestPaths;
import org.stormtrace.network.topology.Topology;
import org.stormtrace.network.topology.Topology.Direction;

/** The best route from the server to each router, which packets also take on their way back. */
final class RouteTree {
  /** More than any route's delay, so that a sum orders routes by hops and then by delay. */
  private static final long HOP_COST = 100_000_000_000L;

  private final Topology topology;
  private final Routing routing;
  private final int server;
  private final int[] parents;

  RouteTree(Topology topology, Routing asked, int server) {
    this.topology = topology;
    this.routing =
        asked != Routing.AUTO ? asked : topology.hasMetrics() ? Routing.METRIC : Routing.DELAY;
    this.server = server;
    this.parents = paths(routing, false).parents(server);
  }

  int parent(int router) {
    return parents[router];
  }

  /** How many routes go by delay although the file's metric has a cheaper one. */
  long detoursFromMetric() {
    return routing == Routing.DELAY && topology.hasMetrics()
        ? IntStream.range(0, parents.length)
            .filter(paths(Routing.METRIC, false).isDetour(server, parents))
            .count()
        : 0;
  }

  /** The routers whose route has a one-way link, or that have a better way back to the server. */
  IntStream withAnotherWayBack() {
    if (topology.duplexes().stream().allMatch(Topology.Duplex::isSymmetric)) {
      return IntStream.empty();
    }
    Set<Set<Integer>> oneWay =
        topology
            .directions()
            .filter(direction -> !direction.exists())
            .map(direction -> Set.of(direction.link().a(), direction.link().b()))
            .collect(Collectors.toSet());
    IntPredicate hasOneWayLink =
        router ->
            IntStream.iterate(router, at -> at != server, at -> parents[at])
                .anyMatch(at -> oneWay.contains(Set.of(at, parents[at])));
    return IntStream.range(0, parents.length)
        .filter(hasOneWayLink.or(paths(routing, true).isDetour(server, parents)));
  }

  /** Against a one-way link, a route goes only if there is no other. */
  private ShortestPaths paths(Routing by, boolean towardsServer) {
    List<Direction> directions = topology.directions().toList();
    long wrongWayCost = 1 + directions.stream().mapToLong(each -> cost(each, by)).sum();
    List<Link> links =
        directions.stream()
            .map(Direction::link)
            .map(link -> towardsServer ? link.reversed() : link)
            .toList();
    return new ShortestPaths(
        topology.sites().size(),
        links,
        directions.stream()
            .map(each -> cost(each, by) + (each.exists() ? 0 : wrongWayCost))
            .toList());
  }

  private static long cost(Direction direction, Routing by) {
    return switch (by) {
      case AUTO, DELAY -> direction.link().delayUs();
      case METRIC -> direction.metric();
      case HOPS -> HOP_COST + direction.link().delayUs();
    };
  }
}
