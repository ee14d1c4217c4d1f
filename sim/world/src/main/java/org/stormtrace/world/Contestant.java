package org.stormtrace.world;

import java.util.List;

/** A living player as others saw it at one moment. Immutable: it does not follow the player. */
public interface Contestant {
  /** From 0, as in the tables. */
  int number();

  Spot spot();

  Mode mode();

  /** From 0. In a solo match it is the player's number. */
  default int team() {
    return number();
  }

  /** Whether it has been knocked down, and is neither revived nor eliminated yet. */
  default boolean isKnocked() {
    return false;
  }

  /** The numbers of the opponents that it is fighting, the oldest fight first. */
  default List<Integer> foes() {
    return List.of();
  }

  /** How many opponents it has eliminated in fights. */
  default int kills() {
    return 0;
  }
}
