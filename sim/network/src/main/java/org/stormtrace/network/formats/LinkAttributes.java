package org.stormtrace.network.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyBuilder.Edge;
import org.stormtrace.network.formats.TopologyBuilder.Value;
import org.stormtrace.network.topology.NetworkSettings.Routing;

/** Reads a link of GraphML, GML or JSON from its attributes, whose names are in lower case. */
final class LinkAttributes {
  /** Whether a link runs one way, where that is not said for the whole graph. */
  static final String DIRECTED = "directed";

  /** Keys with the unit that each gives a bare number, which may be none. The first one counts. */
  private static final Map<String, String> DELAYS =
      withUnits(List.of("delay", "latency"), List.of("ms", "us", "ns", "s"), Map.of());

  private static final Map<String, String> RATES =
      withUnits(
          List.of("rate", "capacity", "bandwidth", "bw", "speed", "datarate", "data_rate"),
          List.of("bps", "kbps", "mbps", "gbps"),
          // The Topology Zoo's key, and Mininet's.
          Map.of("linkspeedraw", "bps", "bw", "mbps"));

  private static final List<String> METRICS =
      List.of("metric", "igp_metric", "igp_weight", "ospf_cost", "ospf_weight", "cost");

  /** As often a capacity or a strength as a cost, and so a metric only on request. */
  private static final String WEIGHT = "weight";

  private static final List<String> LABELS =
      List.of("linklabel", "label", TopologyBuilder.DRAWN_LABEL, "linktype", "linknote");
  private static final List<String> LOSS_SHARES = List.of("packet_loss", "packetloss");
  private static final Map<String, String> JITTERS =
      withUnits(List.of("jitter"), List.of("ms", "us", "ns", "s"), Map.of());

  static final Set<String> KEYS =
      Stream.of(
              DELAYS.keySet(),
              RATES.keySet(),
              METRICS,
              LABELS,
              LOSS_SHARES,
              JITTERS.keySet(),
              List.of(DIRECTED, WEIGHT, "dist", "linkspeed", "linkspeedunits"),
              List.of("queue_packets", "max_queue_size", "loss"))
          .flatMap(keys -> keys.stream())
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern TIME =
      Pattern.compile("(?i)(?<![\\w.]|\\d[,-])\\d{1,9}(\\.\\d{1,9})? ?[mu\u00b5\u03bc]s\\b");

  private final Map<String, Value> attributes;
  private final TopologyBuilder draft;
  private final Quantities quantities;

  LinkAttributes(Map<String, Value> attributes, TopologyBuilder draft) {
    this.attributes = attributes;
    this.draft = draft;
    this.quantities = draft.quantities;
  }

  private static Map<String, String> withUnits(
      List<String> names, List<String> units, Map<String, String> others) {
    Map<String, String> keys = new LinkedHashMap<>();
    units.forEach(unit -> names.forEach(name -> keys.put(name + "_" + unit, unit)));
    others.keySet().stream().sorted().forEach(key -> keys.put(key, others.get(key)));
    names.forEach(name -> keys.putIfAbsent(name, ""));
    return keys;
  }

  Edge edge(String from, String to, int line) {
    OptionalLong delayUs = delayUs();
    return new Edge(
        from,
        to,
        Optional.ofNullable(first(List.of(DIRECTED))).map(TopologyBuilder::isTrue),
        delayUs,
        lengthKm(delayUs.isPresent()),
        metric(),
        this::capacity,
        line);
  }

  private OptionalDouble lengthKm(boolean hasDelay) {
    Value dist = first(List.of("dist"));
    try {
      return dist == null ? OptionalDouble.empty() : OptionalDouble.of(quantities.lengthKm(dist));
    } catch (BadInputException e) {
      // Beside a delay, the length is only a hint at what the coordinates are.
      if (!hasDelay) {
        throw e;
      }
      return OptionalDouble.empty();
    }
  }

  private @Nullable Value metric() {
    Value metric = first(METRICS);
    Value weight = first(List.of(WEIGHT));
    if (metric == null && weight != null && draft.settings.routing() == Routing.AUTO) {
      draft.warnings.add(
          "a link's weight is not taken for its metric, as it may be a capacity; to route by it,"
              + " set network.routing to metric");
    }
    return metric == null && draft.settings.routing() == Routing.METRIC ? weight : metric;
  }

  private OptionalLong delayUs() {
    for (Map.Entry<String, String> key : DELAYS.entrySet()) {
      Value delay = first(List.of(key.getKey()));
      if (delay != null) {
        return OptionalLong.of(delayUs(delay, key.getValue()));
      }
    }
    Value label = first(List.of("label", TopologyBuilder.DRAWN_LABEL));
    if (label != null) {
      Matcher time = TIME.matcher(label.text());
      if (time.matches() || (time.find(0) && inLabel(label).isPresent())) {
        draft.warnings.add("a link's label that is a time, such as '5 ms', is read as its delay");
        return OptionalLong.of(quantities.delayUs(new Value(time.group(), label.line()), ""));
      }
    }
    return OptionalLong.empty();
  }

  /** Counts of bytes go by the routes, which are the same in any unit. */
  private long delayUs(Value delay, String unit) {
    if (unit.isEmpty()
        && Quantities.isBare(delay)
        && draft.settings.delayUnit().isEmpty()
        && !draft.forLatency) {
      draft.warnings.add(
          "delays without a unit are read as milliseconds; network.delay_unit gives another");
      return quantities.delayUs(delay, "ms");
    }
    return quantities.delayUs(delay, unit);
  }

  private LinkCapacity capacity() {
    Value queue = first(List.of("queue_packets", "max_queue_size"));

    return new LinkCapacity(
        rateBps(),
        queue == null ? OptionalInt.empty() : OptionalInt.of(quantities.queuePackets(queue)),
        loss(),
        jitterUs());
  }

  private long jitterUs() {
    for (Map.Entry<String, String> key : JITTERS.entrySet()) {
      Value jitter = first(List.of(key.getKey()));
      if (jitter != null) {
        return quantities.jitterUs(jitter, key.getValue());
      }
    }
    return 0;
  }

  private double loss() {
    Value share = first(LOSS_SHARES);
    Value loss = share == null ? first(List.of("loss")) : share;
    if (loss == null) {
      return 0;
    }
    if (share == null && Quantities.isBare(loss) && !Quantities.isZero(loss)) {
      throw draft.fault(
          loss.line(),
          "loss: %s may be a share or a percentage; write it like \"1%%\", or give the share as packet_loss"
              .formatted(Names.quote(loss.text())));
    }
    return quantities.loss(loss);
  }

  private Optional<Double> rateBps() {
    for (Map.Entry<String, String> key : RATES.entrySet()) {
      Value rate = first(List.of(key.getKey()));
      if (rate != null) {
        return Quantities.isBare(rate) || Quantities.isRate(rate)
            ? Optional.of(quantities.rateBps(rate, key.getValue()))
            : inLabel(rate)
                .map(speed -> named(speed, rate))
                .orElseGet(() -> Optional.of(quantities.rateBps(rate, "")));
      }
    }
    Value speed = first(List.of("linkspeed"));
    Value prefix = first(List.of("linkspeedunits"));
    if (speed != null && prefix != null && Quantities.isBare(speed)) {
      return Optional.of(quantities.rateBps(speed, prefix.text()));
    }
    for (Value label :
        Stream.concat(Stream.of(speed), LABELS.stream().map(key -> first(List.of(key))))
            .filter(Objects::nonNull)
            .toList()) {
      Optional<SpeedLabel> named = inLabel(label);
      if (named.isPresent()) {
        return named(named.get(), label);
      }
    }
    return Optional.ofNullable(speed).map(bare -> quantities.rateBps(bare, ""));
  }

  private static Optional<SpeedLabel> inLabel(Value label) {
    return SpeedLabel.of(label.text());
  }

  private Optional<Double> named(SpeedLabel speed, Value label) {
    if (speed.rateBps().isPresent()) {
      draft.warnings.add("a speed in a link's label, such as OC-192, is read as its rate");
    } else if (draft.settings.defaultBps().isEmpty()) {
      throw draft.fault(
          label.line(),
          "rate: %s names no single speed; give the link a rate_bps, or set network.default_bps for all such links"
              .formatted(Names.quote(label.text())));
    }
    return speed.rateBps().map(bps -> quantities.inRange(bps, label));
  }

  private @Nullable Value first(List<String> keys) {
    return TopologyBuilder.first(attributes, keys.toArray(String[]::new));
  }
}
