/**
 * Fits a whole game to whole matches, by playing matches until they show the same. Start at {@link
 * org.stormtrace.fit.game.GameFit}.
 *
 * <p>This is the method of simulated moments. After each batch of trial matches, every figure moves
 * by how far its own measure is from the real one.
 *
 * <ul>
 *   <li>{@code notice_per_s} follows the players left. Parts of about a minute are pooled until the
 *       real matches lose 6 players in them.
 *   <li>{@code landing_gathering} and {@code gathering} follow the players within 250 m, after
 *       landing and later.
 *   <li>{@code haste} follows the mean root of the speeds, taken at the real positions' own
 *       spacing. Phases are pooled to two minutes, as for {@code gathering}.
 *   <li>Unless walking was fitted, its speeds follow the 90th percentile of the speeds on foot.
 *   <li>{@code approach} follows the median and the 80th percentile of the kills' distances. It
 *       needs 10 kills.
 *   <li>An estimated eye's diameter follows the circle that holds most players.
 *   <li>An eye's damage is lowered while the storm takes over 30% of the players who are lost in
 *       its time. Real players have vehicles, and the model's do not.
 * </ul>
 */
package org.stormtrace.fit.game;
