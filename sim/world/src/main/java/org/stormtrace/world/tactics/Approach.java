package org.stormtrace.world.tactics;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.PortableDraws;

/**
 * How fighters close in on each other, which sets the distance of kills.
 *
 * @param share the share of the fighters who approach their foe
 * @param medianM a fighter approaches to a log-normal distance with this median
 * @param spread the standard deviation of that distance's logarithm
 * @param delaySPerM a fight cannot be won for this long for each metre between the fighters at its
 *     start
 */
public record Approach(double share, double medianM, double spread, double delaySPerM) {
  /** For fights that a plug-in's rule begins. */
  public static final Approach CAUTIOUS = new Approach(0.25, 25, 0, 0);

  public Approach {
    Check.range("share", share, 0, 1);
    Check.range("median_m", medianM, 0.1, 10_000);
    Check.range("spread", spread, 0, 10);
    Check.range("delay_s_per_m", delaySPerM, 0, 10);
  }

  double drawDistanceM(UniformRandomProvider random) {
    return medianM * StrictMath.exp(spread * PortableDraws.normal(random));
  }
}
