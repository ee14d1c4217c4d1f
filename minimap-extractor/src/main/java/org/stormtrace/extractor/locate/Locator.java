package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** Finds a frame's minimap on one map image. It is for one thread at a time. */
public final class Locator implements AutoCloseable {
  private final Atlas atlas;
  private final List<Span> spans;

  /**
   * A box that may be the minimap.
   *
   * @param whole whether it is known to be no mere part of one
   */
  record Candidate(Minimap minimap, boolean whole) {
    Box box() {
      return minimap.box;
    }
  }

  /** A box, and where on the map its picture lies. */
  record Sighting(Box box, MapMatch match) {}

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

  /** The given box if it fits the frame. With null, the boxes that look like a minimap. */
  List<Candidate> candidates(ScreenImage frame, @Nullable Box given) {
    if (given != null) {
      return given.fits(frame.width(), frame.height())
          ? List.of(new Candidate(minimap(frame, given), true))
          : List.of();
    }
    List<Candidate> found = new ArrayList<>();
    for (Box box : BoxFinder.propose(frame)) {
      Minimap minimap = minimap(frame, box);
      if (minimap.hasMarker) {
        found.add(new Candidate(minimap, false));
      }
    }
    int side = Math.min(frame.width(), frame.height());
    if (side >= 32 && Math.max(frame.width(), frame.height()) <= 1.05 * side) {
      Box bare = new Box((frame.width() - side) / 2, (frame.height() - side) / 2, side);
      found.add(new Candidate(minimap(frame, bare), true));
    }
    return found;
  }

  /** The candidate that matches best. Further spans are tried only while none is settled. */
  Optional<Sighting> find(ScreenImage frame, List<Candidate> candidates, List<Span> tried) {
    Sighting best = null;
    for (Span span : tried) {
      for (Candidate candidate : candidates) {
        if (best != null && best.match().isGood() && isSame(candidate.box(), best.box())) {
          continue;
        }
        Optional<MapMatch> match = search(candidate.minimap(), span);
        // A box that takes in some scenery matches too, but less well.
        if (match.isPresent()
            && (best == null || match.get().score() > best.match().score())
            && (candidate.whole() || !mapGoesOn(frame, candidate.box(), match.get()))) {
          best = new Sighting(candidate.box(), match.get());
        }
      }
      if (best != null && best.match().isGood()) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Whether two boxes differ by no more than the minimap's border. */
  static boolean isSame(Box a, Box b) {
    int slack = 2 + a.size() / 70;
    return Math.abs(2 * (a.x() - b.x()) + a.size() - b.size()) <= slack
        && Math.abs(2 * (a.y() - b.y()) + a.size() - b.size()) <= slack
        && Math.abs(a.size() - b.size()) <= 2 * slack;
  }

  /**
   * Whether the map goes on beyond a side of the box. If so the box is only a part of a minimap, or
   * of the full-screen map, and its centre is not the player's position.
   */
  boolean mapGoesOn(ScreenImage frame, Box box, MapMatch match) {
    int right = frame.width() - box.x() - box.size();
    int below = frame.height() - box.y() - box.size();
    return mapGoesOn(frame, box, match, -1, 0, box.x())
        || mapGoesOn(frame, box, match, 1, 0, right)
        || mapGoesOn(frame, box, match, 0, -1, box.y())
        || mapGoesOn(frame, box, match, 0, 1, below);
  }

  /** Slides the box one way, as far as the frame has room, and matches what that uncovers. */
  private boolean mapGoesOn(
      ScreenImage frame, Box box, MapMatch match, int east, int south, int room) {
    int shift = Math.min(box.size() / 5, room);
    if (shift < box.size() / 20) {
      return false;
    }
    double shiftPx = shift * match.spanPx() / box.size();
    double uncovered = 0.8 * shift / box.size();
    Minimap moved =
        minimap(frame, new Box(box.x() + east * shift, box.y() + south * shift, box.size()));
    FineMap.Part beyond =
        new FineMap.Part(
            east > 0 ? 1 - uncovered : 0,
            south > 0 ? 1 - uncovered : 0,
            east < 0 ? uncovered : 1,
            south < 0 ? uncovered : 1);
    double score =
        atlas
            .searchFor(moved, match.spanPx())
            .score(moved, match.moved(east * shiftPx, south * shiftPx), beyond);
    return score > Math.max(0.3, 0.6 * match.score());
  }

  Optional<MapMatch> search(Minimap minimap, Span span) {
    MapSearch search = atlas.searchFor(minimap, span.px());
    return search
        .search(minimap, span)
        .or(() -> minimap.withoutTintEdge().flatMap(even -> search.search(even, span)));
  }

  Optional<MapMatch> searchNear(Minimap minimap, MapMatch expected, double reachPx) {
    MapSearch search = atlas.searchFor(minimap, expected.spanPx());
    return search
        .searchNear(minimap, expected, reachPx)
        .or(
            () ->
                minimap
                    .withoutTintEdge()
                    .flatMap(even -> search.searchNear(even, expected, reachPx)));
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
