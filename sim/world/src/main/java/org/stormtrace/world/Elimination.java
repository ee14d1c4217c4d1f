package org.stormtrace.world;

/**
 * A player's end, at the victim's position.
 *
 * @param killer a living opponent. Where the storm was the cause, it is the one who last fought the
 *     victim, or else the nearest, and the elimination is not among its kills.
 * @param alive the players left after it
 */
public record Elimination(
    int timeS, int victim, int killer, double xM, double yM, int alive, Cause cause) {
  /** What ended the player. */
  public enum Cause {
    FIGHT,
    STORM
  }

  /** An elimination in a fight. */
  public Elimination(int timeS, int victim, int killer, double xM, double yM, int alive) {
    this(timeS, victim, killer, xM, yM, alive, Cause.FIGHT);
  }
}
