/**
 * A map as the simulator sees it. Start at {@link org.stormtrace.mapdata.GameMap}, which holds the
 * island as an {@link org.stormtrace.mapdata.Area}, a {@link org.stormtrace.mapdata.HeatGrid} of
 * popularity, and each {@link org.stormtrace.mapdata.PointOfInterest}. Lengths are metres from the
 * north-west corner.
 */
package org.stormtrace.mapdata;
