package org.stormtrace.world;

/**
 * How a player finished.
 *
 * @param place its team's: 1 for the winners, and the number of teams for the first that was out
 * @param kills the opponents that it eliminated in fights
 */
public record Standing(int player, int team, int place, int kills) {}
