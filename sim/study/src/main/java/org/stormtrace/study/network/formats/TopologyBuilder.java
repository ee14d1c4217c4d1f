package org.stormtrace.study.network.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.network.formats.Position.Keys;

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

  /** Every attribute that is read, so that readers need not keep the others. */
  static final Set<String> ATTRIBUTES =
      Set.of(
          "label",
          "name",
          "latitude",
          "lat",
          "longitude",
          "lon",
          "lng",
          "long",
          "delay_ms",
          "latency_ms",
          "delay",
          "latency",
          "dist",
          "metric",
          "linkspeedraw",
          "rate_bps",
          "rate_mbps",
          "bw",
          "rate",
          "capacity",
          "bandwidth",
          "queue_packets");

  private static final Set<String> ENDS = Set.of("id", "source", "target");
  private static final String POS_X = "pos x";
  private static final String POS_Y = "pos y";
  private static final Pattern TIME_LABEL =
      Pattern.compile("(?i)\\d{1,9}(\\.\\d{1,9})? ?[mu\u00b5\u03bc]s");
  private static final Set<String> BLANKS = Set.of("", "nan", "none", "na", "null");

  /** A value as the file spells it. */
  record Value(String text, int line) {}

  /**
   * A link between two ids, which need not have been declared yet. Its metric and capacity stay
   * text, since a fault in them matters only to a study that reads them.
   */
  record Edge(
      String from,
      String to,
      OptionalLong delayUs,
      OptionalDouble lengthKm,
      @Nullable Value metric,
      StatedCapacity capacity,
      int line) {}

  final Path file;
  final List<String> ids = new ArrayList<>();
  final List<String> names = new ArrayList<>();
  final List<Position> positions = new ArrayList<>();
  final List<Edge> edges = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();

  /** The routers that have no name but a drawn one, and so answer to their ids too. */
  final BitSet knownById = new BitSet();

  /** The ids of a drawing's boxes around routers, which are no routers themselves. */
  final Set<String> groups = new LinkedHashSet<>();

  /** Why a link without a delay gets none from coordinates, in the words of the warning. */
  String noCoordinates = "an end has no coordinates";

  /** Whether routing by metric uses the first of parallel links, and not the cheapest. */
  boolean firstLinkCounts;

  /** Whether a pos counts as degrees only where the links' lengths bear that out. */
  boolean posNeedsLengths;

  /** Whether the file gives a link random loss. */
  boolean statesLoss;

  private final Quantities quantities;
  private final Map<String, Integer> lines = new HashMap<>();

  TopologyBuilder(Path file) {
    this.file = file;
    this.quantities = new Quantities(file);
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

  /** Adds a link of GraphML, GML or JSON, where a delay is often a bare number. */
  void link(String from, String to, Map<String, Value> attributes, int line) {
    Value delay = delay(attributes);
    OptionalDouble lengthKm = OptionalDouble.empty();
    Value dist = first(attributes, "dist");
    try {
      lengthKm = dist == null ? lengthKm : OptionalDouble.of(quantities.lengthKm(dist));
    } catch (BadInputException e) {
      // Beside a delay, the length is only a hint at what the coordinates are.
      if (delay == null) {
        throw e;
      }
    }
    add(
        new Edge(
            from,
            to,
            delayUs(delay),
            lengthKm,
            first(attributes, "metric"),
            capacity(attributes),
            line));
  }

  private static StatedCapacity capacity(Map<String, Value> attributes) {
    Value queue = first(attributes, "queue_packets");
    Value inBps = first(attributes, "rate_bps", "linkspeedraw");
    Value inMbps = first(attributes, "rate_mbps", "bw");
    if (inBps != null || inMbps != null) {
      return new StatedCapacity(
          inBps != null ? inBps : inMbps, inBps != null ? "bps" : "Mbps", queue);
    }
    return new StatedCapacity(first(attributes, "rate", "capacity", "bandwidth"), "", queue);
  }

  private @Nullable Value delay(Map<String, Value> attributes) {
    Value delay = first(attributes, "delay_ms", "latency_ms", "delay", "latency");
    if (delay != null && !Character.isLetter(delay.text().charAt(delay.text().length() - 1))) {
      if (first(attributes, "delay_ms", "latency_ms") == null) {
        warnings.add("delays without a unit are read as milliseconds");
      }
      quantities.number("delay", delay);
      return new Value(delay.text() + "ms", delay.line());
    }
    Value label = first(attributes, "label", DRAWN_LABEL);
    if (delay == null && label != null && TIME_LABEL.matcher(label.text()).matches()) {
      warnings.add("a link's label that is a time, such as '5 ms', is read as its delay");
      return label;
    }
    return delay;
  }

  /** Adds a link whose delay, if it has one, carries its unit. */
  void linkWithDelay(
      String from,
      String to,
      @Nullable Value delay,
      @Nullable Value metric,
      StatedCapacity capacity,
      int line) {
    add(new Edge(from, to, delayUs(delay), OptionalDouble.empty(), metric, capacity, line));
  }

  private OptionalLong delayUs(@Nullable Value delay) {
    return delay == null ? OptionalLong.empty() : OptionalLong.of(quantities.delayUs(delay));
  }

  private void add(Edge edge) {
    if (edges.size() == MAX_LINKS) {
      throw fault(edge.line(), "more than the limit of " + MAX_LINKS + " links");
    }
    edges.add(edge);
  }

  /** A link's metric in millionths, so that sums tie exactly. */
  long metric(Edge edge) {
    Value value = edge.metric();
    if (value == null) {
      throw fault(
          edge.line(),
          "this link has no metric; give each link one, or set network.routing to delay or hops");
    }
    return quantities.metric(value);
  }

  private static @Nullable Value first(Map<String, Value> attributes, String... names) {
    for (String name : names) {
      Value value = attributes.get(name);
      if (value != null && !BLANKS.contains(value.text().strip().toLowerCase(Locale.ROOT))) {
        return new Value(value.text().strip(), value.line());
      }
    }
    return null;
  }
}
