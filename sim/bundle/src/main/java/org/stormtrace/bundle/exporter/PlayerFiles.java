package org.stormtrace.bundle.exporter;

/** What the formats with a file for each player share. */
public final class PlayerFiles {
  /** The memory that one format's files may take for their buffers. */
  public static final int BUDGET_BYTES = 32 << 20;

  private PlayerFiles() {}

  /** {@code player_07}: two digits at least, as the FortniteTraces layout has it. */
  public static String name(int player) {
    return (player < 10 ? "player_0" : "player_") + player;
  }
}
