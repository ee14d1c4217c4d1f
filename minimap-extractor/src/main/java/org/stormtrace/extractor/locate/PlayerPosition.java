package org.stormtrace.extractor.locate;

import org.stormtrace.extractor.image.Box;

/**
 * Where a minimap shows the player to be.
 *
 * @param xPx in pixels of the user's map image; so too {@code yPx}, and the minimap's {@code
 *     spanPx}
 * @param score the correlation of minimap and map there, up to 1
 */
public record PlayerPosition(Box box, double xPx, double yPx, double spanPx, double score) {}
