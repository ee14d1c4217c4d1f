/**
 * Reads real rounds: a round is one player's path through one match, as taken from a video. Start
 * at {@link org.stormtrace.mapdata.rounds.Rounds}, which has {@code RoundFiles} find the files, and
 * gives each {@link org.stormtrace.mapdata.rounds.Round}. {@link
 * org.stormtrace.mapdata.rounds.TraceMotion} tells walking from flight and from misread positions.
 * A {@link org.stormtrace.mapdata.rounds.RoundsOverview} settles the scale first. The players of
 * whole matches become rounds too.
 */
package org.stormtrace.mapdata.rounds;
