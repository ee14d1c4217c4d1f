/**
 * Reads players' paths from the minimap in videos and screenshots. Start at {@link
 * org.stormtrace.extractor.Extraction}, which takes {@link
 * org.stormtrace.extractor.ExtractSettings} and writes a folder of rounds.
 *
 * <p>Below this package, {@code video} and {@code image} give frames, {@code locate} places a
 * frame's minimap on the map, {@code hud} reads the count of players left, and {@code batch} turns
 * those readings into files.
 */
package org.stormtrace.extractor;
