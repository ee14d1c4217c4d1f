package org.stormtrace.network.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.LinkDelays.Timed;
import org.stormtrace.network.formats.TopologyBuilder.Edge;
import org.stormtrace.network.formats.TopologyBuilder.Value;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.NetworkSettings.Routing;
import org.stormtrace.network.topology.RouterNames;
import org.stormtrace.network.topology.ShortestPaths;
import org.stormtrace.network.topology.Topology;
import org.stormtrace.network.topology.Topology.Direction;
import org.stormtrace.network.topology.Topology.Duplex;
import org.stormtrace.network.topology.Topology.Site;

/** Turns a file's routers and links into a simple, connected network, and says what it changed. */
final class TopologyNormaliser {
  /** A file's link between the routers at two places, in the file's direction. */
  record Joined(int a, int b, Edge edge) {
    int lower() {
      return Math.min(a, b);
    }

    int higher() {
      return Math.max(a, b);
    }
  }

  private final TopologyBuilder draft;
  private final List<Joined> joined;
  private final Coordinates coordinates;
  private final LinkDelays delays;

  /** The places of the routers in the largest component, in the file's order. */
  private final List<Integer> kept;

  /** By a router's place in the file: its place among those that are kept, or -1. */
  private final int[] places;

  private TopologyNormaliser(TopologyBuilder draft) {
    this.draft = draft;
    this.joined = joined(draft);
    this.coordinates = new Coordinates(draft, joined);
    this.delays = new LinkDelays(draft, coordinates);
    List<Link> pairs =
        joined.stream().map(link -> new Link(link.lower(), link.higher(), 0)).distinct().toList();
    this.kept =
        new ShortestPaths(draft.names.size(), pairs).largestComponent().stream().sorted().toList();
    this.places = IntStream.range(0, draft.names.size()).map(unused -> -1).toArray();
    IntStream.range(0, kept.size()).forEach(place -> places[kept.get(place)] = place);
  }

  static Topology tidy(TopologyBuilder draft) {
    if (draft.names.isEmpty()) {
      throw new BadInputException(draft.file + ": has no routers");
    }
    return new TopologyNormaliser(draft).topology();
  }

  private Topology topology() {
    List<Site> sites = uniqueSites();
    draft.warn(draft.edges.size() - joined.size(), "link", "from a router to itself left out");
    List<Timed> links =
        joined.stream()
            .filter(link -> places[link.a()] >= 0)
            .map(link -> delays.timed(link, metric(link.edge())))
            .toList();
    Set<Timed> used = new LinkedHashSet<>();
    List<Duplex> duplexes = duplexes(links, used);
    List<String> leftOut =
        IntStream.range(0, sites.size())
            .filter(place -> places[place] < 0)
            .mapToObj(place -> sites.get(place).name())
            .toList();
    draft.warn(
        leftOut.size(),
        "router",
        "outside the largest component left out: " + RouterNames.some(leftOut));
    delays.account(List.copyOf(used));
    List<HostRates> hostRates = draft.forLatency ? hostRates() : List.of();
    draft.warn(
        hostRates.size(),
        "router",
        "with host rates, which apply unless access_bps or server_bps is set");
    if (duplexes.stream().flatMap(Duplex::directions).anyMatch(TopologyNormaliser::hasRate)) {
      draft.warn(
          duplexes.stream()
              .filter(link -> !link.directions().allMatch(TopologyNormaliser::hasRate))
              .count(),
          "link",
          "without a rate given default_bps");
    }
    String name = String.valueOf(draft.file.getFileName());
    return new Topology(
        name,
        kept.stream().map(sites::get).toList(),
        duplexes,
        hostRates,
        leftOut,
        draft.knownById.stream()
            .boxed()
            .collect(Collectors.toMap(draft.ids::get, place -> sites.get(place).name())),
        draft.warnings.stream().map(warning -> name + ": " + warning).toList());
  }

  private static boolean hasRate(Direction direction) {
    return direction.link().rateBps().isPresent();
  }

  private List<HostRates> hostRates() {
    return kept.stream()
        .map(place -> draft.hostRates.get(place).apply(places[place]))
        .filter(rates -> rates.downBps().or(rates::upBps).isPresent())
        .toList();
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
    draft.warn(renamed.size(), "repeated label", "made unique: " + RouterNames.some(renamed));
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
        joined.add(new Joined(from, to, edge));
      }
    }
    return joined;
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

  /** A fault in a metric matters only where routes by metric were asked for. */
  private long metric(Edge edge) {
    boolean isNeeded = draft.settings.routing() == Routing.METRIC;
    Value metric = edge.metric();
    if (isNeeded && metric == null) {
      throw draft.fault(
          edge.line(),
          "this link has no metric; give each link one, or set network.routing to delay or hops");
    }
    try {
      return metric == null ? Direction.NO_METRIC : draft.quantities.metric(metric);
    } catch (BadInputException e) {
      if (isNeeded) {
        throw e;
      }
      return Direction.NO_METRIC;
    }
  }

  private boolean routesGoByMetric(List<Timed> links) {
    if (draft.settings.routing() != Routing.AUTO) {
      return draft.settings.routing() == Routing.METRIC;
    }
    long lacking = links.stream().filter(link -> link.metric() == Direction.NO_METRIC).count();
    if (lacking < links.size()) {
      draft.warn(lacking, "link", "without a usable metric, so routes go by delay");
    }
    return lacking == 0;
  }

  /** One link for each pair of routers, in their order. Adds the file's links that are in use. */
  private List<Duplex> duplexes(List<Timed> links, Set<Timed> used) {
    boolean byMetric = routesGoByMetric(links);
    ParallelLinks parallel = new ParallelLinks(draft, byMetric);
    Map<Integer, List<Timed>> byPair = new TreeMap<>();
    for (Timed link : links) {
      int pair = link.joined().lower() * TopologyBuilder.MAX_ROUTERS + link.joined().higher();
      byPair.computeIfAbsent(pair, unused -> new ArrayList<>()).add(link);
    }
    boolean arrowsCount = arrowsCount(links, byPair);
    List<Duplex> duplexes = new ArrayList<>();
    int added = 0;
    for (List<Timed> between : byPair.values()) {
      int a = between.get(0).joined().lower();
      int b = between.get(0).joined().higher();
      List<Direction> directions = new ArrayList<>();
      int most = 0;
      for (int from : new int[] {a, b}) {
        List<Timed> leaving = leaving(from, between);
        boolean exists = !leaving.isEmpty() || !arrowsCount;
        leaving = leaving.isEmpty() ? between : leaving;
        directions.add(parallel.merge(places[from], places[a + b - from], leaving, exists));
        List<Timed> shortest = parallel.shortest(leaving);
        used.addAll(shortest);
        most = Math.max(most, shortest.size());
      }
      added += most - 1;
      duplexes.add(new Duplex(directions.get(0), directions.get(1)));
    }
    draft.warn(added, "parallel link", "merged with an equally short one, whose rate it adds to");
    draft.warn(
        links.size() - used.size(),
        "parallel link",
        "left out; the %s of each pair of routers is used"
            .formatted(byMetric ? "cheapest" : "shortest"));
    return duplexes;
  }

  private List<Timed> leaving(int from, List<Timed> between) {
    return between.stream()
        .filter(link -> link.joined().a() == from || !draft.isDirected(link.edge()))
        .toList();
  }

  /**
   * Whether a link that is listed in one direction runs only that way. Editors and scripts also
   * save plain networks as directed graphs. Those have no link in both directions, and their arrows
   * do not lead from every router to every other.
   */
  private boolean arrowsCount(List<Timed> links, Map<Integer, List<Timed>> byPair) {
    long oneWay = byPair.values().stream().filter(this::isOneWay).count();
    if (oneWay == 0 || draft.isDrawing) {
      return false;
    }
    List<Link> arrows =
        links.stream()
            .map(link -> new Link(places[link.joined().a()], places[link.joined().b()], 0))
            .distinct()
            .toList();
    boolean counts =
        oneWay < byPair.size() || ShortestPaths.isStronglyConnected(kept.size(), arrows);
    if (!counts) {
      draft.warnings.add("the graph is directed but has no way back, so its links run both ways");
    }
    return counts;
  }

  private boolean isOneWay(List<Timed> between) {
    Joined any = between.get(0).joined();
    return leaving(any.a(), between).isEmpty() || leaving(any.b(), between).isEmpty();
  }
}
