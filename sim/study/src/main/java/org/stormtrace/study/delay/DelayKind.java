package org.stormtrace.study.delay;

/** The delays that a study states, each from one moment to another. */
public enum DelayKind {
  /** From a view's packet leaving the server to its last bit at a receiver. */
  DOWN,
  /** From a client's sending to the server. */
  UP,
  /** From a player's sending to another player nearby, the wait for the server's tick included. */
  UPDATE,
  /** From a spectator's or viewer's change of view to the first packet of the new one. */
  SWITCH
}
