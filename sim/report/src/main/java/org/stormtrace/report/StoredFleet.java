package org.stormtrace.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.fleet.FleetRanges;
import org.stormtrace.experiment.fleet.FleetResults;
import org.stormtrace.experiment.fleet.link.Queueing;
import org.stormtrace.experiment.fleet.load.PoolSummary;
import org.stormtrace.experiment.fleet.load.Range;
import org.stormtrace.experiment.scenario.FleetSettings;

/**
 * Reads the results in {@code fleet.json}, and refuses what a page could not draw. {@link Binder}
 * reads only those parts in which no figure can be null.
 */
final class StoredFleet {
  private StoredFleet() {}

  static FleetResults results(Node results, int formatVersion) {
    Optional<Node> second = Optional.of(results).filter(unused -> formatVersion >= 2);
    return new FleetResults(
        Binder.readInt(results.get("duration_s"), 1, FleetSettings.MAX_DURATION_S),
        Binder.read(results.get("load"), FleetResults.Loads.class),
        second
            .flatMap(all -> given(all, "framed_load"))
            .map(load -> Binder.read(load, FleetResults.FramedLoad.class)),
        pool(results.get("pool")),
        given(results, "packets").map(packets -> Binder.read(packets, Queueing.Coverage.class)),
        given(results, "link").map(link -> link(link, formatVersion)),
        given(results, "needed").map(StoredFleet::needed),
        second.map(all -> ranges(all.get("ranges"))));
  }

  private static FleetRanges ranges(Node ranges) {
    return new FleetRanges(
        ways(ranges.get("seeds")), given(ranges, "sample").map(StoredFleet::ways));
  }

  private static FleetRanges.Ways ways(Node ways) {
    return new FleetRanges.Ways(byFigure(ways.get("egress")), byFigure(ways.get("ingress")));
  }

  private static Map<String, Range> byFigure(Node way) {
    Map<String, Range> ranges = new LinkedHashMap<>();
    way.entries()
        .forEach(
            (key, range) ->
                ranges.put(
                    key,
                    new Range(
                        StoredNumbers.orNaN(range.get("low")),
                        StoredNumbers.orNaN(range.get("high")))));
    return ranges;
  }

  static Optional<Node> given(Node owner, String key) {
    return Optional.of(owner.get(key)).filter(value -> !value.isNull());
  }

  private static PoolSummary pool(Node pool) {
    return new PoolSummary(
        Binder.readInt(pool.get("size")),
        Binder.readInt(pool.get("starts")),
        Binder.readInt(pool.get("distinct")),
        StoredNumbers.finite(pool.get("starts_per_min")),
        StoredNumbers.finite(pool.get("mean_match_s")),
        StoredNumbers.orNaN(pool.get("egress_error")),
        StoredNumbers.orNaN(pool.get("ingress_error")));
  }

  private static FleetResults.Link link(Node link, int formatVersion) {
    List<Double> percents = StoredDelays.percents(link.get("percents"));
    return new FleetResults.Link(
        StoredNumbers.finite(link.get("rate_bps")),
        formatVersion >= 2 && link.get("lacks_framing").text().equals("true"),
        way(link.get("egress"), percents),
        way(link.get("ingress"), percents),
        percents);
  }

  private static FleetResults.Way way(Node way, List<Double> percents) {
    return new FleetResults.Way(
        StoredNumbers.finite(way.get("utilisation")),
        Binder.readInt(way.get("overloaded_s")),
        given(way, "delay").map(delay -> StoredDelays.summary(delay, percents)));
  }

  private static Queueing.NeededRate needed(Node needed) {
    double rateBps = StoredNumbers.orNaN(needed.get("rate_bps"));
    double egressBps = StoredNumbers.orNaN(needed.get("egress_bps"));
    double ingressBps = StoredNumbers.orNaN(needed.get("ingress_bps"));
    if (!Double.isNaN(rateBps) && DoubleStream.of(egressBps, ingressBps).anyMatch(Double::isNaN)) {
      throw needed.error("has a rate, but none for one of its directions");
    }
    return new Queueing.NeededRate(
        StoredNumbers.finite(needed.get("bound_ms")), rateBps, egressBps, ingressBps);
  }
}
