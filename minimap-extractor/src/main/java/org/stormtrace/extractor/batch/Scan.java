package org.stormtrace.extractor.batch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.locate.Failure;

/**
 * All that was read from one video or screenshot.
 *
 * @param damage what was wrong with a video, or empty
 * @param spanPx the minimap's span in the last reading; 0 without one
 * @param failure why there is no reading; null if there is one
 * @param boxes each place at which the minimap was seen, in order
 * @param boxPng a frame with the first of them drawn in, or with what was taken for the minimap;
 *     empty if nothing was
 */
@SuppressWarnings("ArrayRecordComponent")
public record Scan(
    int seconds,
    String damage,
    double spanPx,
    @Nullable Failure failure,
    List<PlacedSecond> readings,
    List<Box> boxes,
    byte[] boxPng) {
  /** For a video that gave none. */
  public Failure whyNoRound() {
    return failure != null
        ? failure
        : new Failure(
            Failure.Cause.FEW_POSITIONS,
            ("the minimap was placed in %s of %s s, and a round needs %s positions that"
                    + " belong together")
                .formatted(readings.size(), seconds, RoundSplitter.MIN_READINGS));
  }
}
