package org.stormtrace.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.queue.DelaySummary;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * Reads the delays of {@code study.json} and {@code fleet.json}, and refuses what a page could not
 * draw.
 */
final class StoredDelays {
  private StoredDelays() {}

  static LatencySummary latency(Node latency) {
    List<Double> percents = percents(latency.get("percents"));
    Node stored = latency.get("schemes");
    if (!stored.entries().containsKey(BuiltInSchemes.BASELINE)) {
      throw stored.error("does not list " + BuiltInSchemes.BASELINE);
    }
    Map<String, LatencySummary.OfScheme> schemes = new LinkedHashMap<>();
    stored.entries().forEach((name, scheme) -> schemes.put(name, scheme(scheme, percents)));
    return new LatencySummary(
        percents, schemes, latency.get("bytes_only").items().stream().map(Node::text).toList());
  }

  private static LatencySummary.OfScheme scheme(Node scheme, List<Double> percents) {
    Map<String, DelaySummary> measures = new LinkedHashMap<>();
    for (DelayKind measure : DelayKind.values()) {
      String name = Names.of(measure);
      measures.put(name, summary(scheme.get("measures").get(name), percents));
    }
    return new LatencySummary.OfScheme(Binder.readLong(scheme.get("link_bytes")), measures);
  }

  static List<Double> percents(Node node) {
    List<Double> percents = Binder.readList(node, Double.class);
    if (percents.size() < 2
        || percents.get(0) != 0
        || percents.get(percents.size() - 1) != 100
        || !percents.equals(percents.stream().distinct().sorted().toList())) {
      throw node.error("must rise from 0 to 100");
    }
    return percents;
  }

  static DelaySummary summary(Node delay, List<Double> percents) {
    Node quantiles = delay.get("quantiles_ms");
    List<Double> quantilesMs = quantiles.items().stream().map(StoredNumbers::orNaN).toList();
    if (quantilesMs.size() != percents.size()) {
      throw quantiles.error("must have a value for each of the " + percents.size() + " percents");
    }
    if (quantilesMs.stream().map(ms -> ms.isNaN()).distinct().count() > 1) {
      throw quantiles.error("must be all numbers, or all null");
    }
    return new DelaySummary(
        Binder.readLong(delay.get("packets")),
        Binder.readLong(delay.get("lost")),
        StoredNumbers.orNaN(delay.get("mean_ms")),
        StoredNumbers.orNaN(delay.get("p50_ms")),
        StoredNumbers.orNaN(delay.get("p95_ms")),
        StoredNumbers.orNaN(delay.get("p99_ms")),
        StoredNumbers.orNaN(delay.get("max_ms")),
        quantilesMs);
  }
}
