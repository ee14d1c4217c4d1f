package org.stormtrace.network.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyFile;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Network.Router;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.NetworkSettings.Routing;
import org.stormtrace.network.topology.RouterNames;
import org.stormtrace.network.topology.ShortestPaths;
import org.stormtrace.network.topology.Topology;
import org.stormtrace.network.topology.Topology.Duplex;
import org.stormtrace.network.topology.Topology.Site;

/** Makes or reads the network of a study, places the server and finds the routes. */
public final class Networks {
  /** The largest file of a topology, or of weights. */
  public static final int MAX_BYTES = TopologyFile.MAX_BYTES;

  private Networks() {}

  /** Whether this names a generated network, in any letter case, and so no file. */
  public static boolean isBuiltIn(String topology) {
    return BuiltInNetworks.NAMES.contains(topology.strip().toLowerCase(Locale.ROOT));
  }

  /** The network that the settings describe, with their paths taken from the working folder. */
  public static Network load(NetworkSettings settings) {
    return load(settings, NetworkFiles.of(settings, null, null), false);
  }

  /** A study of latency also reads rates, queues and loss, and refuses delays that are in doubt. */
  public static Network load(NetworkSettings settings, NetworkFiles files, boolean forLatency) {
    Topology topology =
        files
            .topology()
            .map(file -> TopologyFile.read(file, settings, forLatency))
            .orElseGet(() -> BuiltInNetworks.of(settings));
    List<String> warnings = new ArrayList<>(topology.warnings());
    int server =
        settings.server().isBlank() ? centre(topology) : server(settings.server(), topology);
    // A generated network is a tree, and so has one set of routes.
    Routing routing = files.topology().isEmpty() ? Routing.DELAY : settings.routing();
    RouteTree routes = new RouteTree(topology, routing, server);
    long detours = routes.detoursFromMetric();
    if (detours > 0) {
      warnings.add(
          ("%s: routes go by delay, and by the file's metric %s of %s would differ; set"
                  + " network.routing to metric to follow it")
              .formatted(topology.name(), detours, topology.sites().size() - 1));
    }
    double[] weights = ClientWeights.of(topology, settings, files.weights(), warnings);
    List<String> names = topology.names();
    List<String> asymmetric =
        routes.withAnotherWayBack().filter(at -> weights[at] > 0).mapToObj(names::get).toList();
    if (!asymmetric.isEmpty()) {
      String cause =
          "%s: packets return along the route from the server, but the file has another way back, or none, from %s"
              .formatted(topology.name(), RouterNames.some(asymmetric));
      if (forLatency && routing == Routing.AUTO) {
        throw new BadInputException(
            "%s; set network.routing to %s to accept one route for both directions, or leave these routers out of network.edge"
                .formatted(cause, topology.hasMetrics() ? "metric" : "delay"));
      }
      warnings.add(cause);
    }
    return new Network(
        topology.name(),
        topology.sha256(),
        routers(topology, routes, weights),
        topology.links(),
        topology.hostRates(),
        server,
        warnings);
  }

  private static List<Router> routers(Topology topology, RouteTree routes, double[] weights) {
    Map<List<Integer>, Link> directions = Network.directions(topology.links());
    List<Router> routers = new ArrayList<>();
    for (int place = 0; place < weights.length; place++) {
      Site site = topology.sites().get(place);
      Link fromParent = directions.get(List.of(routes.parent(place), place));
      routers.add(
          new Router(
              site.name(),
              weights[place] > 0,
              site.latitude(),
              site.longitude(),
              routes.parent(place),
              fromParent == null ? 0 : fromParent.delayUs(),
              weights[place]));
    }
    return routers;
  }

  /** The router whose longest round-trip time to another router is least. */
  private static int centre(Topology topology) {
    List<Link> roundTrips = new ArrayList<>();
    for (Duplex both : topology.duplexes()) {
      Link forth = both.forth().link();
      roundTrips.add(
          new Link(forth.a(), forth.b(), forth.delayUs() + both.back().link().delayUs()));
    }
    return new ShortestPaths(topology.sites().size(), roundTrips).centre();
  }

  private static int server(String typed, Topology topology) {
    List<String> used = topology.names();
    RouterNames all = new RouterNames(topology.allNames(), topology.namesById());
    List<Integer> matches = all.matches(typed);
    String where = topology.name() + ": server: ";
    if (matches.size() != 1) {
      throw new BadInputException(where + all.whyNot(typed));
    }
    if (matches.get(0) >= used.size()) {
      throw new BadInputException(
          "%s%s has no path to the largest component, which is the one used; link it, or choose a router such as %s"
              .formatted(where, Names.quote(typed), Names.quote(used.get(0))));
    }
    return matches.get(0);
  }
}
