package org.stormtrace.network.histogram;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.Check;

/**
 * {@link Delays} as results state them. A figure is NaN if no packet gives it.
 *
 * @param packets the lost ones included
 * @param quantilesMs at each of {@link #PERCENTS}
 */
public record DelaySummary(
    long packets,
    long lost,
    double meanMs,
    double p50Ms,
    double p95Ms,
    double p99Ms,
    double maxMs,
    List<Double> quantilesMs) {
  /** Each whole percent, and finer steps in the tail. */
  public static final List<Double> PERCENTS =
      DoubleStream.concat(
              IntStream.range(0, 100).asDoubleStream(),
              DoubleStream.of(99.3, 99.5, 99.7, 99.8, 99.9, 99.95, 99.98, 99.99, 99.999, 100))
          .boxed()
          .toList();

  /** Refuses stored percents that do not rise from 0 to 100. */
  public static void checkPercents(List<Double> percents) {
    Check.that(
        percents.size() > 1
            && percents.get(0) == 0
            && percents.get(percents.size() - 1) == 100
            && percents.equals(percents.stream().distinct().sorted().toList()),
        "percents",
        "must rise from 0 to 100");
  }

  /** Refuses stored quantiles that do not fit their percents. {@code key} leads to this summary. */
  public void checkQuantiles(String key, List<Double> percents) {
    String list = key + ".quantiles_ms";
    Check.that(
        quantilesMs.size() == percents.size(),
        list,
        "must have a value for each of the " + percents.size() + " percents");
    Check.that(
        quantilesMs.stream().map(ms -> ms.isNaN()).distinct().count() == 1,
        list,
        "must be all numbers, or all null");
  }

  public static DelaySummary of(Delays delays) {
    List<Double> quantilesMs = delays.percentilesMs(PERCENTS);
    quantilesMs.set(PERCENTS.size() - 1, delays.maxMs());
    return new DelaySummary(
        delays.packets(),
        delays.lost(),
        delays.meanMs(),
        quantilesMs.get(50),
        quantilesMs.get(95),
        quantilesMs.get(99),
        delays.maxMs(),
        List.copyOf(quantilesMs));
  }

  /** The share of the packets that was lost. */
  public double loss() {
    return (double) lost / (double) packets;
  }
}
