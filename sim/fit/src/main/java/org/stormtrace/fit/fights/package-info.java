/**
 * Fits the rule {@code fights} to real rounds, by playing matches until they show the same. Start
 * at {@link org.stormtrace.fit.fights.FightFit}.
 *
 * <p>Each team size is fitted separately, by the method of simulated moments, over 12 batches of 20
 * matches. The matches are played on the built-in map or on the user's map, under the paper's
 * storm. A parameter for which the rounds have too little data keeps its built-in value.
 *
 * <ul>
 *   <li>{@code notice_per_s} is matched to the fall in the players left. It needs 10 rounds that
 *       see the end of the storm's phase.
 *   <li>{@code haste} is matched to the mean pace in the phase. It needs 3,000 s of that phase.
 *   <li>{@code fight_s} and {@code rest_s} are matched to how much a killer slows down before and
 *       after a kill. They need 50 kills.
 *   <li>{@code skill_spread} is matched to the kills of solo winners. It needs 10 solo wins and 50
 *       solo kills.
 * </ul>
 *
 * <p>In squads, a higher rate of noticing and a longer fight are hard to tell apart.
 */
package org.stormtrace.fit.fights;
