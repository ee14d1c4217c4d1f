/**
 * What a battle leaves behind, and the contracts by which users change how it is played. Start at
 * {@link org.stormtrace.world.MatchRecord} to read a match. To change one, implement {@link
 * org.stormtrace.world.Behaviour}, {@link org.stormtrace.world.EliminationRule} or {@link
 * org.stormtrace.world.SpectatorPolicy}.
 */
package org.stormtrace.world;
