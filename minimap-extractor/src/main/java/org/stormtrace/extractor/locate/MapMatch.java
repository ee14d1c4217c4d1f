package org.stormtrace.extractor.locate;

/**
 * A place on the fine map, in its pixels.
 *
 * @param x the centre of the minimap; so too {@code y}
 * @param span the minimap's side
 * @param score the correlation there
 */
record MapMatch(double x, double y, int span, double score) {
  double distanceTo(MapMatch other) {
    return StrictMath.hypot(x - other.x, y - other.y);
  }
}
