/**
 * The built-in elimination rule and its clock. Start at {@link
 * org.stormtrace.world.combat.ClosestPairRule}.
 */
package org.stormtrace.world.combat;
