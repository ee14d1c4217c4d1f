package org.stormtrace.world;

/**
 * A beaten player lies on the ground from {@code timeS} up to, but not including, {@code untilS},
 * the second of the outcome. Meanwhile it counts as alive.
 */
public record Knockdown(int timeS, int player, int by, int untilS, Outcome outcome) {
  /** How the player's time on the ground ended. */
  public enum Outcome {
    REVIVED,
    ELIMINATED
  }
}
