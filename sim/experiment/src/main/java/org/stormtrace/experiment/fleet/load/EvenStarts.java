package org.stormtrace.experiment.fleet.load;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Starts as a matchmaker makes them for a known number of players: exactly one in each stretch of
 * time in which one is expected, at a random place in it. Poisson starts would leave a fleet of 25
 * matches about 20% off its curve. An instance is asked through only one of its two methods.
 */
final class EvenStarts {
  private final UniformRandomProvider random;
  private long stretch = Long.MIN_VALUE;
  private double place = 1;

  EvenStarts(UniformRandomProvider random) {
    this.random = random;
  }

  /** The expected number of starts from the last start, or from 0, until the next. */
  double nextGap() {
    double rest = 1 - place;
    place = random.nextDouble();
    return rest + place;
  }

  /** The number of starts by the time that so many are expected, which must not fall. */
  long countBy(double expected) {
    long whole = (long) Math.floor(expected);
    if (whole != stretch) {
      stretch = whole;
      place = random.nextDouble();
    }
    return whole + (place < expected - (double) whole ? 1 : 0);
  }
}
