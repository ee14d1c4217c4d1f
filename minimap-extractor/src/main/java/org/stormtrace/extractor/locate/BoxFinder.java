package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;

/** Proposes boxes: squares of straight edges around a white marker, in a shrunken frame. */
final class BoxFinder {
  private static final int WORKING_SIDE_PX = 360;
  private static final int MIN_BOX_PX = 48;
  private static final int MIN_STEP = 14;
  private static final double MIN_SIDE_SHARE = 0.3;
  private static final double MIN_OUTLINE_SHARE = 0.55;
  private static final int MAX_PROPOSALS = 3;

  private final ColourImage pixels;
  private final int width;
  private final int height;

  /** Running counts of edge pixels: of upright edges down each column, of level ones along rows. */
  private final short[] upright;

  private final short[] level;

  private record Square(int x, int y, int radius, double outlineShare) {
    boolean isLike(Square other) {
      int slack = 2 + radius / 16;
      return Math.abs(x - other.x) <= slack
          && Math.abs(y - other.y) <= slack
          && Math.abs(radius - other.radius) <= slack;
    }
  }

  private BoxFinder(ColourImage pixels) {
    this.pixels = pixels;
    width = pixels.width;
    height = pixels.height;
    upright = new short[width * height];
    level = new short[width * height];
  }

  /** The likeliest boxes first, each good to a few pixels. */
  static List<Box> propose(Frame frame) {
    int shorter = Math.min(frame.width(), frame.height());
    int longer = Math.max(frame.width(), frame.height());
    int shrink = Math.max(1 + longer / 2000, Math.round((float) shorter / WORKING_SIDE_PX));
    if (shorter / shrink < MIN_BOX_PX) {
      return List.of();
    }
    int width = frame.width() / shrink;
    int height = frame.height() / shrink;
    BoxFinder finder =
        new BoxFinder(ColourImage.resized(frame, width * shrink, height * shrink, width, height));
    int minRadius = Math.max(MIN_BOX_PX / 2 / shrink, Math.min(width, height) / 20);
    List<Square> chosen = new ArrayList<>();
    for (Square square : finder.squares(minRadius)) {
      if (chosen.size() < MAX_PROPOSALS && chosen.stream().noneMatch(square::isLike)) {
        chosen.add(square);
      }
    }
    return chosen.stream()
        .map(
            s ->
                new Box(
                    (s.x() - s.radius()) * shrink + shrink / 2,
                    (s.y() - s.radius()) * shrink + shrink / 2,
                    2 * s.radius() * shrink))
        .toList();
  }

  private List<Square> squares(int minRadius) {
    BitSet centres = centres(minRadius);
    List<Square> squares = new ArrayList<>();
    if (!centres.isEmpty()) {
      for (int y = 0; y < height; y++) {
        countEdges(y);
      }
      centres.stream().forEach(at -> addSquares(at % width, at / width, minRadius, squares));
    }
    squares.sort(Comparator.comparingDouble(Square::outlineShare).reversed());
    return squares;
  }

  private BitSet centres(int margin) {
    BitSet centres = new BitSet(width * height);
    for (int y = margin; y < height - margin; y++) {
      for (int x = margin; x < width - margin; x++) {
        if (Marker.isAt(pixels, x, y, Math.min(7, margin))) {
          centres.set(y * width + x);
        }
      }
    }
    return centres;
  }

  /** The frame's rim counts as an edge, for a minimap may be pushed against it. */
  private void countEdges(int y) {
    boolean rimRow = y <= 1 || y >= height - 2;
    for (int x = 0; x < width; x++) {
      int at = y * width + x;
      boolean rimColumn = x <= 1 || x >= width - 2;
      int across = rimColumn ? 0 : pixels.difference(at - 1, at + 1);
      int down = rimRow ? 0 : pixels.difference(at - width, at + width);
      int isUpright = rimColumn ? 1 : (MIN_STEP + 3 * down / 2 - across) >>> 31;
      int isLevel = rimRow ? 1 : (MIN_STEP + 3 * across / 2 - down) >>> 31;
      upright[at] = (short) ((y == 0 ? 0 : upright[at - width]) + isUpright);
      level[at] = (short) ((x == 0 ? 0 : level[at - 1]) + isLevel);
    }
  }

  private void addSquares(int x, int y, int minRadius, List<Square> squares) {
    int maxRadius = Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
    for (int radius = minRadius; radius <= maxRadius; radius++) {
      int topLeft = (y - radius) * width + x - radius;
      int topRight = topLeft + 2 * radius;
      int least = (int) (MIN_SIDE_SHARE * 2 * radius);
      int top = level[topRight] - level[topLeft];
      if (top < least) {
        continue;
      }
      int bottomLeft = topLeft + 2 * radius * width;
      int bottomRight = bottomLeft + 2 * radius;
      int bottom = level[bottomRight] - level[bottomLeft];
      int left = upright[bottomLeft] - upright[topLeft];
      int right = upright[bottomRight] - upright[topRight];
      double share = (top + bottom + left + right) / (8.0 * radius);
      if (Math.min(bottom, Math.min(left, right)) >= least && share >= MIN_OUTLINE_SHARE) {
        squares.add(new Square(x, y, radius, share));
      }
    }
  }
}
