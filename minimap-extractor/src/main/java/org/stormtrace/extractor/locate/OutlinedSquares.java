package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the squares of straight edges in a small picture. */
final class OutlinedSquares {
  /** A line that stands out by this step, summed over the channels, is a frame and no grid line. */
  static final int FRAME_STEP = 300;

  private static final int MIN_STEP = 14;
  private static final double MIN_SIDE_SHARE = 0.3;
  private static final double MIN_OUTLINE_SHARE = 0.55;
  private static final int EDGE_WEIGHT = 4;

  /** A minimap may be pushed against the frame's rim, so that counts as an edge, but a weak one. */
  private static final int RIM_WEIGHT = 3;

  /** An edge is told from a line this far to each side, so none is seen nearer to the rim. */
  private static final int RIM_PX = 3;

  private static final Comparator<Square> CLEAREST_FIRST =
      Comparator.comparingDouble(Square::outlineShare)
          .reversed()
          .thenComparingInt(Square::centreY)
          .thenComparingInt(Square::centreX)
          .thenComparingInt(Square::side);

  private final ColourImage pixels;
  private final int width;
  private final int height;

  /** Running counts of edge pixels: of upright edges down each column, of level ones along rows. */
  private final short[] upright;

  private final short[] level;

  /**
   * A square of the picture.
   *
   * @param outlineShare how much of its four sides lies on edges
   */
  record Square(int left, int top, int side, double outlineShare) {
    int centreX() {
      return left + side / 2;
    }

    int centreY() {
      return top + side / 2;
    }

    boolean isLike(Square other) {
      int slack = 2 + side / 32;
      return Math.abs(centreX() - other.centreX()) <= slack
          && Math.abs(centreY() - other.centreY()) <= slack
          && Math.abs(side - other.side) <= 2 * slack;
    }
  }

  OutlinedSquares(ColourImage pixels) {
    this.pixels = pixels;
    width = pixels.width;
    height = pixels.height;
    upright = new short[width * height];
    level = new short[width * height];
    for (int y = 0; y < height; y++) {
      countEdges(y);
    }
  }

  /** Every square with a side in this range, the clearest first. */
  List<Square> squares(int minSide, int maxSide) {
    List<Square> squares = new ArrayList<>();
    for (int top = 0; top + minSide < height; top++) {
      addSquares(top, minSide, Math.min(maxSide, height - 1 - top), squares);
    }
    squares.sort(CLEAREST_FIRST);
    return squares;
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
            && (step >= FRAME_STEP
                || 2 * pixels.difference(at - RIM_PX * stride, at + RIM_PX * stride) > step)
        ? EDGE_WEIGHT
        : 0;
  }

  /**
   * Slides squares of each size along a row. A step to the right adds at most one edge pixel to a
   * level side, so a side that lacks n edge pixels rules out the next n places.
   */
  private void addSquares(int top, int minSide, int maxSide, List<Square> squares) {
    int inRow = level[top * width + width - 1];
    for (int side = minSide; side <= maxSide; side++) {
      int least = (int) (MIN_SIDE_SHARE * EDGE_WEIGHT * side);
      if (inRow < least) {
        return;
      }
      for (int left = 0; left + side < width; ) {
        int topLeft = top * width + left;
        int bottomLeft = topLeft + side * width;
        int upper = level[topLeft + side] - level[topLeft];
        int lower = level[bottomLeft + side] - level[bottomLeft];
        int lack = least - Math.min(upper, lower);
        if (lack <= 0) {
          int first = upright[bottomLeft] - upright[topLeft];
          int last = upright[bottomLeft + side] - upright[topLeft + side];
          int weakest = Math.min(Math.min(upper, lower), Math.min(first, last));
          double share = (upper + lower + first + last) / (4.0 * EDGE_WEIGHT * side);
          if (weakest >= least && share >= MIN_OUTLINE_SHARE) {
            squares.add(new Square(left, top, side, share));
          }
        }
        left += Math.max(1, lack / EDGE_WEIGHT);
      }
    }
  }
}
