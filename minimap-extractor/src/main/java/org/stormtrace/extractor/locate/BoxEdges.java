package org.stormtrace.extractor.locate;

import java.util.Arrays;
import java.util.Optional;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** The edges near a box at the frame's full size, to fit the box to the pixel. */
final class BoxEdges {
  /** Caps each pixel's step, so that a long faint edge beats a short bright one. */
  private static final int MAX_STEP = 120;

  /** The game draws a faint border around the picture. Its outer edge counts for the inner one. */
  private static final double BORDER_SHARE = 5.0 / 280;

  /** The strength given to the frame's own border: more than texture, less than a real edge. */
  private static final double RIM_STEP = 22;

  private static final double BORDER_WEIGHT = 0.6;
  private static final double HOLDING_SHARE = 0.75;

  /** The most that a box loses for being off the marker, which a label can seem to shift. */
  private static final double OFF_CENTRE_LOSS = 0.3;

  private final Box rough;
  private final int reach;
  private final Optional<Marker.Centre> marker;
  private final double[] left;
  private final double[] right;
  private final double[] top;
  private final double[] bottom;

  BoxEdges(ScreenImage frame, Box rough) {
    this.rough = rough;
    reach = 4 + rough.size() / 22;
    int x = Math.max(0, rough.x() - reach - 1);
    int y = Math.max(0, rough.y() - reach - 1);
    int width = Math.min(frame.width(), rough.x() + rough.size() + reach + 1) - x;
    int height = Math.min(frame.height(), rough.y() + rough.size() + reach + 1) - y;
    ColourImage pixels = ColourImage.of(frame, x, y, width, height);
    int inX = rough.x() - x;
    int inY = rough.y() - y;
    double half = rough.size() / 2.0;
    marker = Marker.offset(pixels, inX + half, inY + half, rough.size());
    int border = (int) Math.round(BORDER_SHARE * rough.size());
    left = withBorder(steps(pixels, inX, inY, true), -border);
    right = withBorder(steps(pixels, inX + rough.size(), inY, true), border);
    top = withBorder(steps(pixels, inY, inX, false), -border);
    bottom = withBorder(steps(pixels, inY + rough.size(), inX, false), border);
  }

  /** Whether the box as given lies on nearly as strong edges as any near it. */
  boolean holds() {
    return strength(rough) >= HOLDING_SHARE * strength(best());
  }

  private double strength(Box box) {
    int x = box.x() - rough.x() + reach;
    int y = box.y() - rough.y() + reach;
    int grow = box.size() - rough.size();
    return strength(x, y, grow);
  }

  private double strength(int x, int y, int grow) {
    double edges = left[x] + top[y] + right[x + grow] + bottom[y + grow];
    if (marker.isEmpty()) {
      return edges;
    }
    double east = x - reach + grow / 2.0 - marker.get().x();
    double south = y - reach + grow / 2.0 - marker.get().y();
    // The marker's centre of mass is up to 0.5% of the side off centre; at 2% the box is wrong.
    double off = (Math.sqrt(east * east + south * south) / rough.size() - 0.005) / 0.015;
    return edges * (1 - OFF_CENTRE_LOSS * Math.max(0, Math.min(1, off)));
  }

  private static double[] withBorder(double[] steps, int outward) {
    double texture = Quantile.UPPER.median(Arrays.stream(steps).filter(Double::isFinite));
    double[] sums = steps.clone();
    for (int i = 0; i < steps.length; i++) {
      if (Double.isNaN(steps[i])) {
        sums[i] = RIM_STEP;
      } else if (Double.isFinite(steps[i])) {
        double inner = Math.max(0, steps[i] - texture);
        double outer =
            i + outward >= 0 && i + outward < steps.length ? steps[i + outward] - texture : 0;
        sums[i] = inner + (outer > 0 ? BORDER_WEIGHT * Math.min(outer, 2 * inner) : 0);
      }
    }
    return sums;
  }

  /** The square near the given one whose four sides lie on the strongest edges. */
  Box best() {
    Box best = rough;
    double high = 0;
    int count = 2 * reach + 1;
    for (int x = 0; x < count; x++) {
      for (int y = 0; y < count; y++) {
        for (int grow = -Math.min(x, y); grow < count - Math.max(x, y); grow++) {
          double strength = strength(x, y, grow);
          if (strength > high && rough.size() + grow >= 32) {
            high = strength;
            best = new Box(rough.x() + x - reach, rough.y() + y - reach, rough.size() + grow);
          }
        }
      }
    }
    return best;
  }

  /** The mean step across each line within reach of a side; minus infinity outside the frame. */
  private double[] steps(ColourImage pixels, int side, int start, boolean upright) {
    int lines = upright ? pixels.width : pixels.height;
    int across = upright ? 1 : pixels.width;
    int along = upright ? pixels.width : 1;
    double[] steps = new double[2 * reach + 1];
    for (int i = 0; i < steps.length; i++) {
      int line = side - reach + i;
      if (line < 0 || line > lines) {
        steps[i] = Double.NEGATIVE_INFINITY;
      } else if (line == 0 || line == lines) {
        steps[i] = Double.NaN; // The frame's rim, which has no far side.
      } else {
        // A grid line has like colours on its two sides, and an edge does not.
        int gap = 1 + rough.size() / 200;
        int before = Math.min(gap + 1, line) * across;
        int after = Math.min(gap, lines - 1 - line) * across;
        int sum = 0;
        for (int n = start; n < start + rough.size(); n++) {
          int at = line * across + n * along;
          int wide = pixels.difference(at - before, at + after);
          sum += Math.min(MAX_STEP, Math.min(wide, pixels.difference(at - across, at)));
        }
        steps[i] = (double) sum / rough.size();
      }
    }
    return steps;
  }
}
