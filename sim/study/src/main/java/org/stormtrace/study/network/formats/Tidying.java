package org.stormtrace.study.network.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.network.Network.Link;
import org.stormtrace.study.network.NetworkSettings;
import org.stormtrace.study.network.RouterNames;
import org.stormtrace.study.network.ShortestPaths;
import org.stormtrace.study.network.Topology;
import org.stormtrace.study.network.Topology.Site;
import org.stormtrace.study.network.formats.TopologyBuilder.Edge;

/** Turns a file's routers and links into a simple, connected network, and says what it changed. */
final class Tidying {
  private static final double FIBRE_M_PER_US = 299.792458 * 2 / 3;
  private static final long NO_METRIC = Long.MAX_VALUE;

  private enum Origin {
    FILE,
    LENGTH,
    COORDINATES,
    DEFAULT
  }

  /** A file's link between the routers at two places, the lower one first. */
  record Joined(int a, int b, Edge edge) {}

  /** {@code metric} is {@link #NO_METRIC} where the file gives none that can be used. */
  private record Sourced(Link link, Origin origin, long metric, StatedCapacity capacity) {}

  private final TopologyBuilder draft;
  private final List<Joined> joined;
  private final Coordinates coordinates;
  private final long defaultDelayUs;
  private final boolean byMetric;
  private final boolean readsRates;
  private final List<String> warnings;

  private Tidying(TopologyBuilder draft, NetworkSettings settings, boolean readsRates) {
    this.draft = draft;
    this.readsRates = readsRates;
    this.joined = joined(draft);
    this.coordinates = new Coordinates(draft, joined);
    this.defaultDelayUs = Math.round(settings.defaultDelayMs() * 1000);
    this.byMetric = settings.routing() == NetworkSettings.Routing.METRIC;
    this.warnings = new ArrayList<>(draft.warnings);
  }

  static Topology tidy(TopologyBuilder draft, NetworkSettings settings, boolean readsRates) {
    if (draft.names.isEmpty()) {
      throw new BadInputException(draft.file + ": has no routers");
    }
    Tidying tidying = new Tidying(draft, settings, readsRates);
    return tidying.largestComponent(tidying.uniqueSites(), tidying.simpleLinks());
  }

  private List<Site> uniqueSites() {
    Set<String> taken = new HashSet<>(draft.names);
    Map<String, Integer> lastNumber = new HashMap<>();
    List<String> renamed = new ArrayList<>();
    List<Site> sites = new ArrayList<>();
    for (String label : draft.names) {
      String name = label;
      if (lastNumber.putIfAbsent(name, 1) != null) {
        do {
          name = label + " (" + lastNumber.merge(label, 1, Integer::sum) + ")";
        } while (!taken.add(name));
        renamed.add(name);
      }
      sites.add(coordinates.site(sites.size(), name));
    }
    warn(renamed.size(), "repeated label", "made unique: " + RouterNames.some(renamed));
    return sites;
  }

  /** Every link but those from a router to itself. */
  private static List<Joined> joined(TopologyBuilder draft) {
    RouterNames ids = new RouterNames(draft.ids);
    List<Joined> joined = new ArrayList<>();
    for (Edge edge : draft.edges) {
      int from = end(draft, ids, edge.from(), edge.line());
      int to = end(draft, ids, edge.to(), edge.line());
      if (from != to) {
        joined.add(new Joined(Math.min(from, to), Math.max(from, to), edge));
      }
    }
    return joined;
  }

  /** One link for each pair, in the order of their routers. */
  private List<Sourced> simpleLinks() {
    Map<Integer, Sourced> shortest = new TreeMap<>();
    for (Joined link : joined) {
      shortest.merge(
          link.a() * TopologyBuilder.MAX_ROUTERS + link.b(), withDelay(link), this::ofParallel);
    }
    warn(draft.edges.size() - joined.size(), "link", "from a router to itself left out");
    warn(
        joined.size() - shortest.size(),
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
    return byMetric
        ? cheapest
        : new Sourced(shortest.link(), shortest.origin(), cheapest.metric(), shortest.capacity());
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

  private static int end(TopologyBuilder draft, RouterNames ids, String id, int line) {
    if (draft.groups.contains(id)) {
      throw draft.fault(
          line, "link: " + Names.quote(id) + " is a group; link to one of the routers in it");
    }
    List<Integer> matches = ids.matches(id);
    if (matches.size() != 1) {
      throw draft.fault(line, "link: " + ids.whyNot(id));
    }
    return matches.get(0);
  }

  private Sourced withDelay(Joined link) {
    Edge edge = link.edge();
    if (edge.delayUs().isPresent()) {
      return sourced(link, edge.delayUs().getAsLong(), Origin.FILE);
    }
    if (edge.lengthKm().isPresent()) {
      return sourced(link, fibreUs(1000 * edge.lengthKm().getAsDouble()), Origin.LENGTH);
    }
    return coordinates
        .greatCircleM(link)
        .map(circleM -> sourced(link, fibreUs(circleM), Origin.COORDINATES))
        .orElseGet(() -> sourced(link, defaultDelayUs, Origin.DEFAULT));
  }

  private Sourced sourced(Joined link, long delayUs, Origin origin) {
    return new Sourced(
        new Link(link.a(), link.b(), delayUs), origin, metric(link.edge()), link.edge().capacity());
  }

  private static long fibreUs(double lengthM) {
    return Math.round(lengthM / FIBRE_M_PER_US);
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
    warnOfDelays(inside);
    if (readsRates) {
      warnOfRates(inside);
    }
    String name = String.valueOf(draft.file.getFileName());
    List<Long> metrics = inside.stream().map(Sourced::metric).toList();
    return new Topology(
        name,
        kept,
        inside.stream()
            .map(
                each -> readsRates ? each.capacity().givenTo(each.link(), draft.file) : each.link())
            .map(link -> link.between(places[link.a()], places[link.b()]))
            .toList(),
        metrics.contains(NO_METRIC) ? List.of() : metrics,
        leftOut,
        draft.knownById.stream()
            .boxed()
            .collect(Collectors.toMap(draft.ids::get, place -> sites.get(place).name())),
        warnings.stream().map(warning -> name + ": " + warning).toList());
  }

  private void warnOfDelays(List<Sourced> links) {
    coordinates.planarWarning().ifPresent(warnings::add);
    warn(
        count(links, Origin.LENGTH),
        "link",
        "without a delay given one from dist (km at 2/3 of the speed of light)"
            + coordinates.doubtAboutLengths().map("; "::concat).orElse(""));
    warn(
        count(links, Origin.COORDINATES),
        "link",
        "without a delay given one from coordinates (great circle at 2/3 of the speed of light)"
            + coordinates.doubtAboutDegrees().map("; "::concat).orElse(""));
    warn(
        count(links, Origin.DEFAULT),
        "link",
        "without a delay given default_delay_ms ("
            + Numbers.text(defaultDelayUs / 1000.0)
            + " ms), as "
            + coordinates.whyNoCircle());
  }

  private void warnOfRates(List<Sourced> links) {
    long stated = links.stream().filter(link -> link.capacity().rate() != null).count();
    warn(
        links.stream().filter(link -> link.capacity().lacksUnit()).count(),
        "link",
        "whose rate has no unit given default_bps; to use such a rate, write it like 10Mbps");
    warn(stated == 0 ? 0 : links.size() - stated, "link", "without a rate given default_bps");
    if (draft.statesLoss) {
      warnings.add("the file's random loss has no effect; only a full queue loses packets");
    }
  }

  private void warn(long count, String noun, String rest) {
    if (count > 0) {
      warnings.add(count + " " + noun + (count == 1 ? " " : "s ") + rest);
    }
  }

  private static long count(List<Sourced> links, Origin origin) {
    return links.stream().filter(link -> link.origin() == origin).count();
  }
}
