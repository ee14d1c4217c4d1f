package org.stormtrace.extractor.hud;

import java.util.Arrays;
import org.stormtrace.base.stats.Quantile;

/** A small grey picture with levels from 0 to 1, row by row. */
final class Patch {
  final int width;
  final int height;
  private final float[] levels;

  interface Painter {
    double level(int x, int y);
  }

  Patch(int width, int height) {
    this.width = width;
    this.height = height;
    this.levels = new float[width * height];
  }

  /** A patch with the levels that a function of x and y gives, clamped to the range 0 to 1. */
  static Patch of(int width, int height, Painter painter) {
    Patch patch = new Patch(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        patch.set(x, y, painter.level(x, y));
      }
    }
    return patch;
  }

  /** Outside the patch the level is 0. */
  float at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : levels[y * width + x];
  }

  void set(int x, int y, double level) {
    levels[y * width + x] = (float) (level < 0 ? 0 : level > 1 ? 1 : level);
  }

  /** Bilinear interpolation. */
  double between(double x, double y) {
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    double right = x - left;
    double down = y - top;
    return (1 - down) * ((1 - right) * at(left, top) + right * at(left + 1, top))
        + down * ((1 - right) * at(left, top + 1) + right * at(left + 1, top + 1));
  }

  Patch cut(int left, int top, int columns, int rows) {
    Patch part = new Patch(columns, rows);
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        part.levels[y * columns + x] = at(left + x, top + y);
      }
    }
    return part;
  }

  /** The same picture with {@code black} and below at 0, and {@code white} and above at 1. */
  Patch stretched(double black, double white) {
    return of(width, height, (x, y) -> (at(x, y) - black) / (white - black));
  }

  /** The level that the given share of the pixels do not exceed, to the nearest 255th. */
  double quantile(double share) {
    int[] counts = new int[256];
    for (float level : levels) {
      counts[Math.round(level * 255)]++;
    }
    return Quantile.lowerBin(counts, share) / 255.0;
  }

  /** For each pixel, the darkest level on the brightest path to the edge (grey reconstruction). */
  Patch reachedFromEdge() {
    Patch result = cut(0, 0, width, height);
    float[] reached = result.levels;
    for (int y = 1; y < height - 1; y++) {
      Arrays.fill(reached, y * width + 1, (y + 1) * width - 1, 0);
    }
    boolean changed = true;
    for (int step = 1; changed; step = -step) {
      changed = false;
      int first = step > 0 ? width : reached.length - width - 1;
      for (int i = first; i >= width && i < reached.length - width; i += step) {
        if (reached[i] < levels[i]) {
          float beside = Math.max(reached[i - 1], reached[i + 1]);
          float brightest = Math.max(beside, Math.max(reached[i - width], reached[i + width]));
          if (brightest > reached[i]) {
            reached[i] = Math.min(brightest, levels[i]);
            changed = true;
          }
        }
      }
    }
    return result;
  }

  double columnSum(int x) {
    double sum = 0;
    for (int y = 0; y < height; y++) {
      sum += at(x, y);
    }
    return sum;
  }
}
