package org.stormtrace.extractor.locate;

/** The player's marker: a small white shape at the centre of every minimap. */
final class Marker {
  private static final int MIN_WHITENESS = 140;
  private static final int MIN_CONTRAST = 30;

  private Marker() {}

  static boolean isAtCentre(Pixels minimap) {
    int centre = minimap.width / 2;
    int reach = Math.max(1, minimap.width / 70);
    for (int y = centre - reach; y <= centre + reach; y++) {
      for (int x = centre - reach; x <= centre + reach; x++) {
        if (isAt(minimap, x, y, minimap.width / 15)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a pixel is white, and whiter than the mean of eight others {@code ringPx} around. */
  static boolean isAt(Pixels pixels, int x, int y, int ringPx) {
    int centre = y * pixels.width + x;
    int whiteness = pixels.whiteness(centre);
    if (whiteness < MIN_WHITENESS) {
      return false;
    }
    int ring = -whiteness;
    for (int down = -ringPx; down <= ringPx; down += ringPx) {
      for (int right = -ringPx; right <= ringPx; right += ringPx) {
        ring += pixels.whiteness(centre + down * pixels.width + right);
      }
    }
    return whiteness - ring / 8 >= MIN_CONTRAST;
  }
}
