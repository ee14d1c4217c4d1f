/**
 * The elimination rule in which players notice and fight each other, and the storm hurts. Start at
 * {@link org.stormtrace.world.fights.FightRule}.
 */
package org.stormtrace.world.fights;
