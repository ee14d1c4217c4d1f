package org.stormtrace.extractor.locate;

import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.Frame;

/** The edges near a box at the frame's full size, to fit the box to the pixel. */
final class Outline {
  /** Caps each pixel's step, so that a long faint edge beats a short bright one. */
  private static final int MAX_STEP = 120;

  private final Box rough;
  private final int reach;
  private final double[] left;
  private final double[] right;
  private final double[] top;
  private final double[] bottom;

  private Outline(Frame frame, Box rough) {
    this.rough = rough;
    reach = 3 + rough.size() / 30;
    int x = Math.max(0, rough.x() - reach - 1);
    int y = Math.max(0, rough.y() - reach - 1);
    int width = Math.min(frame.width(), rough.x() + rough.size() + reach + 1) - x;
    int height = Math.min(frame.height(), rough.y() + rough.size() + reach + 1) - y;
    Pixels pixels = Pixels.of(frame, x, y, width, height);
    int inX = rough.x() - x;
    int inY = rough.y() - y;
    left = steps(pixels, inX, inY, true);
    right = steps(pixels, inX + rough.size(), inY, true);
    top = steps(pixels, inY, inX, false);
    bottom = steps(pixels, inY + rough.size(), inX, false);
  }

  /** The square near a rough one whose four sides lie on the strongest edges. */
  static Box fit(Frame frame, Box rough) {
    return new Outline(frame, rough).best();
  }

  private Box best() {
    Box best = rough;
    double high = 0;
    int count = 2 * reach + 1;
    for (int x = 0; x < count; x++) {
      for (int y = 0; y < count; y++) {
        for (int grow = -Math.min(x, y); grow < count - Math.max(x, y); grow++) {
          double strength = left[x] + top[y] + right[x + grow] + bottom[y + grow];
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
  private double[] steps(Pixels pixels, int side, int start, boolean upright) {
    int lines = upright ? pixels.width : pixels.height;
    int across = upright ? 1 : pixels.width;
    int along = upright ? pixels.width : 1;
    double[] steps = new double[2 * reach + 1];
    for (int i = 0; i < steps.length; i++) {
      int line = side - reach + i;
      if (line < 0 || line > lines) {
        steps[i] = Double.NEGATIVE_INFINITY;
      } else if (line == 0 || line == lines) {
        steps[i] = MAX_STEP / 3.0; // The frame's rim.
      } else {
        int sum = 0;
        for (int n = start; n < start + rough.size(); n++) {
          int at = line * across + n * along;
          sum += Math.min(MAX_STEP, pixels.difference(at - across, at));
        }
        steps[i] = (double) sum / rough.size();
      }
    }
    return steps;
  }
}
