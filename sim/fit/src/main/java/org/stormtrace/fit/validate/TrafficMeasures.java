package org.stormtrace.fit.validate;

import static org.stormtrace.fit.validate.Distance.KOLMOGOROV_SMIRNOV;
import static org.stormtrace.traffic.Direction.DOWN;
import static org.stormtrace.traffic.Direction.UP;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.traffic.Direction;

/**
 * Measures of one client's traffic.
 *
 * <p>Sizes down, inter-arrival times, load and all correlations count from 240 s on, when the
 * server has reached its full rate. {@code down_memory} and {@code up_memory} compare
 * autocorrelations at lags of 1 to 20 s. {@code opening} compares the bytes down in each 20 s of
 * the first 240 s. {@code down_size_next} and {@code down_gap_next} are single correlations,
 * averaged over the clients that receive at least 600 packets.
 */
final class TrafficMeasures {
  /** The server is at its full rate by then. */
  private static final int STEADY_S = 240;

  private static final int OPENING_STEP_S = 20;
  private static final List<Double> LAGS_S = List.of(1.0, 2.0, 5.0, 10.0, 20.0);
  private static final int MIN_MEMORY_S = 60;
  private static final int MIN_SUCCESSIVE_PACKETS = 600;

  private static final Measure DOWN_SIZE = sizes("down_size");
  private static final Measure UP_SIZE_PLAY = sizes("up_size_play");
  private static final Measure UP_SIZE_WATCH = sizes("up_size_watch");
  private static final Measure DOWN_GAP =
      Measure.binned("down_gap", "ms", KOLMOGOROV_SMIRNOV, 1, 0, 1, 199);
  private static final Measure UP_GAP =
      Measure.binned("up_gap", "ms", KOLMOGOROV_SMIRNOV, 1, 0, 1, 199);
  private static final Measure DOWN_LOAD =
      Measure.binned("down_load", "bytes/s", KOLMOGOROV_SMIRNOV, 1, 0, 50, 400);
  private static final Measure DOWN_MEMORY =
      new Measure("down_memory", "s", Distance.MEAN_DIFFERENCE, 1, LAGS_S);
  private static final Measure UP_MEMORY =
      new Measure("up_memory", "s", Distance.MEAN_DIFFERENCE, 1, LAGS_S);
  private static final Measure DOWN_SIZE_NEXT = successive("down_size_next");
  private static final Measure DOWN_GAP_NEXT = successive("down_gap_next");
  private static final Measure OPENING =
      Measure.binned(
          "opening", "s", Distance.MEAN_LOG_RATIO, 1, 0, OPENING_STEP_S, STEADY_S / OPENING_STEP_S);

  static final List<Measure> ALL =
      List.of(
          DOWN_SIZE,
          UP_SIZE_PLAY,
          UP_SIZE_WATCH,
          DOWN_GAP,
          UP_GAP,
          DOWN_LOAD,
          DOWN_MEMORY,
          UP_MEMORY,
          OPENING,
          DOWN_SIZE_NEXT,
          DOWN_GAP_NEXT);

  /** The share of each measure's span of time that is taken. */
  record Part(double from, double to) {
    static final Part WHOLE = new Part(0, 1);
    static final Part FIRST_HALF = new Part(0, 0.5);
    static final Part SECOND_HALF = new Part(0.5, 1);

    private int[] packets(ClientPackets client, Direction direction, double fromS, double toS) {
      return toS <= fromS
          ? new int[0]
          : client.packets(direction, fromS + from * (toS - fromS), fromS + to * (toS - fromS));
    }

    private double[] steady(ClientPackets client, Direction direction, IntUnaryOperator amount) {
      double spanS = Math.max(0, client.endS() - STEADY_S);
      return client.bySecond(direction, STEADY_S + from * spanS, STEADY_S + to * spanS, amount);
    }
  }

  private TrafficMeasures() {}

  private static Measure sizes(String name) {
    return Measure.binned(name, "bytes", KOLMOGOROV_SMIRNOV, 1, -0.5, 1, 1500);
  }

  /** The correlation of each value with the next. */
  private static Measure successive(String name) {
    return new Measure(name, "packets", Distance.MEAN_DIFFERENCE, 1, List.of(1.0));
  }

  static void add(Curves curves, ClientPackets client, Part part) {
    int[] down = part.packets(client, DOWN, STEADY_S, client.endS());
    countSizes(curves, DOWN_SIZE, client, down);
    // The flight, and the burst at death, are left out.
    countSizes(curves, UP_SIZE_PLAY, client, part.packets(client, UP, 60, client.deathS() - 2));
    countSizes(
        curves,
        UP_SIZE_WATCH,
        client,
        part.packets(client, UP, client.deathS() + 5, client.endS()));
    double[] downGapsMs = gapsMs(client, down);
    count(curves, DOWN_GAP, downGapsMs);
    count(curves, UP_GAP, gapsMs(client, part.packets(client, UP, STEADY_S, client.endS())));
    if (down.length >= MIN_SUCCESSIVE_PACKETS) {
      double[] sizes = IntStream.of(down).mapToDouble(client::payloadBytes).toArray();
      curves.addCurve(DOWN_SIZE_NEXT, autocorrelation(sizes, DOWN_SIZE_NEXT));
      curves.addCurve(DOWN_GAP_NEXT, autocorrelation(downGapsMs, DOWN_GAP_NEXT));
    }
    double[] load = part.steady(client, DOWN, client::payloadBytes);
    count(curves, DOWN_LOAD, load);
    if (load.length >= MIN_MEMORY_S) {
      curves.addCurve(DOWN_MEMORY, autocorrelation(load, DOWN_MEMORY));
      curves.addCurve(UP_MEMORY, autocorrelation(part.steady(client, UP, packet -> 1), UP_MEMORY));
    }
    // A capture has one opening, which has no halves to compare.
    if (part.equals(Part.WHOLE) && client.endS() >= STEADY_S) {
      double[] loads =
          OPENING.x().stream()
              .map(s -> client.bySecond(DOWN, s, s + OPENING_STEP_S, client::payloadBytes))
              .mapToDouble(StatUtils::mean)
              .toArray();
      curves.addCurve(OPENING, loads);
    }
  }

  private static void countSizes(
      Curves curves, Measure measure, ClientPackets client, int[] packets) {
    for (int packet : packets) {
      curves.count(measure, 0, client.payloadBytes(packet));
    }
  }

  private static void count(Curves curves, Measure measure, double[] values) {
    DoubleStream.of(values).forEach(value -> curves.count(measure, 0, value));
  }

  private static double[] gapsMs(ClientPackets client, int[] packets) {
    return IntStream.range(1, packets.length)
        .mapToDouble(i -> (client.timeUs(packets[i]) - client.timeUs(packets[i - 1])) / 1000.0)
        .toArray();
  }

  /** At the measure's lags. */
  private static double[] autocorrelation(double[] series, Measure measure) {
    double mean = StatUtils.mean(series);
    IntToDoubleFunction product =
        lag ->
            IntStream.range(lag, series.length)
                .mapToDouble(i -> (series[i] - mean) * (series[i - lag] - mean))
                .sum();
    double variance = product.applyAsDouble(0);
    return measure.x().stream()
        .mapToDouble(lag -> variance == 0 ? 0 : product.applyAsDouble(lag.intValue()) / variance)
        .toArray();
  }
}
