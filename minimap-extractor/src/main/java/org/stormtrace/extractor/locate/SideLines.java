package org.stormtrace.extractor.locate;

import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** The upright or the level lines in and near a box, and how clear an edge lies on each of them. */
final class SideLines {
  /** The least clarity of a minimap's side. Texture has about 0. */
  static final double MIN_CLARITY = 0.12;

  /** The clarity given to the frame's own border: more than texture, less than a sharp edge. */
  private static final double RIM_CLARITY = 0.4;

  /** The step, summed over the channels, that has a clarity of 0.5. */
  private static final double HALF_CLEAR_STEP = 25;

  private final ColourImage pixels;
  private final boolean upright;
  private final int gap;
  private final int frameLines;

  /** The first and last line that can be asked for, in pixels of the frame. */
  final int first;

  final int last;

  /** The lines as long as the box, up to {@code marginPx} beyond its two sides. */
  SideLines(ScreenImage frame, Box box, boolean upright, int marginPx) {
    this.upright = upright;
    gap = 1 + box.size() / 200;
    frameLines = upright ? frame.width() : frame.height();
    int start = upright ? box.x() : box.y();
    first = Math.max(0, start - marginPx);
    last = Math.min(frameLines, start + box.size() + marginPx);
    pixels =
        upright
            ? ColourImage.of(frame, first, box.y(), last - first, box.size())
            : ColourImage.of(frame, box.x(), first, box.size(), last - first);
  }

  /** Whether each of a box's four sides lies on an edge, to within a pixel. */
  static boolean outline(ScreenImage frame, Box box) {
    int marginPx = 4 + box.size() / 200;
    SideLines uprights = new SideLines(frame, box, true, marginPx);
    SideLines levels = new SideLines(frame, box, false, marginPx);
    return uprights.hasEdgeNear(box.x())
        && uprights.hasEdgeNear(box.x() + box.size())
        && levels.hasEdgeNear(box.y())
        && levels.hasEdgeNear(box.y() + box.size());
  }

  private boolean hasEdgeNear(int line) {
    return Math.max(clarity(line), Math.max(clarity(line - 1), clarity(line + 1))) >= MIN_CLARITY;
  }

  /** Up to 1, how clear an edge lies just before a column or row of the frame. */
  double clarity(int line) {
    if (line <= first || line >= last) {
      return line == 0 || line == frameLines ? RIM_CLARITY : 0;
    }
    int length = upright ? pixels.height : pixels.width;
    int across = upright ? 1 : pixels.width;
    int along = upright ? pixels.width : 1;
    int before = Math.min(gap + 1, line - first) * across;
    int after = Math.min(gap, last - 1 - line) * across;
    double sum = 0;
    for (int n = 1; n < length; n++) {
      int at = (line - first) * across + n * along;
      int step = pixels.difference(at - across, at);
      // A grid line has like colours on its two sides, and texture has steps along the line too.
      if (step < OutlinedSquares.FRAME_STEP) {
        step = Math.min(step, pixels.difference(at - before, at + after));
      }
      step -= pixels.difference(at - along, at);
      sum += step / (Math.abs(step) + HALF_CLEAR_STEP);
    }
    return sum / length;
  }
}
