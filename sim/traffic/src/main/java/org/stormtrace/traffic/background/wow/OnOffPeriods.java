package org.stormtrace.traffic.background.wow;

import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.stormtrace.traffic.background.random.Draws;

/**
 * One player's on and off times. Time 0 falls at a uniform point of a period that is picked in
 * proportion to its length, which is the steady state.
 */
final class OnOffPeriods {
  private static final double ON_SCALE_S = 4321;
  private static final double ON_SHAPE = 0.7813;
  private static final double OFF_MU = 5.512;
  private static final double OFF_SIGMA = 2.434;

  /** The scale times Gamma(1 + 1 / shape). */
  static final double MEAN_ON_S = 4981.5254;

  private static final double MEAN_OFF_S = StrictMath.exp(OFF_MU + OFF_SIGMA * OFF_SIGMA / 2);

  /** Longer than any run, and short enough for sums of microseconds. */
  private static final double LONGEST_S = 1e11;

  private final Draws draws;

  OnOffPeriods(Draws draws) {
    this.draws = draws;
  }

  long onUs() {
    return micros(draws.weibull(ON_SCALE_S, ON_SHAPE));
  }

  long offUs() {
    return micros(draws.lognormal(OFF_MU, OFF_SIGMA));
  }

  boolean startsOnline() {
    return draws.uniform() < MEAN_ON_S / (MEAN_ON_S + MEAN_OFF_S);
  }

  long remainingOnUs() {
    double gamma =
        AhrensDieterMarsagliaTsangGammaSampler.of(draws.random(), 1 + 1 / ON_SHAPE, 1).sample();
    return micros(draws.uniform() * ON_SCALE_S * StrictMath.pow(gamma, 1 / ON_SHAPE));
  }

  long remainingOffUs() {
    return micros(draws.uniform() * draws.lognormal(OFF_MU + OFF_SIGMA * OFF_SIGMA, OFF_SIGMA));
  }

  private static long micros(double seconds) {
    return Math.round(Math.min(LONGEST_S, seconds) * 1e6);
  }
}
