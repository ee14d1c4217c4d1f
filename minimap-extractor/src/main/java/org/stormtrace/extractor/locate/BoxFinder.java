package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.locate.OutlinedSquares.Square;

/**
 * Proposes the boxes of a frame that may be its minimap: squares of straight edges, found in a
 * shrunken copy and fitted at full size. Scenery is full of faint squares, so a faint one is
 * proposed only if it has a marker.
 */
final class BoxFinder {
  private static final int WORKING_SIDE_PX = 360;
  private static final int MIN_BOX_PX = 48;
  private static final int MAX_BOX_PX = 2048;
  private static final int MAX_MARKED = 4;
  private static final int MAX_CLEAR = 12;
  private static final double MIN_CLEAR_OUTLINE_SHARE = 0.7;
  private static final int MARKER_RING_PX = 7;

  private final ScreenImage frame;
  private final int shrink;
  private final ColourImage shrunken;
  private final List<Square> squares;
  private final Map<Square, List<Box>> fits = new HashMap<>();

  private BoxFinder(ScreenImage frame, int shrink) {
    this.frame = frame;
    this.shrink = shrink;
    int width = frame.width() / shrink;
    int height = frame.height() / shrink;
    shrunken = ColourImage.resized(frame, 0, 0, width * shrink, height * shrink, width, height);
    int minSide =
        2
            * Math.max(
                Math.max(MARKER_RING_PX, MIN_BOX_PX / 2 / shrink), Math.min(width, height) / 20);
    squares = new OutlinedSquares(shrunken).squares(minSide, MAX_BOX_PX / shrink);
  }

  /** Empty if the frame is too small to hold a minimap. */
  static Optional<BoxFinder> of(ScreenImage frame) {
    int shorter = Math.min(frame.width(), frame.height());
    int longer = Math.max(frame.width(), frame.height());
    int shrink = Math.max(1 + longer / 2000, Math.round((float) shorter / WORKING_SIDE_PX));
    return shorter / shrink < MIN_BOX_PX
        ? Optional.empty()
        : Optional.of(new BoxFinder(frame, shrink));
  }

  /** The boxes that seem to have a white marker at their centre, the likeliest first. */
  List<Box> marked() {
    return boxes(this::isMarked, MAX_MARKED);
  }

  /** The boxes with a clear outline, or with a marker of any colour, the clearest first. */
  List<Box> clear() {
    return boxes(this::isClear, MAX_CLEAR);
  }

  private boolean isClear(Square square) {
    return square.outlineShare() >= MIN_CLEAR_OUTLINE_SHARE
        || Marker.standsOut(shrunken, square.centreX(), square.centreY(), MARKER_RING_PX);
  }

  /** Only a square of an even side has a pixel at its centre. */
  private boolean isMarked(Square square) {
    return square.side() % 2 == 0
        && Marker.isWhite(shrunken, square.centreX(), square.centreY(), MARKER_RING_PX);
  }

  private List<Box> boxes(Predicate<Square> wanted, int most) {
    List<Square> chosen = new ArrayList<>();
    for (Square square : squares) {
      if (chosen.size() < most
          && wanted.test(square)
          && chosen.stream().noneMatch(square::isLike)) {
        chosen.add(square);
      }
    }
    return chosen.stream()
        .flatMap(square -> fits.computeIfAbsent(square, this::fitted).stream())
        .distinct()
        .toList();
  }

  private List<Box> fitted(Square square) {
    Box rough =
        new Box(
            square.left() * shrink + shrink / 2,
            square.top() * shrink + shrink / 2,
            square.side() * shrink);
    Box box = new BoxEdges(frame, rough).best();
    return drawnInFromCorner(box)
        .map(inner -> List.of(box, new BoxEdges(frame, inner).best()))
        .orElse(List.of(box));
  }

  /** A minimap that stands near a corner, with faint edges there, seems to reach into it. */
  private Optional<Box> drawnInFromCorner(Box box) {
    boolean left = box.x() == 0;
    boolean top = box.y() == 0;
    boolean right = box.x() + box.size() == frame.width();
    boolean bottom = box.y() + box.size() == frame.height();
    int by = box.size() / 13;
    return left != right && top != bottom && box.size() - by >= MIN_BOX_PX
        ? Optional.of(new Box(left ? by : box.x(), top ? by : box.y(), box.size() - by))
        : Optional.empty();
  }
}
