package org.stormtrace.extractor.locate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/**
 * Finds how far the map reaches in a frame, from a box that has matched it. A part of the minimap
 * matches too, and so does a box that takes in some scenery, but their centres are not the player's
 * position. The minimap is the square that holds the most {@link Agreement}, and has an edge on
 * each side.
 */
final class MapExtent {
  /** How far a side may move into the box, in shares of the box's side. */
  private static final double MAX_INWARD = 0.35;

  /** What a perfectly clear edge is worth, in units of agreement. */
  private static final double EDGE_WORTH = 0.02;

  /** What a rectangle loses for each pixel by which it is not square. */
  private static final double OBLONG_LOSS = EDGE_WORTH / 10;

  private static final int MIN_SIDE_PX = 32;

  /** An edge at a column or row of the frame; its share runs from 0 to 1 across the box. */
  private record Edge(int line, double share, double clarity) {}

  /** Two opposite sides: the frame's column or row at the first, and the worth of both. */
  private record Sides(int first, double worth) {
    static final Sides NONE = new Sides(0, Double.NEGATIVE_INFINITY);
  }

  private MapExtent() {}

  /** Empty if no square near the box has an edge on each side. */
  static Optional<Box> square(ScreenImage frame, Box box, Agreement agreement) {
    Sides[] across = bestSides(frame, box, agreement, true);
    Sides[] down = bestSides(frame, box, agreement, false);
    int slack = 1 + box.size() / 100;
    Box best = null;
    double high = Double.NEGATIVE_INFINITY;
    for (int width = MIN_SIDE_PX + slack; width < across.length; width++) {
      for (int height = width - slack; height <= width + slack && height < down.length; height++) {
        double worth =
            across[width].worth() + down[height].worth() - OBLONG_LOSS * Math.abs(width - height);
        if (worth > high) {
          high = worth;
          int side = Math.min(width, height);
          best =
              new Box(
                  across[width].first() + (width - side) / 2,
                  down[height].first() + (height - side) / 2,
                  side);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** For each distance, the best two edges that lie so far apart. */
  private static Sides[] bestSides(
      ScreenImage frame, Box box, Agreement agreement, boolean upright) {
    SideLines lines = new SideLines(frame, box, upright, (int) (Agreement.MARGIN * box.size()));
    int start = upright ? box.x() : box.y();
    List<Edge> edges =
        IntStream.rangeClosed(lines.first, lines.last)
            .mapToObj(
                line -> new Edge(line, (double) (line - start) / box.size(), lines.clarity(line)))
            .filter(edge -> edge.clarity() >= SideLines.MIN_CLARITY)
            .toList();
    Sides[] best = new Sides[lines.last - lines.first + 1];
    Arrays.fill(best, Sides.NONE);
    for (Edge first : edges) {
      for (Edge second : edges) {
        if (first.share() <= MAX_INWARD && second.share() >= 1 - MAX_INWARD) {
          double worth =
              EDGE_WORTH * (first.clarity() + second.clarity())
                  + agreement.between(first.share(), second.share(), upright);
          int distance = second.line() - first.line();
          if (worth > best[distance].worth()) {
            best[distance] = new Sides(first.line(), worth);
          }
        }
      }
    }
    return best;
  }
}
