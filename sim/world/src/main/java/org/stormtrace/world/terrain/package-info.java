/** The map as the simulation uses it. Start at {@link org.stormtrace.world.terrain.MapTerrain}. */
package org.stormtrace.world.terrain;
