package org.stormtrace.world;

/** A living player as others see it. Like a {@link Scene}, it is valid only during one call. */
public interface Contestant {
  /** From 0, as in the tables. */
  int number();

  Spot spot();

  Mode mode();
}
