package org.stormtrace.network.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.NetworkSettings.Isp;
import org.stormtrace.network.topology.NetworkSettings.Level;
import org.stormtrace.network.topology.Topology;
import org.stormtrace.network.topology.Topology.Duplex;
import org.stormtrace.network.topology.Topology.Site;

/** The networks that need no file. */
final class BuiltInNetworks {
  private static final String STAR = "star";
  private static final String ISP = "isp";
  static final List<String> NAMES = List.of(STAR, ISP);
  private static final String HUB = "hub";

  private BuiltInNetworks() {}

  static Topology of(NetworkSettings settings) {
    return settings.topology().strip().equalsIgnoreCase(STAR) ? star() : isp(settings.isp());
  }

  private static Topology star() {
    return new Topology(
        STAR, List.of(new Site(HUB, true)), List.of(), List.of(), List.of(), Map.of(), List.of());
  }

  /** The tree, each router listed before those below it. */
  private static Topology isp(Isp isp) {
    List<Site> sites = new ArrayList<>(List.of(new Site(HUB, false)));
    List<Link> links = new ArrayList<>();
    for (int c = 1; c <= isp.core().routers(); c++) {
      int core = add(new Site("core-" + c, false), 0, isp.core(), sites, links);
      for (int g = 1; g <= isp.aggregation().routers(); g++) {
        int aggregation =
            add(new Site("agg-" + c + "-" + g, false), core, isp.aggregation(), sites, links);
        for (int a = 1; a <= isp.access().routers(); a++) {
          add(
              new Site("access-" + c + "-" + g + "-" + a, true),
              aggregation,
              isp.access(),
              sites,
              links);
        }
      }
    }
    return new Topology(
        ISP,
        sites,
        links.stream().map(Duplex::of).toList(),
        List.of(),
        List.of(),
        Map.of(),
        List.of());
  }

  private static int add(Site site, int above, Level level, List<Site> sites, List<Link> links) {
    int place = sites.size();
    sites.add(site);
    links.add(new Link(above, place, Math.round(level.delayMs() * 1000)));
    return place;
  }
}
