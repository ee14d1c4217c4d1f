/** Halo 2 between consoles. Start at {@link org.stormtrace.traffic.background.halo2.Halo2}. */
package org.stormtrace.traffic.background.halo2;
