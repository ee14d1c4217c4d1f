package org.stormtrace.world;

import java.util.List;

/**
 * What one player perceives. Everyone stands where the last second left them, so it does not matter
 * who decides first.
 */
public interface Surroundings extends Scene {
  /** The player's own number. */
  int player();

  Spot here();

  /** No step is longer than this: the top speed of the scenario's model. */
  double speedLimitMPerS();

  /** The player as others see it: its team, its kills, and whether it is knocked down. */
  Contestant self();

  /** Its living mates, by number, wherever they are. */
  List<Contestant> mates();

  /** The opponents that it is fighting, the oldest fight first. */
  List<Contestant> foes();

  /** The living opponents within a distance, in the air too: nearest first, then by number. */
  List<Contestant> opponentsWithin(double distanceM);
}
