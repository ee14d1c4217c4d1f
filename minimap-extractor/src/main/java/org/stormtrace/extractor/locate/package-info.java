/**
 * Finds the minimap in a frame, and its place on the map. Start at {@link
 * org.stormtrace.extractor.locate.Locator} for one frame, or at {@link
 * org.stormtrace.extractor.locate.Tracker} for a video; both give a {@link
 * org.stormtrace.extractor.locate.PlayerPosition}.
 *
 * <p>{@code BoxFinder}, {@code Marker} and {@code BoxEdges} find the minimap's box. {@code
 * MapSearch} then matches the {@code Minimap} in it, first roughly on the {@code CoarseMap} and
 * then on the {@code FineMap}. The {@code Atlas} holds one such search for each scale, and {@link
 * org.stormtrace.extractor.locate.Survey} tries them all when the tracker finds nothing.
 */
package org.stormtrace.extractor.locate;
