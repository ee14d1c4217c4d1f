/**
 * Fits the traffic half of a model to one client's capture of a match. Start at {@link
 * org.stormtrace.fit.traffic.TrafficFit}, which cuts off the opening and fits each direction of the
 * rest.
 *
 * <p>A fit needs 120 s of match, 600 packets each way in the match's second half, and 300 packets
 * up between landing and death. The grids of sizes are fitted on the whole match, and a living
 * player's sizes on the time between landing and death. Apart from the opening itself, everything
 * else is fitted on the time after the opening.
 *
 * <ul>
 *   <li>The step of a grid of sizes is the largest step, up to 64 bytes, that fits 99.5% of the
 *       payloads.
 *   <li>The first 300 s are cut into stages of 5 to 60 s. The opening lasts while the server sends
 *       2% less often, or twice as many bytes, as in the second half of the match.
 *   <li>A packet that comes less than 0.4 ticks after the first packet of a send belongs to that
 *       send. The tick is the mean time between sends that are one tick apart. Jitter is measured
 *       against the tick that a send's 16 neighbours keep.
 *   <li>The seconds are ranked and cut into at most 14 levels. They are ranked by their bytes for
 *       the way down, and by their mean inter-arrival time for the way up.
 *   <li>The two decays of each score are fitted by least squares to an autocorrelation at lags of 1
 *       to 60 s.
 *   <li>A packet up counts as small if it is no larger than the mean. If the player never
 *       spectates, the model's spectators send a living player's smaller packets.
 *   <li>The burst at death consists of the packets within 5 s of the death that exceed 3 times the
 *       99th percentile of a living player's sizes.
 * </ul>
 */
package org.stormtrace.fit.traffic;
