package org.stormtrace.runner.fleet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.runner.fleet.link.Queueing;
import org.stormtrace.runner.fleet.load.FleetLoad;
import org.stormtrace.runner.fleet.load.PoolSummary;
import org.stormtrace.study.queue.DelaySummary;
import org.stormtrace.study.queue.Delays;
import org.stormtrace.traffic.Direction;

/**
 * What a fleet came to.
 *
 * @param packets how many of them the queues followed, if any were asked for
 * @param link the shared link at the given rate
 * @param needed the rate that keeps to the given bound
 */
public record FleetResults(
    int durationS,
    Loads load,
    PoolSummary pool,
    Optional<Queueing.Coverage> packets,
    Optional<Link> link,
    Optional<Queueing.NeededRate> needed) {
  /**
   * One quantity over the fleet's seconds. Quantiles are by nearest rank.
   *
   * @param peakTimeS the first second that has the peak
   */
  public record Level(
      double mean, long min, long p50, long p95, long p99, long peak, int peakTimeS) {
    static Level of(long[] bySecond, int factor) {
      double[] at =
          Quantile.LOWER.percentiles(LongStream.of(bySecond).asDoubleStream(), 50, 95, 99);
      long peak = LongStream.of(bySecond).max().orElseThrow();
      return new Level(
          Numbers.round(
              factor * LongStream.of(bySecond).asDoubleStream().sum() / bySecond.length, 3),
          factor * LongStream.of(bySecond).min().orElseThrow(),
          factor * (long) at[0],
          factor * (long) at[1],
          factor * (long) at[2],
          factor * peak,
          (int) LongStream.of(bySecond).takeWhile(value -> value < peak).count());
    }
  }

  /** The columns of {@code load.csv}, with bytes as bits. */
  public record Loads(Level matches, Level clients, Level egressBps, Level ingressBps) {
    static Loads of(FleetLoad load) {
      return new Loads(
          Level.of(load.matches(), 1),
          Level.of(load.clients(), 1),
          Level.of(load.bytes().of(Direction.DOWN), 8),
          Level.of(load.bytes().of(Direction.UP), 8));
    }
  }

  /**
   * The shared link, which has its rate in each direction.
   *
   * @param percents those at which each direction's delay has its quantiles
   */
  public record Link(double rateBps, Way egress, Way ingress, List<Double> percents) {
    static Link of(double rateBps, FleetLoad load, Optional<Map<Direction, Delays>> delays) {
      Function<Direction, Way> way =
          direction ->
              Way.of(rateBps, load.bytes().of(direction), delays.map(both -> both.get(direction)));
      return new Link(
          rateBps, way.apply(Direction.DOWN), way.apply(Direction.UP), DelaySummary.PERCENTS);
    }
  }

  /**
   * One direction of the shared link.
   *
   * @param utilisation the mean load over the rate, which is above 1 if more comes than can go
   * @param overloadedS the seconds whose load is above the rate
   * @param delay from a packet's coming to the link until its last bit is sent; empty for a scheme
   *     that gives only bytes
   */
  public record Way(double utilisation, int overloadedS, Optional<DelaySummary> delay) {
    static Way of(double rateBps, long[] bytes, Optional<Delays> delays) {
      return new Way(
          Numbers.round(Level.of(bytes, 8).mean() / rateBps, 6),
          (int) LongStream.of(bytes).filter(inSecond -> 8.0 * (double) inSecond > rateBps).count(),
          delays.map(DelaySummary::of));
    }
  }
}
