package org.stormtrace.world.combat;

import org.apache.commons.rng.UniformRandomProvider;

/** Says when eliminations fall due, one at a time as the match goes on. */
public interface EliminationClock {
  /**
   * The time of the next elimination, before it is rounded up to a whole second.
   *
   * @param lastS when the last one fell due, or 0
   * @param alive the players left before the next one
   * @param players those who started
   */
  double nextDueS(double lastS, int alive, int players, UniformRandomProvider random);
}
