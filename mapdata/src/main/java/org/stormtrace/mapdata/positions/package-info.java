/**
 * Reads the positions of all players of a match, from a table or from PUBG's telemetry, and tells
 * play on the ground from the lobby, the flight, vehicles and the dead. Start at {@link
 * org.stormtrace.mapdata.positions.PositionFile}, which gives each {@link
 * org.stormtrace.mapdata.positions.WholeMatch}.
 *
 * <p>Positions that are less than a second apart are thinned to one a second. Where a file does not
 * say what a player is doing, these rules apply with the default settings:
 *
 * <ul>
 *   <li>The bus is the straight line, flown at 4 to 30 times the fastest walk, on which the most
 *       steps agree. Everything before the bus is the lobby.
 *   <li>Time 0 is the table's own if the bus is in flight then and nobody has left it. Otherwise
 *       time 0 is the last time before the first jump.
 *   <li>A player is in the air until its last step, within 100 s of its jump, that is faster than 9
 *       m/s or sinks faster than 3 m/s. A player without such a step is in the air for the median
 *       time of the others.
 *   <li>Any later step that is faster than 9 m/s is in a vehicle.
 *   <li>A player is eliminated if its rows end before the table does, by more than 1.5 times the
 *       99th percentile of its own gaps. A player who leaves the match counts as eliminated too.
 *   <li>The table is taken to log dead players if at least a third of those who drop out end with
 *       19 s on the same spot. Such players are eliminated when they stop moving.
 * </ul>
 *
 * <p>A player who died a moment before the table ends cannot be told from a player who hides, so
 * these rules miss some eliminations.
 */
package org.stormtrace.mapdata.positions;
