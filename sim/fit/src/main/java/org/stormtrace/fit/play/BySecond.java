package org.stormtrace.fit.play;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.mapdata.rounds.Round;

/** A round's readings as arrays by second, with NaN where nothing was read. */
final class BySecond {
  /** A counter is smoothed over this many seconds on each side. */
  static final int REACH_S = 4;

  private BySecond() {}

  /** Of a second that repeats, the last row counts. A negative value was not read. */
  static double[] of(Round round, ToDoubleFunction<Round.Sample> column) {
    int lastS = round.samples().stream().mapToInt(Round.Sample::timeS).max().orElse(Round.UNREAD);
    double[] values = new double[lastS + 1];
    Arrays.fill(values, Double.NaN);
    for (Round.Sample sample : round.samples()) {
      if (sample.timeS() != Round.UNREAD) {
        double value = column.applyAsDouble(sample);
        values[sample.timeS()] = value < 0 ? Double.NaN : value;
      }
    }
    return values;
  }

  /** The median over nine seconds, which passes over misread digits; NaN with too few readings. */
  static double smoothed(double[] counter, int second, int minReadings) {
    int from = Math.max(0, second - REACH_S);
    int to = Math.min(counter.length, second + REACH_S + 1);
    double[] read = Arrays.stream(counter, from, to).filter(Double::isFinite).toArray();
    return read.length < minReadings
        ? Double.NaN
        : Quantile.INTERPOLATED.median(Arrays.stream(read));
  }
}
