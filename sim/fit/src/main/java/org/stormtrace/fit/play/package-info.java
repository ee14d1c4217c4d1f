/**
 * Puts real rounds and simulated matches into one shape, so that fitting and validation measure
 * both alike. Start at {@link org.stormtrace.fit.play.PlayTally}, which sums up {@code Player}s and
 * {@code PlayersLeft}. {@code RoundChoice} and {@code Half} say which real rounds count.
 */
package org.stormtrace.fit.play;
