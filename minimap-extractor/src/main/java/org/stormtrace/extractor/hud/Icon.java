package org.stormtrace.extractor.hud;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * A bright mark of an icon's size in the strip under the minimap.
 *
 * @param x with {@code y}, the middle of its bounding box
 */
record Icon(double x, double y, boolean isPerson, boolean isSkull) {
  /** Icons lie on discs that stay well under this level even before a white sky. */
  private static final double BRIGHT = 0.65;

  /** Every icon in the strip, found as a connected bright region. */
  static List<Icon> allIn(Patch strip) {
    List<Icon> icons = new ArrayList<>();
    boolean[] seen = new boolean[strip.width * strip.height];
    int[] region = new int[seen.length];
    for (int y = 0; y < strip.height; y++) {
      for (int x = 0; x < strip.width; x++) {
        int count = add(strip, x, y, seen, region, 0);
        for (int i = 0; i < count; i++) {
          int column = region[i] & 0xffff;
          int row = region[i] >> 16;
          count = add(strip, column - 1, row, seen, region, count);
          count = add(strip, column + 1, row, seen, region, count);
          count = add(strip, column, row - 1, seen, region, count);
          count = add(strip, column, row + 1, seen, region, count);
        }
        if (count >= 130 && count <= 500) {
          of(strip, Arrays.copyOf(region, count)).ifPresent(icons::add);
        }
      }
    }
    return icons;
  }

  private static int add(Patch strip, int x, int y, boolean[] seen, int[] region, int count) {
    if (strip.at(x, y) < BRIGHT || seen[y * strip.width + x]) {
      return count;
    }
    seen[y * strip.width + x] = true;
    region[count] = (y << 16) | x;
    return count + 1;
  }

  private static Optional<Icon> of(Patch strip, int[] region) {
    IntSummaryStatistics xs =
        Arrays.stream(region).map(pixel -> pixel & 0xffff).summaryStatistics();
    IntSummaryStatistics ys = Arrays.stream(region).map(pixel -> pixel >> 16).summaryStatistics();
    int width = xs.getMax() - xs.getMin() + 1;
    int height = ys.getMax() - ys.getMin() + 1;
    if (width < 13 || width > 26 || height < 16 || height > 28) {
      return Optional.empty();
    }
    Patch ink =
        strip.cut(xs.getMin() - 1, ys.getMin() - 1, width + 2, height + 2).stretched(0.4, 0.9);
    Glyph mark = new Glyph(ink);
    boolean person = height >= 20 && ReferenceGlyphs.isPerson(mark);
    double x = (xs.getMin() + xs.getMax()) / 2.0;
    double y = (ys.getMin() + ys.getMax()) / 2.0;
    return Optional.of(new Icon(x, y, person, ReferenceGlyphs.isSkull(mark)));
  }
}
