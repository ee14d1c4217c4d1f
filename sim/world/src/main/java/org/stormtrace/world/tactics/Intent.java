package org.stormtrace.world.tactics;

import org.stormtrace.world.Spot;

/** What the situation asks of a player for one second. Each behaviour does it in its own gait. */
public sealed interface Intent {
  /** Run to a spot. */
  record Reach(Spot goal) implements Intent {}

  /** The intents that have no goal. */
  enum Local implements Intent {
    /** Nothing is asked. */
    ROAM,
    /** Keep to this place. */
    STAY,
    /** Do not move at all. */
    KEEP_STILL
  }
}
