package org.stormtrace.world.engine;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.storm.Storm;

/** A movement model's mind for one player. */
public interface Mover {
  /** Where the player is at {@code second}. Called for each second in turn, from 0. */
  Spot advance(int second, Storm storm);

  /** How the player is travelling at the second last advanced to. */
  Mode mode();
}
