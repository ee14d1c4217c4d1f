package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** Proposes boxes: squares of straight edges around a white marker, in a shrunken frame. */
final class BoxFinder {
  private static final int WORKING_SIDE_PX = 360;
  private static final int MIN_BOX_PX = 48;
  private static final int MAX_BOX_PX = 2048;
  private static final int MIN_STEP = 14;
  private static final double MIN_SIDE_SHARE = 0.3;
  private static final double MIN_OUTLINE_SHARE = 0.55;
  private static final int MAX_PROPOSALS = 4;
  private static final int EDGE_WEIGHT = 4;

  /** A minimap may be pushed against the frame's rim, so that counts as an edge, but a weak one. */
  private static final int RIM_WEIGHT = 3;

  /** An edge is told from a line this far to each side, so none is seen nearer to the rim. */
  private static final int RIM_PX = 3;

  private final ColourImage pixels;
  private final int width;
  private final int height;
  private final int radiusLimit;

  /** Running counts of edge pixels: of upright edges down each column, of level ones along rows. */
  private final short[] upright;

  private final short[] level;

  private record Square(int x, int y, int radius, double outlineShare) {
    Box enlarged(int factor) {
      return new Box(
          (x - radius) * factor + factor / 2,
          (y - radius) * factor + factor / 2,
          2 * radius * factor);
    }

    boolean isLike(Square other) {
      int slack = 2 + radius / 16;
      return Math.abs(x - other.x) <= slack
          && Math.abs(y - other.y) <= slack
          && Math.abs(radius - other.radius) <= slack;
    }
  }

  private BoxFinder(ColourImage pixels, int radiusLimit) {
    this.pixels = pixels;
    this.radiusLimit = radiusLimit;
    width = pixels.width;
    height = pixels.height;
    upright = new short[width * height];
    level = new short[width * height];
  }

  /** The likeliest boxes first, each fitted to its edges. */
  static List<Box> propose(ScreenImage frame) {
    List<Box> boxes = new ArrayList<>();
    for (Box rough : roughBoxes(frame)) {
      Box box = new BoxEdges(frame, rough).best();
      boxes.add(box);
      drawnInFromCorner(frame, box)
          .ifPresent(inner -> boxes.add(new BoxEdges(frame, inner).best()));
    }
    return boxes.stream().distinct().toList();
  }

  /** A minimap that stands near a corner, with faint edges there, seems to reach into it. */
  private static Optional<Box> drawnInFromCorner(ScreenImage frame, Box box) {
    boolean left = box.x() == 0;
    boolean top = box.y() == 0;
    boolean right = box.x() + box.size() == frame.width();
    boolean bottom = box.y() + box.size() == frame.height();
    int by = box.size() / 13;
    return left != right && top != bottom && box.size() - by >= MIN_BOX_PX
        ? Optional.of(new Box(left ? by : box.x(), top ? by : box.y(), box.size() - by))
        : Optional.empty();
  }

  private static List<Box> roughBoxes(ScreenImage frame) {
    int shorter = Math.min(frame.width(), frame.height());
    int longer = Math.max(frame.width(), frame.height());
    int shrink = Math.max(1 + longer / 2000, Math.round((float) shorter / WORKING_SIDE_PX));
    if (shorter / shrink < MIN_BOX_PX) {
      return List.of();
    }
    int width = frame.width() / shrink;
    int height = frame.height() / shrink;
    BoxFinder finder =
        new BoxFinder(
            ColourImage.resized(frame, 0, 0, width * shrink, height * shrink, width, height),
            MAX_BOX_PX / 2 / shrink);
    int minRadius = Math.max(MIN_BOX_PX / 2 / shrink, Math.min(width, height) / 20);
    List<Square> chosen = new ArrayList<>();
    for (Square square : finder.squares(minRadius)) {
      if (chosen.size() < MAX_PROPOSALS && chosen.stream().noneMatch(square::isLike)) {
        chosen.add(square);
      }
    }
    return chosen.stream().map(square -> square.enlarged(shrink)).toList();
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

  private void countEdges(int y) {
    boolean rimRow = y < RIM_PX || y >= height - RIM_PX;
    for (int x = 0; x < width; x++) {
      int at = y * width + x;
      boolean rimColumn = x < RIM_PX || x >= width - RIM_PX;
      int across = rimColumn ? 0 : pixels.difference(at - 1, at + 1);
      int down = rimRow ? 0 : pixels.difference(at - width, at + width);
      int isUpright = rimColumn ? RIM_WEIGHT : edgeWeight(at, 1, across, down);
      int isLevel = rimRow ? RIM_WEIGHT : edgeWeight(at, width, down, across);
      upright[at] = (short) ((y == 0 ? 0 : upright[at - width]) + isUpright);
      level[at] = (short) ((x == 0 ? 0 : level[at - 1]) + isLevel);
    }
  }

  /** A grid line is no edge: a little farther out, its two sides are alike. */
  private int edgeWeight(int at, int stride, int step, int stepAlong) {
    return step > MIN_STEP + 3 * stepAlong / 2
            && 2 * pixels.difference(at - RIM_PX * stride, at + RIM_PX * stride) > step
        ? EDGE_WEIGHT
        : 0;
  }

  private void addSquares(int x, int y, int minRadius, List<Square> squares) {
    int maxRadius =
        Math.min(radiusLimit, Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)));
    for (int radius = minRadius; radius <= maxRadius; radius++) {
      int topLeft = (y - radius) * width + x - radius;
      int topRight = topLeft + 2 * radius;
      int least = (int) (MIN_SIDE_SHARE * EDGE_WEIGHT * 2 * radius);
      int top = level[topRight] - level[topLeft];
      if (top < least) {
        continue;
      }
      int bottomLeft = topLeft + 2 * radius * width;
      int bottomRight = bottomLeft + 2 * radius;
      int bottom = level[bottomRight] - level[bottomLeft];
      int left = upright[bottomLeft] - upright[topLeft];
      int right = upright[bottomRight] - upright[topRight];
      double share = (top + bottom + left + right) / (8.0 * EDGE_WEIGHT * radius);
      if (Math.min(bottom, Math.min(left, right)) >= least && share >= MIN_OUTLINE_SHARE) {
        squares.add(new Square(x, y, radius, share));
      }
    }
  }
}
