package org.stormtrace.traffic;

/** What the client at one end of a packet is doing. */
public enum State {
  PLAY,
  SPECTATE
}
