package org.stormtrace.traffic;

/** Which way a packet travels. */
public enum Direction {
  /** Client to server. */
  UP,
  /** Server to client. */
  DOWN
}
