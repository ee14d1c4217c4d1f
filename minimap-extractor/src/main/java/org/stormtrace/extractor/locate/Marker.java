package org.stormtrace.extractor.locate;

import java.util.Optional;
import java.util.function.BiPredicate;

/** The player's marker: a small shape at a minimap's centre, which many games draw in white. */
final class Marker {
  /** White under the storm's tint is still this bright in its darkest channel. */
  private static final int MIN_WHITENESS = 100;

  private static final int MIN_CONTRAST = 30;

  private static final int MIN_CORE_WHITENESS = 190;

  /** How far a marker of any colour differs from its surroundings, summed over the channels. */
  private static final int MIN_COLOUR_STEP = 170;

  /** The middle of a marker, in pixels from where it was looked for. */
  record Centre(double x, double y) {}

  private Marker() {}

  /**
   * The middle of the solid white near a box's centre. Thin lines do not count, and a label that
   * runs through it hides it.
   */
  static Optional<Centre> offset(ColourImage pixels, double centreX, double centreY, int boxPx) {
    int reach = boxPx / 9;
    int count = 0;
    int strays = 0;
    double sumX = 0;
    double sumY = 0;
    for (int y = (int) centreY - reach; y <= centreY + reach; y++) {
      for (int x = (int) centreX - reach; x <= centreX + reach; x++) {
        if (isSolid(pixels, y * pixels.width + x)) {
          if (Math.max(Math.abs(x - centreX), Math.abs(y - centreY)) > boxPx / 18.0) {
            strays++;
            continue;
          }
          count++;
          sumX += x + 0.5 - centreX;
          sumY += y + 0.5 - centreY;
        }
      }
    }
    return count < 3 || 8 * strays > count
        ? Optional.empty()
        : Optional.of(new Centre(sumX / count, sumY / count));
  }

  private static boolean isSolid(ColourImage pixels, int at) {
    int row = Math.min(pixels.whiteness(at - 1), pixels.whiteness(at + 1));
    int column = Math.min(pixels.whiteness(at - pixels.width), pixels.whiteness(at + pixels.width));
    return Math.min(pixels.whiteness(at), Math.min(row, column)) >= MIN_CORE_WHITENESS;
  }

  static boolean isWhiteAtCentre(ColourImage minimap) {
    return holdsNearCentre(minimap, (x, y) -> isWhite(minimap, x, y, minimap.width / 15));
  }

  static boolean standsOutAtCentre(ColourImage minimap) {
    return holdsNearCentre(minimap, (x, y) -> standsOut(minimap, x, y, minimap.width / 12));
  }

  private static boolean holdsNearCentre(ColourImage minimap, BiPredicate<Integer, Integer> test) {
    int centre = minimap.width / 2;
    int reach = Math.max(1, minimap.width / 70);
    for (int y = centre - reach; y <= centre + reach; y++) {
      for (int x = centre - reach; x <= centre + reach; x++) {
        if (test.test(x, y)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a pixel differs strongly from at least seven of eight others {@code ringPx} around. */
  static boolean standsOut(ColourImage pixels, int x, int y, int ringPx) {
    int centre = y * pixels.width + x;
    int unlike = 0;
    for (int down = -ringPx; down <= ringPx; down += ringPx) {
      for (int right = -ringPx; right <= ringPx; right += ringPx) {
        if (pixels.difference(centre, centre + down * pixels.width + right) >= MIN_COLOUR_STEP) {
          unlike++;
        }
      }
    }
    return unlike >= 7;
  }

  /** Whether a pixel is white, and whiter than the mean of eight others {@code ringPx} around. */
  static boolean isWhite(ColourImage pixels, int x, int y, int ringPx) {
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
