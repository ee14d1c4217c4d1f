package org.stormtrace.network.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.Position.Keys;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.NetworkSettings;

/** What a reader has found in a file so far, checked value by value and against the limits. */
final class TopologyBuilder {
  /** Room for the largest network of TopoHub, which has 3,815. */
  static final int MAX_ROUTERS = 4000;

  static final int MAX_LINKS = 10_000;
  static final int MAX_NESTING = 32;
  static final int MAX_NAME_CHARS = 200;

  /** The attribute under which a reader puts the label that a drawing shows. */
  static final String DRAWN_LABEL = "drawn label";

  /** NetworkX's pair of coordinates, for {@link #putPos}. */
  static final String POS = "pos";

  /** Shadow's keys for the rates of the hosts at a router, from its newest release to its first. */
  private static final String[] HOST_DOWN = {
    "host_bandwidth_down", "bandwidth_down", "bandwidthdown"
  };

  private static final String[] HOST_UP = {"host_bandwidth_up", "bandwidth_up", "bandwidthup"};

  /** Every attribute that is read, so that readers need not keep the others. */
  static final Set<String> ATTRIBUTES =
      Stream.of(
              Stream.of("label", "name", "latitude", "lat", "longitude", "lon", "lng", "long"),
              Stream.of(HOST_DOWN),
              Stream.of(HOST_UP),
              LinkAttributes.KEYS.stream())
          .flatMap(keys -> keys)
          .collect(Collectors.toUnmodifiableSet());

  private static final Set<String> ENDS = Set.of("id", "source", "target");
  private static final String POS_X = "pos x";
  private static final String POS_Y = "pos y";
  private static final Set<String> BLANKS = Set.of("", "nan", "none", "na", "null");

  /** A value as the file spells it. */
  record Value(String text, int line) {}

  /**
   * A link between two ids, which need not have been declared yet. Its metric and capacity are read
   * later, since a fault in them matters only to a study that uses them.
   *
   * @param directed empty if the link is as its graph says
   */
  record Edge(
      String from,
      String to,
      Optional<Boolean> directed,
      OptionalLong delayUs,
      OptionalDouble lengthKm,
      @Nullable Value metric,
      Supplier<LinkCapacity> capacity,
      int line) {
    Edge between(String source, String target) {
      return new Edge(source, target, directed, delayUs, lengthKm, metric, capacity, line);
    }
  }

  final Path file;
  final NetworkSettings settings;
  final boolean forLatency;
  final Quantities quantities;
  final List<String> ids = new ArrayList<>();
  final List<String> names = new ArrayList<>();
  final List<Position> positions = new ArrayList<>();
  final List<Edge> edges = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();

  /** By router: reads its hosts' rates, given its place in the finished network. */
  final List<IntFunction<HostRates>> hostRates = new ArrayList<>();

  /** The routers that have no name but a drawn one, and so answer to their ids too. */
  final BitSet knownById = new BitSet();

  /** The ids of a drawing's boxes around routers, which are no routers themselves. */
  final Set<String> groups = new LinkedHashSet<>();

  /** Why a link without a delay gets none from coordinates, in the words of the warning. */
  String noCoordinates = "an end has no coordinates";

  /** Whether links lead only from their source to their target, unless they say otherwise. */
  boolean directed;

  /** Whether an editor drew the file, which gives every line an arrow unless told otherwise. */
  boolean isDrawing;

  /** Whether the file says that it has no parallel links, so that equal ones are repeats. */
  boolean repeatsAreOneLink;

  /** Whether a pos counts as degrees only where the links' lengths bear that out. */
  boolean posNeedsLengths;

  private final Map<String, Integer> lines = new HashMap<>();

  TopologyBuilder(Path file, NetworkSettings settings, boolean forLatency) {
    this.file = file;
    this.settings = settings;
    this.forLatency = forLatency;
    this.quantities = new Quantities(file, settings);
  }

  /** Adds a warning that starts with a count, unless that is 0. */
  void warn(long count, String noun, String rest) {
    if (count > 0) {
      warnings.add(count + " " + noun + (count == 1 ? " " : "s ") + rest);
    }
  }

  /** Takes the keys of a whole graph that GML and JSON share. */
  void graph(String key, Value value) {
    if (key.equals(LinkAttributes.DIRECTED)) {
      directed = isTrue(value);
    } else if (key.equals("multigraph")) {
      repeatsAreOneLink = !isTrue(value);
    }
  }

  static boolean isTrue(Value value) {
    return value.text().strip().matches("(?i)1|true");
  }

  boolean isDirected(Edge edge) {
    return edge.directed().orElse(directed);
  }

  BadInputException fault(int line, String cause) {
    return quantities.fault(line, cause);
  }

  BadInputException tooDeep(int line) {
    return fault(line, "nested deeper than the limit of " + MAX_NESTING);
  }

  /** Whether this key of a node or link matters, in a format that keeps ids among the others. */
  static boolean isRead(String key) {
    return ENDS.contains(key) || ATTRIBUTES.contains(key);
  }

  /** Adds a pos to a node's attributes, unless it has other than two dimensions. */
  static void putPos(List<Value> pos, Map<String, Value> attributes) {
    if (pos.size() == 2) {
      attributes.put(POS_X, pos.get(0));
      attributes.put(POS_Y, pos.get(1));
    }
  }

  String required(Map<String, Value> attributes, String item, String key, int line) {
    Value value = attributes.get(key);
    if (value == null || value.text().isBlank()) {
      throw fault(line, "this " + item + " has no " + key);
    }
    return value.text();
  }

  /** Adds a router. The attributes' names are in lower case. */
  void router(String id, Map<String, Value> attributes, int line) {
    if (ids.size() == MAX_ROUTERS) {
      throw fault(line, "more than the limit of " + MAX_ROUTERS + " routers");
    }
    String name =
        Stream.of("label", "name", DRAWN_LABEL)
            .map(attributes::get)
            .filter(value -> !isBlank(value))
            .map(Value::text)
            .findFirst()
            .orElse(id);
    if (Math.max(id.length(), name.length()) > MAX_NAME_CHARS) {
      throw fault(
          line, "a name or id is longer than the limit of " + MAX_NAME_CHARS + " characters");
    }
    Integer earlier = lines.putIfAbsent(id, line);
    if (earlier != null) {
      throw fault(line, "router " + Names.quote(id) + " is already declared on line " + earlier);
    }
    ids.add(id);
    names.add(name);
    if (Stream.of("label", "name").map(attributes::get).allMatch(TopologyBuilder::isBlank)) {
      knownById.set(ids.size() - 1);
    }
    positions.add(position(attributes, line));
    isDrawing |= attributes.containsKey(DRAWN_LABEL);
    Value down = first(attributes, HOST_DOWN);
    Value up = first(attributes, HOST_UP);
    hostRates.add(place -> new HostRates(place, hostBps(down), hostBps(up)));
  }

  private Optional<Double> hostBps(@Nullable Value rate) {
    return Optional.ofNullable(rate).map(value -> quantities.rateBps(value, ""));
  }

  private static boolean isBlank(@Nullable Value value) {
    return value == null || value.text().isBlank();
  }

  private Position position(Map<String, Value> attributes, int line) {
    Value latitude = first(attributes, "latitude", "lat");
    Value longitude = first(attributes, "longitude", "lon", "lng", "long");
    Keys keys = first(attributes, "latitude") == null ? Keys.SHORT_NAMES : Keys.FULL_NAMES;
    if (latitude == null && longitude == null) {
      latitude = first(attributes, POS_Y);
      longitude = first(attributes, POS_X);
      keys = Keys.POS;
    }
    return new Position(
        coordinate(keys == Keys.POS ? POS : "latitude", latitude),
        coordinate(keys == Keys.POS ? POS : "longitude", longitude),
        keys,
        latitude == null ? line : latitude.line());
  }

  private double coordinate(String what, @Nullable Value value) {
    return value == null ? Double.NaN : quantities.number(what, value).doubleValue();
  }

  /** Adds a link of GraphML, GML or JSON. */
  void link(String from, String to, Map<String, Value> attributes, int line) {
    add(new LinkAttributes(attributes, this).edge(from, to, line));
  }

  /** Adds a link that runs both ways, and has no length. */
  void add(
      String from,
      String to,
      OptionalLong delayUs,
      @Nullable Value metric,
      Supplier<LinkCapacity> capacity,
      int line) {
    add(
        new Edge(
            from, to, Optional.of(false), delayUs, OptionalDouble.empty(), metric, capacity, line));
  }

  private void add(Edge edge) {
    if (edges.size() == MAX_LINKS) {
      throw fault(edge.line(), "more than the limit of " + MAX_LINKS + " links");
    }
    edges.add(edge);
  }

  /** The first of some attributes that is filled in. */
  static @Nullable Value first(Map<String, Value> attributes, String... names) {
    for (String name : names) {
      Value value = attributes.get(name);
      if (value != null && !BLANKS.contains(value.text().strip().toLowerCase(Locale.ROOT))) {
        return new Value(value.text().strip(), value.line());
      }
    }
    return null;
  }
}
