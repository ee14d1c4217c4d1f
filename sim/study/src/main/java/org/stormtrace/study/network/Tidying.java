package org.stormtrace.study.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.network.Network.Link;
import org.stormtrace.study.network.Topology.Site;
import org.stormtrace.study.network.TopologyBuilder.Edge;

/** Turns a file's routers and links into a simple, connected network, and says what it changed. */
final class Tidying {
  private static final double EARTH_RADIUS_M = 6_371_000;
  private static final double FIBRE_M_PER_US = 299.792458 * 2 / 3;
  private static final long NO_METRIC = Long.MAX_VALUE;

  private enum Origin {
    FILE,
    COORDINATES,
    DEFAULT
  }

  /** {@code metric} is {@link #NO_METRIC} where the file gives none that can be used. */
  private record Sourced(Link link, Origin origin, long metric) {}

  private final TopologyBuilder draft;
  private final long defaultDelayUs;
  private final boolean byMetric;
  private final List<String> warnings;

  private Tidying(TopologyBuilder draft, NetworkSettings settings) {
    this.draft = draft;
    this.defaultDelayUs = Math.round(settings.defaultDelayMs() * 1000);
    this.byMetric = settings.routing() == NetworkSettings.Routing.METRIC;
    this.warnings = new ArrayList<>(draft.warnings);
  }

  static Topology tidy(TopologyBuilder draft, NetworkSettings settings) {
    if (draft.sites.isEmpty()) {
      throw new BadInputException(draft.file + ": has no routers");
    }
    Tidying tidying = new Tidying(draft, settings);
    return tidying.largestComponent(tidying.uniqueSites(), tidying.simpleLinks());
  }

  private List<Site> uniqueSites() {
    Set<String> taken = new HashSet<>(draft.sites.stream().map(Site::name).toList());
    Map<String, Integer> lastNumber = new HashMap<>();
    List<String> renamed = new ArrayList<>();
    List<Site> sites = new ArrayList<>();
    for (Site site : draft.sites) {
      String name = site.name();
      if (lastNumber.putIfAbsent(name, 1) != null) {
        do {
          name = site.name() + " (" + lastNumber.merge(site.name(), 1, Integer::sum) + ")";
        } while (!taken.add(name));
        renamed.add(name);
      }
      sites.add(new Site(name, site.edge(), site.latitude(), site.longitude()));
    }
    warn(renamed.size(), "repeated label", "made unique: " + RouterNames.some(renamed));
    return sites;
  }

  /** One link for each pair, in the order of their routers. */
  private List<Sourced> simpleLinks() {
    RouterNames ids = new RouterNames(draft.ids);
    Map<Integer, Sourced> shortest = new TreeMap<>();
    int loops = 0;
    for (Edge edge : draft.edges) {
      int from = end(ids, edge.from(), edge.line());
      int to = end(ids, edge.to(), edge.line());
      if (from == to) {
        loops++;
        continue;
      }
      int a = Math.min(from, to);
      int b = Math.max(from, to);
      shortest.merge(a * TopologyBuilder.MAX_ROUTERS + b, withDelay(a, b, edge), this::ofParallel);
    }
    warn(loops, "link", "from a router to itself left out");
    warn(
        draft.edges.size() - loops - shortest.size(),
        "parallel link",
        "left out; the "
            + (!byMetric ? "shortest" : draft.firstLinkCounts ? "first" : "cheapest")
            + " of each pair of routers is used");
    return List.copyOf(shortest.values());
  }

  /**
   * The link that the routing uses. Its metric is always that by which the pair would be routed.
   */
  private Sourced ofParallel(Sourced first, Sourced second) {
    Sourced cheapest = !draft.firstLinkCounts && second.metric() < first.metric() ? second : first;
    Sourced shortest = second.link().delayUs() < first.link().delayUs() ? second : first;
    return byMetric ? cheapest : new Sourced(shortest.link(), shortest.origin(), cheapest.metric());
  }

  private long metric(Edge edge) {
    try {
      return byMetric || edge.metric() != null ? draft.metric(edge) : NO_METRIC;
    } catch (BadInputException e) {
      if (byMetric) {
        throw e;
      }
      return NO_METRIC;
    }
  }

  private int end(RouterNames ids, String id, int line) {
    List<Integer> matches = ids.matches(id);
    if (matches.size() != 1) {
      throw draft.fault(line, "link: " + ids.whyNot(id));
    }
    return matches.get(0);
  }

  private Sourced withDelay(int a, int b, Edge edge) {
    if (edge.delayUs().isPresent()) {
      return new Sourced(new Link(a, b, edge.delayUs().getAsLong()), Origin.FILE, metric(edge));
    }
    Site from = draft.sites.get(a);
    Site to = draft.sites.get(b);
    return from.located() && to.located()
        ? new Sourced(
            new Link(a, b, Math.round(greatCircleM(from, to) / FIBRE_M_PER_US)),
            Origin.COORDINATES,
            metric(edge))
        : new Sourced(new Link(a, b, defaultDelayUs), Origin.DEFAULT, metric(edge));
  }

  private Topology largestComponent(List<Site> sites, List<Sourced> links) {
    Set<Integer> used =
        new ShortestPaths(sites.size(), links.stream().map(Sourced::link).toList())
            .largestComponent();
    List<Site> kept = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    int[] places = new int[sites.size()];
    for (int place = 0; place < sites.size(); place++) {
      places[place] = kept.size();
      if (used.contains(place)) {
        kept.add(sites.get(place));
      } else {
        leftOut.add(sites.get(place).name());
      }
    }
    warn(
        leftOut.size(),
        "router",
        "outside the largest component left out: " + RouterNames.some(leftOut));
    List<Sourced> inside = links.stream().filter(each -> used.contains(each.link().a())).toList();
    warn(
        count(inside, Origin.COORDINATES),
        "link",
        "without a delay given one from coordinates (great circle at 2/3 of the speed of light)");
    warn(
        count(inside, Origin.DEFAULT),
        "link",
        "without a delay given default_delay_ms ("
            + Numbers.text(defaultDelayUs / 1000.0)
            + " ms), as "
            + draft.noCoordinates);
    String name = String.valueOf(draft.file.getFileName());
    List<Long> metrics = inside.stream().map(Sourced::metric).toList();
    return new Topology(
        name,
        kept,
        inside.stream()
            .map(Sourced::link)
            .map(link -> new Link(places[link.a()], places[link.b()], link.delayUs()))
            .toList(),
        metrics.contains(NO_METRIC) ? List.of() : metrics,
        leftOut,
        warnings.stream().map(warning -> name + ": " + warning).toList());
  }

  private void warn(long count, String noun, String rest) {
    if (count > 0) {
      warnings.add(count + " " + noun + (count == 1 ? " " : "s ") + rest);
    }
  }

  private static long count(List<Sourced> links, Origin origin) {
    return links.stream().filter(link -> link.origin() == origin).count();
  }

  /** By the haversine formula, which stays exact for near places. */
  private static double greatCircleM(Site from, Site to) {
    double north = StrictMath.sin(StrictMath.toRadians(to.latitude() - from.latitude()) / 2);
    double east = StrictMath.sin(StrictMath.toRadians(to.longitude() - from.longitude()) / 2);
    double shrink =
        StrictMath.cos(StrictMath.toRadians(from.latitude()))
            * StrictMath.cos(StrictMath.toRadians(to.latitude()));
    return 2
        * EARTH_RADIUS_M
        * StrictMath.asin(StrictMath.sqrt(Math.min(1, north * north + shrink * east * east)));
  }
}
