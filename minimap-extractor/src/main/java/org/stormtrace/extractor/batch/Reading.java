package org.stormtrace.extractor.batch;

/**
 * A second in which the minimap was placed.
 *
 * @param playersLeft or {@code Round.UNREAD}
 */
record Reading(int second, double xPx, double yPx, double score, int playersLeft) {
  double distancePx(Reading other) {
    return StrictMath.hypot(xPx - other.xPx, yPx - other.yPx);
  }
}
