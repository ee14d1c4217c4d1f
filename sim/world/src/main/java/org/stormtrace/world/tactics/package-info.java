/**
 * How the built-in behaviours answer foes, mates and the storm. Start at {@link
 * org.stormtrace.world.tactics.Tactics}.
 */
package org.stormtrace.world.tactics;
