package org.stormtrace.study;

/**
 * Lets a scheme carry players' updates in frames of its own, which the measure {@code update} then
 * follows. An update counts for each player who is near its sender in one second of the match.
 */
public interface NearbyUpdates {
  /** What tells one player of another. */
  enum Carrier {
    /** The next packet of the receiver's view. The scheme need do nothing. */
    VIEWS,
    /** Frames from the server that carry {@link NearbyUpdates#inputs}. */
    SERVER,
    /** Frames from the sender that carry a {@link NearbyUpdates#publication}. */
    SENDER
  }

  /**
   * A player's inputs that are at the server and that no frame has carried. Call it in an action.
   */
  Receipt inputs(int player);

  /** An update that a player sends by itself. */
  Receipt publication(int player, long sentPs);
}
