package org.stormtrace.extractor.batch;

import java.util.List;
import org.stormtrace.extractor.Box;

/**
 * All that was read from one video or screenshot.
 *
 * @param damage what was wrong with a video, or empty
 * @param boxes each place at which the minimap was seen, in order
 * @param boxPng a frame with the first of them drawn in; empty without one
 */
@SuppressWarnings("ArrayRecordComponent")
public record Scan(
    int seconds, String damage, List<Reading> readings, List<Box> boxes, byte[] boxPng) {}
