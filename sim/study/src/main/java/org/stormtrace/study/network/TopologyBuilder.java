package org.stormtrace.study.network;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.network.Topology.Site;

/** What a reader has found in a file so far, checked value by value and against the limits. */
final class TopologyBuilder {
  static final int MAX_ROUTERS = 2000;
  static final int MAX_LINKS = 10_000;
  static final int MAX_NESTING = 32;
  static final int MAX_NAME_CHARS = 200;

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
          "metric");

  /** The largest that IS-IS has room for; OSPF's are smaller. */
  private static final int MAX_METRIC = 16_777_215;

  private static final long MAX_DELAY_US = 10_000_000;
  private static final Pattern DELAY = Pattern.compile("(.{1,90}?) *+(ns|us|\u00b5s|\u03bcs|ms|s)");
  private static final Set<String> BLANKS = Set.of("", "nan", "none", "na", "null");

  /** A value as the file spells it. */
  record Value(String text, int line) {}

  /**
   * A link between two ids, which need not have been declared yet. Its metric stays text, since a
   * fault in it matters only to routes that go by it.
   */
  record Edge(String from, String to, OptionalLong delayUs, @Nullable Value metric, int line) {}

  final Path file;
  final List<String> ids = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();
  final List<Edge> edges = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();

  /** Why a link without a delay gets none from coordinates, in the words of the warning. */
  String noCoordinates = "an end has no coordinates";

  /** Whether routing by metric uses the first of parallel links, and not the cheapest. */
  boolean firstLinkCounts;

  private final Map<String, Integer> lines = new HashMap<>();

  TopologyBuilder(Path file) {
    this.file = file;
  }

  BadInputException fault(int line, String cause) {
    return new BadInputException(file + ": line " + line + ": " + cause);
  }

  /** Adds a router. The attributes' names are in lower case. */
  void router(String id, Map<String, Value> attributes, int line) {
    if (sites.size() == MAX_ROUTERS) {
      throw fault(line, "more than the limit of " + MAX_ROUTERS + " routers");
    }
    String name =
        Stream.of("label", "name")
            .map(attributes::get)
            .filter(Objects::nonNull)
            .map(Value::text)
            .filter(text -> !text.isBlank())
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
    double latitude = degrees("latitude", 90, first(attributes, "latitude", "lat"));
    double longitude =
        degrees("longitude", 360, first(attributes, "longitude", "lon", "lng", "long"));
    sites.add(new Site(name, true, latitude, longitude));
  }

  /** Adds a link of GraphML or GML, where a delay is often a bare number. */
  void link(String from, String to, Map<String, Value> attributes, int line) {
    Value delay = first(attributes, "delay_ms", "latency_ms", "delay", "latency");
    if (delay != null && !Character.isLetter(delay.text().charAt(delay.text().length() - 1))) {
      if (first(attributes, "delay_ms", "latency_ms") == null) {
        warnings.add("delays without a unit are read as milliseconds");
      }
      number("delay", delay);
      delay = new Value(delay.text() + "ms", delay.line());
    }
    linkWithDelay(from, to, delay, first(attributes, "metric"), line);
  }

  /** Adds a link whose delay, if it has one, carries its unit. */
  void linkWithDelay(
      String from, String to, @Nullable Value delay, @Nullable Value metric, int line) {
    if (edges.size() == MAX_LINKS) {
      throw fault(line, "more than the limit of " + MAX_LINKS + " links");
    }
    edges.add(
        new Edge(
            from,
            to,
            delay == null ? OptionalLong.empty() : OptionalLong.of(delayUs(delay)),
            metric,
            line));
  }

  /** A link's metric in millionths, so that sums tie exactly. */
  long metric(Edge edge) {
    Value value = edge.metric();
    if (value == null) {
      throw fault(
          edge.line(),
          "this link has no metric; give each link one, or set network.routing to delay or hops");
    }
    BigDecimal metric = number("metric", value);
    if (metric.signum() < 0 || metric.compareTo(BigDecimal.valueOf(MAX_METRIC)) > 0) {
      throw fault(
          value.line(),
          "metric: must be from 0 to " + MAX_METRIC + ", not " + Names.quote(value.text()));
    }
    return metric.scaleByPowerOfTen(6).setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  // ns-3 takes a bare number for seconds and tc for microseconds, while its writer may mean
  // neither.
  private long delayUs(Value delay) {
    Matcher parts =
        DELAY.matcher(delay.text().equals("0") ? "0s" : delay.text().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw fault(
          delay.line(),
          "delay: "
              + Names.quote(delay.text())
              + " needs a number and a unit (s, ms, us or ns), such as 10ms");
    }
    int power =
        switch (parts.group(2)) {
          case "s" -> 6;
          case "ms" -> 3;
          case "ns" -> -3;
          default -> 0;
        };
    BigDecimal delayUs =
        number("delay", new Value(parts.group(1), delay.line())).scaleByPowerOfTen(power);
    if (delayUs.signum() < 0 || delayUs.compareTo(BigDecimal.valueOf(MAX_DELAY_US)) > 0) {
      throw fault(delay.line(), "delay: must be from 0 to 10 s, not " + Names.quote(delay.text()));
    }
    return delayUs.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  private double degrees(String what, int limit, @Nullable Value value) {
    if (value == null) {
      return Double.NaN;
    }
    double degrees = number(what, value).doubleValue();
    if (Math.abs(degrees) > limit) {
      throw fault(
          value.line(),
          what
              + ": must be from -"
              + limit
              + " to "
              + limit
              + " degrees, not "
              + Names.quote(value.text()));
    }
    return degrees;
  }

  private BigDecimal number(String what, Value value) {
    try {
      return Numbers.parse(value.text());
    } catch (BadInputException e) {
      throw fault(value.line(), what + ": " + e.getMessage());
    }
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
