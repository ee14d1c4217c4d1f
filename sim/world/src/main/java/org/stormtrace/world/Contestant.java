package org.stormtrace.world;

/** A living player as others saw it at one moment. Immutable: it does not follow the player. */
public interface Contestant {
  /** From 0, as in the tables. */
  int number();

  Spot spot();

  Mode mode();
}
