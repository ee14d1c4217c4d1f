package org.stormtrace.extractor.locate;

/**
 * What marker a video's minimap has shown so far. If it has one, a piece of the map without one is
 * no minimap: the full-screen map can fill the same box.
 */
final class MarkerHistory {
  private static final double USUAL_SHARE = 0.75;

  private int minimaps;
  private int marked;
  private int white;

  void add(Minimap placed) {
    minimaps++;
    marked += placed.hasMarker ? 1 : 0;
    white += placed.hasWhiteMarker ? 1 : 0;
  }

  boolean isUsuallyWhite() {
    return white > USUAL_SHARE * minimaps;
  }

  /** False for a picture without a marker, in a video whose minimap usually has one. */
  boolean allows(Minimap minimap) {
    return minimap.hasMarker || marked <= USUAL_SHARE * minimaps;
  }
}
