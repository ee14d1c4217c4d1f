package org.stormtrace.world;

/**
 * The elimination of a player, at the victim's position.
 *
 * @param killer a living opponent. If the storm was the cause, this is the opponent who last fought
 *     the victim, or else the nearest opponent, and the elimination does not count as a kill.
 * @param alive the number of players left after the elimination
 */
public record Elimination(
    int timeS, int victim, int killer, double xM, double yM, int alive, Cause cause) {
  /** What eliminated the player. */
  public enum Cause {
    FIGHT,
    STORM
  }
}
