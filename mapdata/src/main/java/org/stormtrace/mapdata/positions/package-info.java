/**
 * Reads the positions of all players of a match, from a table or from PUBG's telemetry, and tells
 * play on the ground from the lobby, the flight, vehicles and the dead. Start at {@link
 * org.stormtrace.mapdata.positions.PositionFile}, which gives each {@link
 * org.stormtrace.mapdata.positions.WholeMatch}.
 */
package org.stormtrace.mapdata.positions;
