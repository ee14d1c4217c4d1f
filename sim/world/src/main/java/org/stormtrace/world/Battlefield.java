package org.stormtrace.world;

import java.util.List;

/** What an {@link EliminationRule} sees and may do, once everyone has made this second's step. */
public interface Battlefield extends Scene {
  /** The living players, by number. The list does not follow later eliminations. */
  List<Contestant> living();

  /**
   * Takes a player out of the match, now.
   *
   * @throws IllegalArgumentException unless the two are different players, alive and on the ground
   */
  void eliminate(int victim, int killer);
}
