/**
 * Makes a map pack from real rounds. Start at {@link org.stormtrace.mapdata.heat.Heatmap}, which
 * runs the steps in order: {@code Visits} counts the seconds spent in each cell, {@code
 * IslandFinder} finds the coast, and {@code Popularity} derives the heat grid and the points of
 * interest. {@code Outlines} traces polygons for the last two, and {@code PackWriter} stores the
 * result.
 *
 * <p>{@link org.stormtrace.mapdata.heat.MaskMap} makes a pack without rounds, from a mask and
 * {@code NamedPlace}s.
 */
package org.stormtrace.mapdata.heat;
