package org.stormtrace.network.link;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Random loss by Gilbert's model: a chain of two states that takes a step for each frame, and loses
 * the frames of its bad state. It starts in its steady state.
 */
public final class GilbertLoss {
  private final double afterLoss;
  private final double afterArrival;
  private final UniformRandomProvider random;
  private double chance;

  private GilbertLoss(
      double share, double afterLoss, double afterArrival, UniformRandomProvider random) {
    this.chance = share;
    this.afterLoss = afterLoss;
    this.afterArrival = afterArrival;
    this.random = random;
  }

  /** Each frame is lost with the same probability, whatever became of the one before. */
  public static GilbertLoss independent(double share, UniformRandomProvider random) {
    return new GilbertLoss(share, share, share, random);
  }

  /** Losses come in runs of a mean length, which must be at least {@link #shortestBurst}. */
  public static GilbertLoss inBursts(double share, double meanBurst, UniformRandomProvider random) {
    return new GilbertLoss(share, 1 - 1 / meanBurst, share / (meanBurst * (1 - share)), random);
  }

  /** Between two runs at least one frame arrives, so a large share needs long runs. */
  public static double shortestBurst(double share) {
    return Math.max(1, share / (1 - share));
  }

  boolean losesNext() {
    boolean isLost = random.nextDouble() < chance;
    chance = isLost ? afterLoss : afterArrival;
    return isLost;
  }
}
