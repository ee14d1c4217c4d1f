package org.stormtrace.world;

import org.stormtrace.base.Plugin;

/**
 * Decides who eliminates whom, and when. The setting {@code eliminations.rule} chooses one. A match
 * ends when one team is left, which must be within an hour of the storm's closing.
 */
public interface EliminationRule extends Plugin {
  /**
   * Starts one match.
   *
   * @param seed this match's own; draw every random number from a generator made with it
   */
  Run start(int players, long seed);

  /**
   * Whether this rule makes players pay the storm's damage. If not, every {@link Eye#damagePerS} is
   * 0, and the built-in behaviours do not fear the storm's edge.
   */
  default boolean stormHurts() {
    return false;
  }

  /** One match's judge. It may remember what it likes, and is used by one thread. */
  @FunctionalInterface
  interface Run {
    /** Makes this second's eliminations, if any. It is called for each second from 1. */
    void judge(Battlefield field);
  }
}
