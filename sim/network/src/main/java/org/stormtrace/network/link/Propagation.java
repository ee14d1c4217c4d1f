package org.stormtrace.network.link;

import java.util.function.LongUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a frame after it has left a link's queue: it may be lost, and it takes the link's
 * least delay, and any further delay. No frame overtakes another.
 */
public final class Propagation {
  private final long leastPs;
  private @Nullable GilbertLoss loss;
  private @Nullable LongUnaryOperator furtherPs;
  private long lastArrivalPs = Long.MIN_VALUE;

  public Propagation(long leastUs) {
    this.leastPs = leastUs * Picoseconds.MICROSECOND;
  }

  public Propagation losing(GilbertLoss loss) {
    this.loss = loss;
    return this;
  }

  /** Adds a further delay, which is a function of the time at which a frame leaves the queue. */
  public Propagation delaying(LongUnaryOperator delayPs) {
    LongUnaryOperator earlier = furtherPs;
    furtherPs =
        earlier == null ? delayPs : time -> earlier.applyAsLong(time) + delayPs.applyAsLong(time);
    return this;
  }

  /** Adds an exponential delay with this standard deviation, which is also its mean. */
  public Propagation jittering(long jitterUs, UniformRandomProvider random) {
    double meanPs = (double) (jitterUs * Picoseconds.MICROSECOND);
    return jitterUs == 0
        ? this
        : delaying(unused -> (long) (-meanPs * StrictMath.log(1 - random.nextDouble())));
  }

  long leastPs() {
    return leastPs;
  }

  /** Whether every frame arrives, after the least delay. */
  boolean isFixed() {
    return furtherPs == null && loss == null;
  }

  /** When a frame arrives, or {@link FifoLink#LOST}. */
  long arrivalPs(long leavesPs) {
    if (loss != null && loss.losesNext()) {
      return FifoLink.LOST;
    }
    if (furtherPs == null) {
      return leavesPs + leastPs;
    }
    lastArrivalPs = Math.max(lastArrivalPs, leavesPs + leastPs + furtherPs.applyAsLong(leavesPs));
    return lastArrivalPs;
  }
}
