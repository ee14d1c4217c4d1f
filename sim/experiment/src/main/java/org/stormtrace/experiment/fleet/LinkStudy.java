package org.stormtrace.experiment.fleet;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.stormtrace.experiment.fleet.FleetRanges.Figure;
import org.stormtrace.experiment.fleet.FleetResults.Way;
import org.stormtrace.experiment.fleet.link.DelayRanges;
import org.stormtrace.experiment.fleet.link.Queueing;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.LoadRanges;
import org.stormtrace.experiment.fleet.load.Range;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.traffic.Direction;

/**
 * Answers a fleet's questions about its shared link, and collects the range of each figure. A fleet
 * with k times the load is taken to behave as this one does on a link of 1/k the rate, so the range
 * of the load from seed to seed gives those of the link's figures.
 */
final class LinkStudy {
  private final BothWays wireBytes;
  private final Optional<Queueing> queues;
  private final Map<Direction, Findings> ways = new EnumMap<>(Direction.class);

  /** One direction's ranges. */
  private record Findings(LoadRanges load, Map<Figure, Range> seeds, Map<Figure, Range> sample) {}

  /**
   * @param wireBytes by second, with any framing
   * @param queues empty if no packets are followed
   */
  LinkStudy(BothWays wireBytes, Optional<Queueing> queues, Function<Direction, LoadRanges> loads) {
    this.wireBytes = wireBytes;
    this.queues = queues;
    for (Direction direction : Direction.values()) {
      LoadRanges load = loads.apply(direction);
      Findings way = new Findings(load, new EnumMap<>(Figure.class), new EnumMap<>(Figure.class));
      way.seeds.put(Figure.MEAN_BPS, load.meanBps());
      way.seeds.put(Figure.PEAK_BPS, load.peakBps());
      ways.put(direction, way);
    }
  }

  FleetResults.Link link(double rateBps, boolean lacksFraming) {
    Map<Direction, Queueing.Measured> measured =
        queues.map(all -> all.delays(rateBps)).orElse(Map.of());
    Map<Direction, Range> factors = new EnumMap<>(Direction.class);
    Map<Direction, Way> found = new EnumMap<>(Direction.class);
    for (Direction direction : Direction.values()) {
      Findings way = of(ways, direction);
      long[] bytes = wireBytes.of(direction);
      Optional<Queueing.Measured> own = Optional.ofNullable(measured.get(direction));
      Way figures = Way.of(rateBps, bytes, own.map(Queueing.Measured::delays));
      found.put(direction, figures);
      own.ifPresent(each -> put(way.sample, each.ranges(), each.delays()));
      Range by = way.load.factors();
      if (!lacksFraming && Double.isFinite(by.high())) {
        factors.put(direction, by);
        way.seeds.put(Figure.UTILISATION, way.load.meanFactors().times(figures.utilisation()));
        int fewestS = Way.secondsAbove(rateBps / by.low(), bytes);
        int mostS = Way.secondsAbove(rateBps / by.high(), bytes);
        way.seeds.put(Figure.OVERLOADED_S, new Range(fewestS, mostS));
      }
    }
    if (queues.isPresent()) {
      Map<Direction, DelayRanges> varied = queues.get().underOtherLoads(rateBps, factors);
      varied.forEach((to, ranges) -> put(of(ways, to).seeds, ranges, of(measured, to).delays()));
    }
    return FleetResults.Link.of(
        rateBps, lacksFraming, of(found, Direction.DOWN), of(found, Direction.UP));
  }

  Optional<Queueing.NeededRate> needed(double boundMs) {
    if (queues.isEmpty()) {
      return Optional.empty();
    }
    double egressBps = neededBps(queues.get(), Direction.DOWN, boundMs);
    double ingressBps = neededBps(queues.get(), Direction.UP, boundMs);
    return Optional.of(Queueing.NeededRate.of(boundMs, egressBps, ingressBps));
  }

  private double neededBps(Queueing all, Direction direction, double boundMs) {
    Queueing.Sized sized = all.neededRate(direction, boundMs);
    Findings way = of(ways, direction);
    Range own = sized.rangeBps().including(sized.rateBps());
    Range by = way.load.factors();
    way.sample.put(Figure.NEEDED_BPS, own);
    way.seeds.put(Figure.NEEDED_BPS, new Range(own.low() * by.low(), own.high() * by.high()));
    return sized.rateBps();
  }

  /** The ranges of the figures that have been found so far. */
  FleetRanges ranges() {
    return new FleetRanges(
        stored(Findings::seeds),
        queues.filter(all -> all.coverage().isSample()).map(unused -> stored(Findings::sample)));
  }

  private FleetRanges.Ways stored(Function<Findings, Map<Figure, Range>> kind) {
    return new FleetRanges.Ways(
        byKey(kind.apply(of(ways, Direction.DOWN))), byKey(kind.apply(of(ways, Direction.UP))));
  }

  private static Map<String, Range> byKey(Map<Figure, Range> ranges) {
    Map<String, Range> stored = new LinkedHashMap<>();
    ranges.forEach((figure, range) -> stored.put(figure.key(), range.rounded()));
    return stored;
  }

  private static void put(Map<Figure, Range> into, DelayRanges ranges, Delays own) {
    into.put(Figure.MEAN_MS, ranges.meanMs().including(own.meanMs()));
    into.put(Figure.P50_MS, ranges.p50Ms().including(own.percentileMs(50)));
    into.put(Figure.P95_MS, ranges.p95Ms().including(own.percentileMs(95)));
    into.put(Figure.P99_MS, ranges.p99Ms().including(own.percentileMs(99)));
    into.put(Figure.LOSS, ranges.loss().including((double) own.lost() / (double) own.packets()));
  }

  private static <T> T of(Map<Direction, T> both, Direction direction) {
    return Objects.requireNonNull(both.get(direction));
  }
}
