/**
 * Counter-Strike, Quake 3 and fitted shooters, as hidden Markov models. Start at {@link
 * org.stormtrace.traffic.background.shooter.Shooter}.
 */
package org.stormtrace.traffic.background.shooter;
