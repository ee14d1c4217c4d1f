package org.stormtrace.extractor.locate;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.image.ScreenImage;

/** A map image at a ladder of scales, each of them prepared when a minimap first needs it. */
final class Atlas implements AutoCloseable {
  /** Fortnite's minimap, on the ladder's rung 0. */
  private static final double USUAL_SPAN_SHARE = 188.0 / 1500;

  /** A search around a span covers 3/4 to 5/4 of it, and that is three rungs. */
  private static final double RUNG_RATIO = StrictMath.cbrt(5.0 / 3);

  /** Searches around these rungs cover 2% to 26% of the map. The quickest come first. */
  private static final int[] SURVEYED_RUNGS = {0, 3, -3, -6, -9};

  private static final int MIN_SPAN_PX = 16;
  private static final int MAX_SPANS_ACROSS = 55;
  private static final int GREYNESS_SIDE_PX = 256;

  private record Scale(int rung, boolean grey) {}

  final int widthPx;
  final int heightPx;
  final boolean grey;
  final ScreenImage image;
  private final Map<Scale, MapSearch> searches = new HashMap<>();

  Atlas(ScreenImage image) {
    this.image = image;
    widthPx = image.width();
    heightPx = image.height();
    grey =
        ColourImage.resized(image, 0, 0, widthPx, heightPx, GREYNESS_SIDE_PX, GREYNESS_SIDE_PX)
            .isGrey();
  }

  /** Where to look for a span that nobody gave, likeliest first. */
  List<Span> unknownSpans() {
    check(spanPx(0));
    return IntStream.of(SURVEYED_RUNGS)
        .mapToDouble(this::spanPx)
        .filter(this::allows)
        .mapToObj(Span::around)
        .toList();
  }

  void check(double spanPx) {
    if (!allows(spanPx)) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "a minimap cannot span %.0f px of a map image of %d x %d px: it must span at least"
                  + " %d px, and fit in the image",
              spanPx,
              widthPx,
              heightPx,
              leastSpanPx()));
    }
  }

  /** Searches the whole map. */
  Optional<MapMatch> search(Minimap minimap, Span span) {
    MapSearch search = searchFor(minimap, span.px());
    return search
        .search(minimap, span)
        .or(() -> minimap.withoutTintEdge().flatMap(even -> search.search(even, span)));
  }

  /** Searches the square that reaches to each side of where a minimap is expected. */
  Optional<MapMatch> searchNear(Minimap minimap, MapMatch expected, double reachPx) {
    MapSearch search = searchFor(minimap, expected.spanPx());
    return search
        .searchNear(minimap, expected, reachPx)
        .or(
            () ->
                minimap
                    .withoutTintEdge()
                    .flatMap(even -> search.searchNear(even, expected, reachPx)));
  }

  MapSearch searchFor(Minimap minimap, double spanPx) {
    int rung = (int) Math.round(StrictMath.log(spanPx / spanPx(0)) / StrictMath.log(RUNG_RATIO));
    return searches.computeIfAbsent(
        new Scale(rung, minimap.grey), scale -> new MapSearch(image, spanPx(rung), scale.grey()));
  }

  boolean allows(double spanPx) {
    return spanPx >= leastSpanPx() && spanPx <= Math.min(widthPx, heightPx);
  }

  private int leastSpanPx() {
    return Math.max(MIN_SPAN_PX, Math.max(widthPx, heightPx) / MAX_SPANS_ACROSS);
  }

  private double spanPx(int rung) {
    return USUAL_SPAN_SHARE * widthPx * StrictMath.pow(RUNG_RATIO, rung);
  }

  @Override
  public void close() {
    searches.values().forEach(MapSearch::close);
    searches.clear();
  }
}
