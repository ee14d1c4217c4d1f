/**
 * Finds the minimap in a frame, and its place on the map. Start at {@link
 * org.stormtrace.extractor.locate.Locator} for one frame, or at {@link
 * org.stormtrace.extractor.locate.Tracker} for a video; both give a {@link
 * org.stormtrace.extractor.locate.PlayerPosition}.
 *
 * <p>{@code BoxFinder} proposes boxes from a frame's {@code OutlinedSquares}. {@code MapSearch}
 * matches the {@code Minimap} in each, first roughly on the {@code CoarseMap} and then on the
 * {@code FineMap}. {@code BoxCheck} then moves the sides of a box that matched to where the map
 * ends. The {@code Atlas} holds one search for each scale, and {@link
 * org.stormtrace.extractor.locate.MinimapSearch} tries them all when the tracker finds nothing.
 *
 * <p>A minimap is a square of straight edges that shows a part of the map, with the player at its
 * centre. Its side is from 48 to 2,048 px, and at least a tenth of the frame's shorter side. It
 * needs no marker, but with one its edges may be fainter, and a white one helps to centre the box.
 * Of several squares, the one that matches the map best is taken. Fortnite's span, an eighth of the
 * map, is tried first.
 *
 * <p>The storm tints the minimap, so colours cannot be compared directly. Minimap and map are both
 * reduced to the channel 0.7 R − 0.7 G + 0.5 B, which is band-pass filtered and divided by its
 * local contrast. The whole map is searched with the minimap shrunk to 32 px, and the best place is
 * refined at 96 px. In later frames, a small window on the player's course is searched first.
 *
 * <p>A doubtful second gets no position. On the whole map, the best place needs a correlation of
 * 0.30, and 1.4 times that of the second best. Near the last position, it needs 0.25 and 1.25
 * times. If no place leads clearly on the whole map, the best four are refined, and the winner
 * needs 0.45. A very fast step is accepted only once three positions lie on a straight course at a
 * steady speed.
 */
package org.stormtrace.extractor.locate;
