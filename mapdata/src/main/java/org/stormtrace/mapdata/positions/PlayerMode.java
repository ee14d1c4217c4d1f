package org.stormtrace.mapdata.positions;

/** What a player does at one position. */
public enum PlayerMode {
  /** Waiting, in the lobby or on the bus, for the doors to open. */
  LOBBY,
  BUS,
  /** Falling, or under the parachute. */
  AIR,
  /** On foot, or swimming. */
  GROUND,
  /** In a vehicle after the landing, or faster than anyone walks. */
  VEHICLE,
  DEAD
}
