package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;

/**
 * Says which of a video's outlined squares are worth a search at every span. Scenery does not stay
 * in one place, a panel that has failed fails again until its picture changes, and a webcam's
 * picture is tried more and more seldom.
 */
final class OutlineSchedule {
  private static final int MAX_SQUARES = 200;
  private static final int FIRST_PAUSE_S = 4;
  private static final double SAME_PICTURE_CORRELATION = 0.9;

  private final List<Watched> squares = new ArrayList<>();
  private final int maxPauseS;

  private static final class Watched {
    final Box box;
    long dueS;
    int pauseS;
    @Nullable GreyImage tried;

    Watched(Box box, long dueS) {
      this.box = box;
      this.dueS = dueS;
    }
  }

  OutlineSchedule(int maxPauseS) {
    this.maxPauseS = maxPauseS;
  }

  /** Whether to search the square now. If so, the search is taken to happen. */
  boolean admits(int second, Minimap minimap) {
    Watched square = squareAt(minimap.box, second);
    if (second < square.dueS) {
      return false;
    }
    GreyImage picture = minimap.coarse(MapSearch.SPAN);
    if (square.tried != null && picture.correlation(square.tried) >= SAME_PICTURE_CORRELATION) {
      return false;
    }
    square.tried = picture;
    square.pauseS = Math.min(maxPauseS, Math.max(FIRST_PAUSE_S, 2 * square.pauseS));
    square.dueS = (long) second + square.pauseS;
    return true;
  }

  /** A new square is due from the next second. The one not seen for longest makes room for it. */
  private Watched squareAt(Box box, int second) {
    Watched square =
        squares.stream()
            .filter(known -> Locator.isSame(known.box, box))
            .findFirst()
            .orElseGet(() -> new Watched(box, second + 1L));
    squares.remove(square);
    squares.add(square);
    if (squares.size() > MAX_SQUARES) {
      squares.remove(0);
    }
    return square;
  }
}
