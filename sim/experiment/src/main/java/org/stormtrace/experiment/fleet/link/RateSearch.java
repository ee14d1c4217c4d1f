package org.stormtrace.experiment.fleet.link;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.network.link.Capacity;

/** Finds the least rate that is enough, by trying several at a time. */
final class RateSearch {
  /** The answer is within this factor of a rate that is too low. */
  private static final double PRECISION = 1.005;

  private static final int RATES_A_ROUND = 8;

  /** A large fleet needs little more than its load at busy times, and a small one far more. */
  private static final double[] FIRST_FACTORS = {0.96, 0.99, 1.02, 1.05, 1.09, 1.2, 2, 8};

  private static final MathContext DIGITS = new MathContext(4, RoundingMode.CEILING);

  private RateSearch() {}

  /**
   * The rate, which was itself tried, or NaN if no link is fast enough.
   *
   * @param busyBps where to begin
   * @param areEnough answers for some rates at once
   */
  static double least(double busyBps, Function<double[], boolean[]> areEnough) {
    double tooLow = 0;
    double enough = Double.POSITIVE_INFINITY;
    DoubleStream guesses = DoubleStream.of(FIRST_FACTORS).map(factor -> factor * busyBps);
    while (true) {
      double[] rates = between(tooLow, enough, guesses);
      if (rates.length == 0 || enough <= tooLow * PRECISION) {
        return Double.isFinite(enough) ? enough : Double.NaN;
      }
      boolean[] answers = areEnough.apply(rates);
      for (int at = rates.length - 1; at >= 0 && rates[at] > tooLow; at--) {
        if (answers[at]) {
          enough = rates[at];
        } else {
          tooLow = rates[at];
        }
      }
      guesses =
          evenSteps(Math.max(tooLow, Capacity.MIN_BPS / 2), Math.min(enough, 2 * Capacity.MAX_BPS));
    }
  }

  private static DoubleStream evenSteps(double from, double to) {
    return IntStream.rangeClosed(1, RATES_A_ROUND)
        .mapToDouble(step -> from * StrictMath.pow(to / from, step / (RATES_A_ROUND + 1.0)));
  }

  private static double[] between(double low, double high, DoubleStream guesses) {
    return guesses
        .map(bps -> Math.max(Capacity.MIN_BPS, Math.min(Capacity.MAX_BPS, bps)))
        .map(bps -> new BigDecimal(bps).round(DIGITS).doubleValue())
        .filter(bps -> bps > low && bps < high)
        .distinct()
        .toArray();
  }
}
