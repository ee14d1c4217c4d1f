package org.stormtrace.extractor.locate;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's last positions, which say where to look next and which matches to doubt. */
final class RecentPositions {
  /** How far from where it is expected the player is looked for first, in spans a second. */
  private static final double NEAR_SPANS_PER_S = 0.3;

  /** Fortnite's bus crosses 2.3% of the map a second, and PUBG's plane 1.7%. */
  private static final double PLAUSIBLE_MAP_SHARE_PER_S = 0.0375;

  /** How far from a straight course at a steady speed a faster flight may stray, in spans. */
  private static final double OFF_COURSE_SPANS = 0.1;

  /** After this long the last position says nothing of the next, as a new round may have begun. */
  private static final int MEMORY_S = 3;

  private static final int SURROUNDINGS_MEMORY_S = 15;

  private record Fix(int second, MapMatch match) {
    /** Where the course from an earlier fix through this one leads by another second. */
    MapMatch onward(Fix earlier, int toSecond) {
      double share = (double) (toSecond - second) / (second - earlier.second);
      return match.moved(
          share * (match.xPx() - earlier.match.xPx()), share * (match.yPx() - earlier.match.yPx()));
    }
  }

  /** A square of the map, by its centre and its reach to each side. */
  record Window(MapMatch centre, double reachPx) {}

  private final int mapWidthPx;
  private @Nullable Fix last;
  private @Nullable Fix beforeLast;
  private @Nullable Fix doubted;

  RecentPositions(int mapWidthPx) {
    this.mapWidthPx = mapWidthPx;
  }

  boolean hasBegun() {
    return last != null;
  }

  /** Where to look first; empty if the player has not been seen of late. */
  Optional<Window> window(int second) {
    if (last == null || second - last.second() > MEMORY_S) {
      return Optional.empty();
    }
    MapMatch centre = beforeLast == null ? last.match() : last.onward(beforeLast, second);
    return Optional.of(
        new Window(centre, NEAR_SPANS_PER_S * centre.spanPx() * (second - last.second())));
  }

  /**
   * Where the player can have walked or driven to since it was last seen, while that is still a
   * small part of the map. Open sea repeats itself, so no search of the whole map can place it.
   */
  Optional<Window> surroundings(int second) {
    if (last == null || second - last.second() > SURROUNDINGS_MEMORY_S) {
      return Optional.empty();
    }
    return Optional.of(new Window(last.match(), last.match().spanPx()));
  }

  /** Takes a match as the new position, unless the player cannot have got there. */
  boolean accept(int second, MapMatch match) {
    Fix next = new Fix(second, match);
    if (last == null || second - last.second() > MEMORY_S) {
      beforeLast = null;
    } else if (isPlausible(last, next) || keepsCourse(beforeLast, last, next)) {
      beforeLast = last;
    } else if (keepsCourse(last, doubted, next)) {
      beforeLast = doubted;
    } else {
      doubted = next;
      return false;
    }
    last = next;
    doubted = null;
    return true;
  }

  private boolean isPlausible(Fix from, Fix to) {
    double pxPerS =
        Math.max(NEAR_SPANS_PER_S * from.match().spanPx(), PLAUSIBLE_MAP_SHARE_PER_S * mapWidthPx);
    return from.match().distancePx(to.match()) <= pxPerS * (to.second() - from.second());
  }

  /** False matches do not line up, so three that do are a flight at any speed. */
  private static boolean keepsCourse(@Nullable Fix first, @Nullable Fix second, Fix third) {
    return first != null
        && second != null
        && second.onward(first, third.second()).distancePx(third.match())
            <= OFF_COURSE_SPANS * third.match().spanPx();
  }
}
