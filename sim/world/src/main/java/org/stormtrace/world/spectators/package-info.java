/**
 * The built-in spectator policy. Start at {@link org.stormtrace.world.spectators.SpectatorChains}.
 */
package org.stormtrace.world.spectators;
