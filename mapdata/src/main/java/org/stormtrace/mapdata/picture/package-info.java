/**
 * Draws a pack's {@code heatmap.png}, and reads the user's mask and map image. Start at {@link
 * org.stormtrace.mapdata.picture.HeatPicture} or {@link org.stormtrace.mapdata.picture.MapImage}.
 */
package org.stormtrace.mapdata.picture;
