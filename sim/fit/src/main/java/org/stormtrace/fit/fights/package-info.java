/**
 * Fits the rule {@code fights} to real rounds, by playing matches until they show the same. Start
 * at {@link org.stormtrace.fit.fights.FightFit}.
 */
package org.stormtrace.fit.fights;
