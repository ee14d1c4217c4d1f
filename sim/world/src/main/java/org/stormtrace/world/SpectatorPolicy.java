package org.stormtrace.world;

import java.util.List;
import org.stormtrace.base.Plugin;

/**
 * Decides whom eliminated players watch, and when they leave. The setting {@code spectators.policy}
 * chooses one.
 */
public interface SpectatorPolicy extends Plugin {
  /**
   * Who watches whom, in any order. A player's intervals begin at its elimination and follow each
   * other without a gap; after the last it has left for good. The watched player lives until the
   * interval ends, and no interval is empty.
   *
   * @param battle the finished match, which has no spectators yet
   * @param seed this match's own; draw every random number from a generator made with it
   */
  List<Spectating> assign(MatchRecord battle, long seed);
}
