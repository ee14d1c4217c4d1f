package org.stormtrace.traffic.measured;

import org.stormtrace.base.Check;

/**
 * How a level is correlated with itself over time: as the sum of two exponential decays.
 *
 * @param fastShare the share of the variance that decays with {@code fastS}
 */
public record Autocorrelation(double fastShare, double fastS, double slowS) {
  public Autocorrelation {
    Check.range("fast_share", fastShare, 0, 1);
    Check.range("fast_s", fastS, 0.01, 3600);
    Check.range("slow_s", slowS, fastS, 3600);
  }

  public double correlation(int lagS) {
    return fastShare * StrictMath.exp(-lagS / fastS)
        + (1 - fastShare) * StrictMath.exp(-lagS / slowS);
  }
}
