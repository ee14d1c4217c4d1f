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

  private final List<Site> sites = new ArrayList<>();
  private final List<Duplex> links = new ArrayList<>();

  private BuiltInNetworks() {}

  static Topology of(NetworkSettings settings) {
    boolean isStar = settings.topology().strip().equalsIgnoreCase(STAR);
    BuiltInNetworks tree = new BuiltInNetworks();
    tree.sites.add(new Site(HUB, isStar));
    if (!isStar) {
      tree.addLevels(settings.isp());
    }
    return new Topology(
        isStar ? STAR : ISP, tree.sites, tree.links, List.of(), List.of(), Map.of(), List.of());
  }

  /** Adds the routers below the hub, each before those below it. */
  private void addLevels(Isp isp) {
    for (int c = 1; c <= isp.core().routers(); c++) {
      int core = add(new Site("core-" + c, false), 0, isp.core());
      for (int g = 1; g <= isp.aggregation().routers(); g++) {
        int aggregation = add(new Site("agg-" + c + "-" + g, false), core, isp.aggregation());
        for (int a = 1; a <= isp.access().routers(); a++) {
          add(new Site("access-" + c + "-" + g + "-" + a, true), aggregation, isp.access());
        }
      }
    }
  }

  private int add(Site site, int above, Level level) {
    int place = sites.size();
    sites.add(site);
    links.add(Duplex.of(new Link(above, place, Math.round(level.delayMs() * 1000))));
    return place;
  }
}
