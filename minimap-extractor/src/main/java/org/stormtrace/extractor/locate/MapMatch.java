package org.stormtrace.extractor.locate;

/**
 * A minimap's place, in pixels of the map image.
 *
 * @param xPx the centre of the minimap; so too {@code yPx}
 * @param spanPx the minimap's side
 * @param score the correlation there
 */
record MapMatch(double xPx, double yPx, double spanPx, double score) {
  private static final double GOOD_SCORE = 0.45;

  /** A good match is no chance one, and settles the span. A weaker one may be a little off. */
  boolean isGood() {
    return score >= GOOD_SCORE;
  }

  double distancePx(MapMatch other) {
    return StrictMath.hypot(xPx - other.xPx, yPx - other.yPx);
  }

  MapMatch moved(double eastPx, double southPx) {
    return new MapMatch(xPx + eastPx, yPx + southPx, spanPx, score);
  }
}
