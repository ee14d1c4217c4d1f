package org.stormtrace.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.fleet.FleetResults;
import org.stormtrace.runner.fleet.FleetSettings;
import org.stormtrace.runner.fleet.link.Queueing;
import org.stormtrace.runner.fleet.load.PoolSummary;

/**
 * Reads the results in {@code fleet.json}, and refuses what a page could not draw. {@link Binder}
 * reads only those parts in which no figure can be null.
 */
final class StoredFleet {
  private StoredFleet() {}

  static FleetResults results(Node results) {
    return new FleetResults(
        Binder.readInt(results.get("duration_s"), 1, FleetSettings.MAX_DURATION_S),
        Binder.read(results.get("load"), FleetResults.Loads.class),
        pool(results.get("pool")),
        given(results, "packets").map(packets -> Binder.read(packets, Queueing.Coverage.class)),
        given(results, "link").map(StoredFleet::link),
        given(results, "needed").map(StoredFleet::needed));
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

  private static FleetResults.Link link(Node link) {
    List<Double> percents = StoredDelays.percents(link.get("percents"));
    return new FleetResults.Link(
        StoredNumbers.finite(link.get("rate_bps")),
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
