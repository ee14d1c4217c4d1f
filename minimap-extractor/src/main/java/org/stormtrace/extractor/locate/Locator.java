package org.stormtrace.extractor.locate;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;

/** Finds a frame's minimap on one map image. Threads may share it. */
public final class Locator implements AutoCloseable {
  private static final double USUAL_SPAN_SHARE = 188.0 / 1500;
  private static final int MIN_SPAN_PX = 16;
  private static final int MAX_SPANS_ACROSS = 32;

  private final ColourImage map;
  private final boolean greyMap;
  private final OptionalInt givenSpan;
  private final int mapWidthPx;
  private final int mapHeightPx;
  private final Map<Boolean, MapSearch> atlasByGreyness = new ConcurrentHashMap<>();

  /** A box, and where on the map its picture lies. */
  record Sighting(Box box, MapMatch match) {}

  /**
   * Copies what it needs of the map image, which may then be closed.
   *
   * @param spanPx how many pixels of the map image a minimap spans; if empty, that is found within
   *     25% of 188/1500 of the image's width
   */
  public Locator(Frame mapImage, OptionalDouble spanPx) {
    mapWidthPx = mapImage.width();
    mapHeightPx = mapImage.height();
    double span = spanPx.orElse(USUAL_SPAN_SHARE * mapWidthPx);
    int least = Math.max(MIN_SPAN_PX, Math.max(mapWidthPx, mapHeightPx) / MAX_SPANS_ACROSS);
    int most = Math.min(mapWidthPx, mapHeightPx);
    if (!(span >= least && span <= most)) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "a minimap cannot span %.0f px of a map image of %d x %d px: it must span at least"
                  + " %d px, and fit in the image",
              span,
              mapWidthPx,
              mapHeightPx,
              least));
    }
    givenSpan = spanPx.isPresent() ? OptionalInt.of(MapSearch.SPAN) : OptionalInt.empty();
    map =
        ColourImage.resized(
            mapImage, mapWidthPx, mapHeightPx, fine(mapWidthPx, span), fine(mapHeightPx, span));
    greyMap = map.isGrey();
  }

  private static int fine(int sidePx, double spanPx) {
    return MapSearch.COARSENESS
        * (int) Math.round(sidePx / spanPx * MapSearch.SPAN / MapSearch.COARSENESS);
  }

  /**
   * The position that a screenshot or a bare minimap shows, if it is sure.
   *
   * @param box where the minimap is, or null to look for it; one outside the frame shows nothing
   */
  public Optional<PlayerPosition> locate(Frame frame, @Nullable Box box) {
    if (box == null) {
      return find(frame, givenSpan, null).map(this::position);
    }
    return box.fits(frame.width(), frame.height())
        ? search(minimap(frame, box), givenSpan).map(match -> position(new Sighting(box, match)))
        : Optional.empty();
  }

  /** Looks for the minimap anywhere in a frame but in a box that has been tried. */
  Optional<Sighting> find(Frame frame, OptionalInt span, @Nullable Box tried) {
    Sighting best = null;
    for (Box rough : BoxFinder.propose(frame)) {
      Box box = new BoxEdges(frame, rough).best();
      if ((tried == null || !isSame(box, tried)) && (best == null || !isSame(box, best.box()))) {
        Minimap minimap = minimap(frame, box);
        Optional<MapMatch> match = minimap.hasMarker ? search(minimap, span) : Optional.empty();
        // A box that takes in some scenery matches too, but less well.
        if (match.isPresent()
            && (best == null || match.get().score() > best.match().score())
            && !mapGoesOn(frame, box, match.get())) {
          best = new Sighting(box, match.get());
        }
      }
    }
    if (best != null) {
      return Optional.of(best);
    }
    int side = Math.min(frame.width(), frame.height());
    if (side < 32 || Math.max(frame.width(), frame.height()) > 1.05 * side) {
      return Optional.empty();
    }
    Box bare = new Box((frame.width() - side) / 2, (frame.height() - side) / 2, side);
    return search(minimap(frame, bare), span).map(match -> new Sighting(bare, match));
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
  boolean mapGoesOn(Frame frame, Box box, MapMatch match) {
    int shift = box.size() / 5;
    double mapShift = (double) shift * match.span() / box.size();
    for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      int x = box.x() + way[0] * shift;
      int y = box.y() + way[1] * shift;
      if (x >= 0 && y >= 0 && new Box(x, y, box.size()).fits(frame.width(), frame.height())) {
        Minimap moved = minimap(frame, new Box(x, y, box.size()));
        MapSearch.Part beyond =
            new MapSearch.Part(
                way[0] > 0 ? 0.84 : 0,
                way[1] > 0 ? 0.84 : 0,
                way[0] < 0 ? 0.16 : 1,
                way[1] < 0 ? 0.16 : 1);
        double score =
            searchFor(moved)
                .score(
                    moved.fine(match.span()),
                    match.x() + way[0] * mapShift,
                    match.y() + way[1] * mapShift,
                    beyond);
        if (score > Math.max(0.3, 0.6 * match.score())) {
          return true;
        }
      }
    }
    return false;
  }

  Optional<MapMatch> search(Minimap minimap, OptionalInt span) {
    MapSearch search = searchFor(minimap);
    return span.isPresent() ? search.search(minimap, span.getAsInt()) : search.search(minimap);
  }

  OptionalInt givenSpan() {
    return givenSpan;
  }

  Minimap minimap(Frame frame, Box box) {
    return new Minimap(frame, box, greyMap);
  }

  MapSearch searchFor(Minimap minimap) {
    return atlasByGreyness.computeIfAbsent(
        minimap.grey, grey -> new MapSearch(GreyImage.of(map, grey)));
  }

  PlayerPosition position(Sighting sighting) {
    MapMatch match = sighting.match();
    return new PlayerPosition(
        sighting.box(),
        Math.max(0, Math.min(mapWidthPx - 1, match.x() * mapWidthPx / map.width)),
        Math.max(0, Math.min(mapHeightPx - 1, match.y() * mapHeightPx / map.height)),
        Math.min(1, match.score()));
  }

  /** Drops the prepared maps. No native memory is held between calls. */
  @Override
  public void close() {
    atlasByGreyness.clear();
  }
}
