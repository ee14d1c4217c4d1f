package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.locate.Candidate.Evidence;

/** Finds a frame's minimap on one map image. It is for one thread at a time. */
public final class Locator implements AutoCloseable {
  private final Atlas atlas;
  private final List<Span> spans;

  /**
   * The map image must stay open for as long as the locator is used.
   *
   * @param spanPx how many pixels of the map image a minimap spans; if empty, that is found from 2%
   *     to 25% of the image's width
   */
  public Locator(ScreenImage mapImage, OptionalDouble spanPx) {
    atlas = new Atlas(mapImage);
    spanPx.ifPresent(atlas::check);
    spans = spanPx.isPresent() ? List.of(Span.exactly(spanPx.getAsDouble())) : atlas.unknownSpans();
  }

  /**
   * The position that a screenshot or a bare minimap shows, if it is sure.
   *
   * @param box where the minimap is, or null to look for it; one outside the frame shows nothing
   */
  public Optional<PlayerPosition> locate(ScreenImage frame, @Nullable Box box) {
    return find(frame, candidates(frame, box), spans).map(this::position);
  }

  /** The given span, or else the one that is tried first. */
  Span likeliestSpan() {
    return spans.get(0);
  }

  boolean isSpanGiven() {
    return likeliestSpan().exact();
  }

  List<Span> unknownSpans() {
    return atlas.unknownSpans();
  }

  /** The given box if it fits the frame. With null, the boxes that may be a minimap. */
  List<Candidate> candidates(ScreenImage frame, @Nullable Box given) {
    if (given != null) {
      return given.fits(frame.width(), frame.height())
          ? List.of(new Candidate(minimap(frame, given), Evidence.GIVEN))
          : List.of();
    }
    List<Candidate> found = new ArrayList<>();
    Optional<BoxFinder> finder = BoxFinder.of(frame);
    for (Box box : finder.map(BoxFinder::marked).orElse(List.of())) {
      Minimap minimap = minimap(frame, box);
      if (minimap.hasWhiteMarker) {
        found.add(new Candidate(minimap, Evidence.MARKER));
      }
    }
    int side = Math.min(frame.width(), frame.height());
    if (side >= 32 && Math.max(frame.width(), frame.height()) <= 1.05 * side) {
      Box bare = new Box((frame.width() - side) / 2, (frame.height() - side) / 2, side);
      found.add(new Candidate(minimap(frame, bare), Evidence.GIVEN));
    }
    for (Box box : finder.map(BoxFinder::clear).orElse(List.of())) {
      if (found.stream().noneMatch(earlier -> isSame(earlier.box(), box))) {
        Minimap minimap = minimap(frame, box);
        if (!minimap.isBlank()) {
          found.add(new Candidate(minimap, Evidence.OUTLINE));
        }
      }
    }
    return found;
  }

  /** The candidate that matches best. Further spans are tried only while none is settled. */
  Optional<Sighting> find(ScreenImage frame, List<Candidate> candidates, List<Span> tried) {
    BoxCheck check = new BoxCheck(atlas, frame);
    Sighting best = null;
    for (Span span : tried) {
      for (Candidate candidate : candidates) {
        if (best != null && makesNeedless(best, candidate)) {
          continue;
        }
        Sighting seen =
            search(candidate.minimap(), span)
                .flatMap(match -> check.confirm(candidate, match, span))
                .orElse(null);
        if (seen != null && (best == null || replaces(seen, best))) {
          best = seen;
        }
      }
      if (best != null && best.match().isGood()) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  /** A box that takes in some scenery matches too, but less well. */
  private static boolean replaces(Sighting next, Sighting best) {
    return next.match().score() > best.match().score()
        && !(best.match().isGood() && isSame(next.box(), best.box()));
  }

  private static boolean makesNeedless(Sighting best, Candidate next) {
    return best.match().isGood()
        && (next.evidence() == Evidence.OUTLINE || isSame(next.box(), best.box()));
  }

  /** Whether two boxes differ by no more than the minimap's border. */
  static boolean isSame(Box a, Box b) {
    int slack = 2 + a.size() / 70;
    return Math.abs(2 * (a.x() - b.x()) + a.size() - b.size()) <= slack
        && Math.abs(2 * (a.y() - b.y()) + a.size() - b.size()) <= slack
        && Math.abs(a.size() - b.size()) <= 2 * slack;
  }

  boolean mapGoesOn(ScreenImage frame, Sighting seen) {
    return new BoxCheck(atlas, frame).mapGoesOn(seen);
  }

  Optional<MapMatch> search(Minimap minimap, Span span) {
    return atlas.search(minimap, span);
  }

  Optional<MapMatch> searchNear(Minimap minimap, MapMatch expected, double reachPx) {
    return atlas.searchNear(minimap, expected, reachPx);
  }

  Minimap minimap(ScreenImage frame, Box box) {
    return new Minimap(frame, box, atlas.grey);
  }

  int mapWidthPx() {
    return atlas.widthPx;
  }

  PlayerPosition position(Sighting sighting) {
    MapMatch match = sighting.match();
    return new PlayerPosition(
        sighting.box(),
        Math.max(0, Math.min(atlas.widthPx - 1, match.xPx())),
        Math.max(0, Math.min(atlas.heightPx - 1, match.yPx())),
        match.spanPx(),
        Math.min(1, match.score()));
  }

  /** Frees the prepared maps. */
  @Override
  public void close() {
    atlas.close();
  }
}
