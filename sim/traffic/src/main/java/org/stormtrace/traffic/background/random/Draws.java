package org.stormtrace.traffic.background.random;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.stormtrace.base.random.Seeds;

/** The distributions that the games' papers use. Each draw is the same on every machine. */
public final class Draws {
  private final UniformRandomProvider random;
  private final ContinuousSampler exponential;
  private final ContinuousSampler normal;

  public Draws(Seeds seeds) {
    this.random = seeds.random();
    this.exponential = ZigguratSampler.Exponential.of(random);
    this.normal = ZigguratSampler.NormalizedGaussian.of(random);
  }

  /** The generator itself, for other samplers. */
  public UniformRandomProvider random() {
    return random;
  }

  /** From 0 up to, but not including, 1. */
  public double uniform() {
    return random.nextDouble();
  }

  public double exponential(double mean) {
    return mean * exponential.sample();
  }

  public double normal(double mean, double sd) {
    return mean + sd * normal.sample();
  }

  /** {@code mu} and {@code sigma} are those of the natural logarithm. */
  public double lognormal(double mu, double sigma) {
    return StrictMath.exp(normal(mu, sigma));
  }

  /** The largest-value Gumbel, whose CDF is exp(-exp(-(x - location) / scale)). */
  public double extreme(double location, double scale) {
    return location - scale * StrictMath.log(Math.max(Double.MIN_NORMAL, exponential.sample()));
  }

  /** The CDF is 1 - exp(-(x / scale)^shape). */
  public double weibull(double scale, double shape) {
    return scale * StrictMath.pow(exponential.sample(), 1 / shape);
  }
}
