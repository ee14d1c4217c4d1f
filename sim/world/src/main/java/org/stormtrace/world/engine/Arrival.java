package org.stormtrace.world.engine;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;

/** How players get to the island. */
@FunctionalInterface
public interface Arrival {
  /** Draws what all players of a match share, such as the bus. */
  Run start(Seeds seeds);

  /** One match's arrivals. */
  @FunctionalInterface
  interface Run {
    /** One player's way down, drawn from that player's own stream. */
    Descent descent(UniformRandomProvider random);
  }
}
