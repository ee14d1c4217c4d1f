package org.stormtrace.experiment.fleet;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.experiment.fleet.curve.CurveClock;
import org.stormtrace.experiment.fleet.curve.PlayerConversion;
import org.stormtrace.experiment.fleet.link.Queueing;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.FleetLoad;
import org.stormtrace.experiment.fleet.load.PoolSummary;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.traffic.Direction;

/**
 * What a fleet came to.
 *
 * @param clock the curve's, unless its times count from the fleet's start
 * @param players how the starts followed a curve of players
 * @param framedLoad the load with Ethernet framing, if that was counted
 * @param packets how many of them the queues followed, if any were asked for
 * @param link the shared link at the given rate
 * @param needed the rate that keeps to the given bound
 * @param ranges empty in format version 1
 */
public record FleetResults(
    int durationS,
    @Since(version = 2, before = "null") Optional<CurveClock> clock,
    @Since(version = 2, before = "null") Optional<PlayerConversion> players,
    Loads load,
    Optional<FramedLoad> framedLoad,
    PoolSummary pool,
    Optional<Queueing.Coverage> packets,
    Optional<Link> link,
    Optional<Queueing.NeededRate> needed,
    Optional<FleetRanges> ranges) {
  public FleetResults {
    Check.range("duration_s", durationS, 1, FleetSettings.MAX_DURATION_S);
  }

  /** Says whether the load fits the link, if there is one. */
  public Optional<String> verdict() {
    return link.map(given -> fit(given) + " " + busiestSecond());
  }

  private String fit(Link given) {
    String rate = Rates.text(given.rateBps);
    if (given.egress.overloadedS + given.ingress.overloadedS > 0) {
      return "The link is overloaded: the fleet does not fit %s.".formatted(rate);
    }
    if (given.lacksFraming) {
      return "Whether the fleet fits %s is not known, since its scheme gives no packets to frame."
          .formatted(rate);
    }
    boolean isClose = ranges.filter(FleetRanges::mayOverload).isPresent();
    return "The load of every second fits "
        + rate
        + (isClose ? ", but with another seed it may not." : ".");
  }

  private String busiestSecond() {
    FramedLoad wire = framedLoad.orElse(new FramedLoad(load.egressBps, load.ingressBps));
    return "%s Ethernet framing, the busiest second needs %s out and %s in."
        .formatted(
            framedLoad.isPresent() ? "With" : "Without",
            Rates.text((double) wire.egressBps.peak),
            Rates.text((double) wire.ingressBps.peak));
  }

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

  /** The columns of {@code link.csv}, with bytes as bits. */
  public record FramedLoad(Level egressBps, Level ingressBps) {
    static FramedLoad of(BothWays wireBytes) {
      return new FramedLoad(
          Level.of(wireBytes.of(Direction.DOWN), 8), Level.of(wireBytes.of(Direction.UP), 8));
    }
  }

  /**
   * The shared link, which has its rate in each direction.
   *
   * @param lacksFraming whether the link has framing but the scheme gives only bytes, so that the
   *     utilisation and the overloaded seconds are lower bounds
   * @param percents those at which each direction's delay has its quantiles
   */
  public record Link(
      double rateBps,
      @Since(version = 2, before = "false") boolean lacksFraming,
      Way egress,
      Way ingress,
      List<Double> percents) {
    public Link {
      Check.range("rate_bps", rateBps, 0, Double.MAX_VALUE);
      DelaySummary.checkPercents(percents);
      egress.delay().ifPresent(delay -> delay.checkQuantiles("egress.delay", percents));
      ingress.delay().ifPresent(delay -> delay.checkQuantiles("ingress.delay", percents));
    }

    static Link of(double rateBps, boolean lacksFraming, Way egress, Way ingress) {
      return new Link(rateBps, lacksFraming, egress, ingress, DelaySummary.PERCENTS);
    }
  }

  /**
   * One direction of the shared link. Its load includes any framing.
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
          secondsAbove(rateBps, bytes),
          delays.map(DelaySummary::of));
    }

    static int secondsAbove(double rateBps, long[] bytes) {
      return (int)
          LongStream.of(bytes).filter(inSecond -> 8.0 * (double) inSecond > rateBps).count();
    }
  }
}
