package org.stormtrace.study.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.network.Network.Router;
import org.stormtrace.study.network.NetworkSettings.Routing;
import org.stormtrace.study.network.Topology.Site;
import org.stormtrace.study.network.formats.TopologyFile;

/** Makes or reads the network of a study, places the server and finds the routes. */
public final class Networks {
  /** The largest file of a topology, or of weights. */
  public static final int MAX_BYTES = TopologyFile.MAX_BYTES;

  /** More than any route's delay, so that a sum orders routes by hops and then by delay. */
  private static final long HOP_COST = 100_000_000_000L;

  private Networks() {}

  /** Whether this names a generated network, in any letter case, and so no file. */
  public static boolean isBuiltIn(String topology) {
    return BuiltIns.NAMES.contains(topology.strip().toLowerCase(Locale.ROOT));
  }

  /** The network that the settings describe, with their paths taken from the working folder. */
  public static Network load(NetworkSettings settings) {
    return load(settings, NetworkFiles.of(settings, null, null));
  }

  public static Network load(NetworkSettings settings, NetworkFiles files) {
    return load(settings, files, false);
  }

  /** A study of latency also {@code readsRates} and queues from the file. */
  public static Network load(NetworkSettings settings, NetworkFiles files, boolean readsRates) {
    Topology topology =
        files
            .topology()
            .map(file -> TopologyFile.read(file, settings, readsRates))
            .orElseGet(() -> BuiltIns.of(settings));
    List<String> warnings = new ArrayList<>(topology.warnings());
    ShortestPaths byDelay = new ShortestPaths(topology.sites().size(), topology.links());
    int server =
        settings.server().isBlank() ? byDelay.centre() : server(settings.server(), topology);
    // A generated network is a tree, and so has one set of routes.
    Routing routing = files.topology().isEmpty() ? Routing.DELAY : settings.routing();
    int[] parents = paths(topology, routing).parents(server);
    if (routing == Routing.DELAY && !topology.metrics().isEmpty()) {
      int detours = paths(topology, Routing.METRIC).detours(server, parents);
      if (detours > 0) {
        warnings.add(
            ("%s: routes go by delay, and by the file's metric %s of %s would differ; set"
                    + " network.routing to metric to follow it")
                .formatted(topology.name(), detours, parents.length - 1));
      }
    }
    double[] weights = ClientWeights.of(topology, settings, files.weights(), warnings);
    List<Router> routers = new ArrayList<>();
    for (int place = 0; place < parents.length; place++) {
      Site site = topology.sites().get(place);
      routers.add(
          new Router(
              site.name(),
              weights[place] > 0,
              site.latitude(),
              site.longitude(),
              parents[place],
              place == server ? 0 : byDelay.linkCost(place, parents[place]),
              weights[place]));
    }
    return new Network(
        topology.name(), topology.sha256(), routers, topology.links(), server, warnings);
  }

  private static ShortestPaths paths(Topology topology, Routing routing) {
    List<Long> delaysUs = topology.links().stream().map(Network.Link::delayUs).toList();
    return new ShortestPaths(
        topology.sites().size(),
        topology.links(),
        switch (routing) {
          case AUTO -> topology.metrics().isEmpty() ? delaysUs : topology.metrics();
          case DELAY -> delaysUs;
          case METRIC -> topology.metrics();
          case HOPS -> delaysUs.stream().map(delayUs -> HOP_COST + delayUs).toList();
        });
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
          where
              + Names.quote(typed)
              + " has no path to the largest component, which is the one used; link it, or choose a"
              + " router such as "
              + Names.quote(used.get(0)));
    }
    return matches.get(0);
  }
}
