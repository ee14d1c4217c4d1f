package org.stormtrace.world;

/**
 * Two opponents fight from {@code fromS} up to, but not including, {@code toS}, the second of the
 * outcome. A player may be in several fights at once.
 *
 * @param player the winner or, if the two parted, the one who began
 */
public record Fight(int fromS, int toS, int player, int opponent, Outcome outcome) {
  /** What became of the opponent. */
  public enum Outcome {
    ELIMINATED,
    KNOCKED,
    PARTED
  }
}
