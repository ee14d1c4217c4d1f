package org.stormtrace.traffic.measured;

import java.util.List;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.text.Numbers;

/** Maps an autocorrelated, standard normal score to a level of activity. */
final class Levels {
  private static final int MAX_LEVELS = 64;

  private final double[] upperScores;
  private final double fastKeep;
  private final double slowKeep;

  Levels(List<Double> shares, Autocorrelation memory) {
    upperScores = new double[shares.size() - 1];
    double total = shares.stream().mapToDouble(share -> share).sum();
    double below = 0;
    for (int level = 0; level < upperScores.length; level++) {
      below += shares.get(level);
      upperScores[level] = Math.sqrt(2) * Erf.erfInv(Math.min(1, 2 * below / total - 1));
    }
    fastKeep = StrictMath.exp(-1 / memory.fastS());
    slowKeep = StrictMath.exp(-1 / memory.slowS());
  }

  static void check(List<Double> shares) {
    Check.size("levels", shares, MAX_LEVELS, "levels");
    double total = shares.stream().mapToDouble(share -> share).sum();
    Check.that(
        Math.abs(total - 1) < 0.005,
        "levels",
        "the shares must add up to 1, not " + Numbers.fixed(total, 3));
  }

  int of(double score) {
    int level = 0;
    while (level < upperScores.length && score > upperScores[level]) {
      level++;
    }
    return level;
  }

  /** One stream's own part of the score: a fast and a slow autoregression, each of variance 1. */
  final class Drift {
    private final ZigguratSampler.NormalizedGaussian noise;
    private double fast;
    private double slow;

    Drift(Seeds seeds) {
      noise = ZigguratSampler.NormalizedGaussian.of(seeds.random());
      fast = noise.sample();
      slow = noise.sample();
    }

    /** Moves on by a second, and gives the weighted sum of the two. */
    double next(double fastSd, double slowSd) {
      fast = fastKeep * fast + Math.sqrt(1 - fastKeep * fastKeep) * noise.sample();
      slow = slowKeep * slow + Math.sqrt(1 - slowKeep * slowKeep) * noise.sample();
      return fastSd * fast + slowSd * slow;
    }
  }
}
