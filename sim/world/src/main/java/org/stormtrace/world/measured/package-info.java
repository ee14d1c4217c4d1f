/**
 * The bus, landing, walking and eliminations as fitted to real rounds. {@link
 * org.stormtrace.world.measured.MeasuredMovement} holds the fitted figures, and {@link
 * org.stormtrace.world.measured.BoutBehaviour} and {@link org.stormtrace.world.measured.Drop} play
 * them.
 */
package org.stormtrace.world.measured;
