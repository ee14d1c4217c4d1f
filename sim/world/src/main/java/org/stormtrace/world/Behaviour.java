package org.stormtrace.world;

import org.stormtrace.base.Plugin;

/** Decides where players walk once they have landed. The setting {@code behaviour} chooses one. */
public interface Behaviour extends Plugin {
  /**
   * Takes over one player, in the second of its landing.
   *
   * @param seed this player's own; draw every random number from a generator made with it
   */
  Run start(Surroundings landed, long seed);

  /** One player's walk. It may remember what it likes, and is used by one thread. */
  @FunctionalInterface
  interface Run {
    /**
     * Where the player wants to be at {@code now.second()}. It is asked once a second while the
     * player lives. A spot that is too far is approached at the speed limit, and a step that would
     * end in the sea is not taken. A knocked player can only crawl.
     */
    Spot next(Surroundings now);
  }
}
