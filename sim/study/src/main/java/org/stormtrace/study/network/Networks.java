package org.stormtrace.study.network;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.network.Network.Router;
import org.stormtrace.study.network.Topology.Site;

/** Makes or reads the network of a study, places the server and finds the routes. */
public final class Networks {
  private static final List<String> BUILT_IN = List.of(BuiltIns.STAR, BuiltIns.ISP);

  /** The largest topology file. */
  public static final int MAX_BYTES = TopologyFile.MAX_BYTES;

  private Networks() {}

  /** Whether this names a generated network, in any letter case, and so no file. */
  public static boolean isBuiltIn(String topology) {
    return BUILT_IN.contains(topology.strip().toLowerCase(Locale.ROOT));
  }

  /**
   * The network that the settings describe.
   *
   * @param relativeTo the settings file beside which a topology's path starts, or null for the
   *     working folder
   */
  public static Network load(NetworkSettings settings, @Nullable Path relativeTo) {
    Topology topology =
        switch (settings.topology().strip().toLowerCase(Locale.ROOT)) {
          case BuiltIns.STAR -> BuiltIns.star();
          case BuiltIns.ISP -> BuiltIns.isp(settings.isp());
          default ->
              TopologyFile.read(file(settings.topology(), relativeTo), settings.defaultDelayMs());
        };
    ShortestPaths routes = new ShortestPaths(topology.sites().size(), topology.links());
    int server =
        settings.server().isBlank() ? routes.centre() : server(settings.server(), topology);
    int[] parents = routes.parents(server);
    List<Router> routers = new ArrayList<>();
    for (int place = 0; place < parents.length; place++) {
      Site site = topology.sites().get(place);
      long delayUs = place == server ? 0 : routes.linkDelayUs(place, parents[place]);
      routers.add(
          new Router(
              site.name(),
              site.edge(),
              site.latitude(),
              site.longitude(),
              parents[place],
              delayUs));
    }
    return new Network(
        topology.name(), topology.sha256(), routers, topology.links(), server, topology.warnings());
  }

  private static Path file(String typed, @Nullable Path relativeTo) {
    Path file;
    try {
      file = relativeTo == null ? Path.of(typed) : relativeTo.resolveSibling(typed);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "topology: " + Names.quote(typed) + " is not a path: " + e.getReason(), e);
    }
    if (!Files.exists(file) && typed.chars().noneMatch(c -> "./\\".indexOf(c) >= 0)) {
      throw new BadInputException(
          Names.unknown("topology", typed, BUILT_IN) + ", or a topology file");
    }
    return file;
  }

  private static int server(String typed, Topology topology) {
    List<String> used = topology.sites().stream().map(Site::name).toList();
    RouterNames all =
        new RouterNames(Stream.concat(used.stream(), topology.leftOut().stream()).toList());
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
