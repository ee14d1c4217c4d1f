package org.stormtrace.world;

/** How a player is travelling. */
public enum Mode {
  BUS,
  AIR,
  GROUND
}
