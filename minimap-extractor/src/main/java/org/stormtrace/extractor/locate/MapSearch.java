package org.stormtrace.extractor.locate;

import java.util.List;
import java.util.Optional;

/** The map at two scales, searched coarse to fine. It is safe to share between threads. */
final class MapSearch {
  /** The map is resampled so that a minimap is expected to span this many fine pixels. */
  static final int SPAN = 96;

  /** Fine pixels in a coarse one. */
  static final int COARSENESS = 3;

  static final double FINE_SIGMA_PX = 3;
  static final double COARSE_SIGMA_PX = 1.6;

  /** The spans that are tried while the scale is unknown, likeliest first. */
  private static final List<Integer> SPANS = List.of(SPAN, 90, 102, 84, 111, 78, 120, 72);

  private static final int MIN_SPAN = 68;
  private static final int MAX_SPAN = 128;
  private static final double MIN_SCORE = 0.3;
  private static final double MIN_LEAD = 1.4;

  /** A small window offers far fewer chances of a false match than the whole map. */
  private static final double MIN_SCORE_NEARBY = 0.25;

  private static final double MIN_LEAD_NEARBY = 1.25;
  private static final double BEYOND_DOUBT_LEAD = 2;
  private static final int MAX_STEPS = 8;

  private final GreyImage fine;
  private final CoarseMap coarse;

  /** From the map at the fine scale, whose sides are multiples of {@link #COARSENESS}. */
  MapSearch(GreyImage map) {
    fine = map.detail(FINE_SIGMA_PX);
    coarse =
        new CoarseMap(
            map.resized(map.width / COARSENESS, map.height / COARSENESS).detail(COARSE_SIGMA_PX));
  }

  /** Searches the whole map at a known scale. */
  Optional<MapMatch> search(Minimap minimap, int span) {
    return confirm(minimap, span, coarse.search(minimap.coarse(span)), MIN_LEAD)
        .filter(match -> match.score() >= MIN_SCORE);
  }

  /** Searches the whole map at every scale. */
  Optional<MapMatch> search(Minimap minimap) {
    int bestSpan = SPAN;
    CoarseMap.Peak best = coarse.search(minimap.coarse(SPAN));
    for (int span : SPANS.subList(1, SPANS.size())) {
      if (best.score() > BEYOND_DOUBT_LEAD * best.runnerUp()) {
        break;
      }
      CoarseMap.Peak peak = coarse.search(minimap.coarse(span));
      // Chance scores fall in proportion to a template's side.
      if (peak.score() * span > best.score() * bestSpan) {
        best = peak;
        bestSpan = span;
      }
    }
    return confirm(minimap, bestSpan, best, MIN_LEAD)
        .map(match -> rescale(minimap, match))
        .filter(match -> match.score() >= MIN_SCORE);
  }

  /** Searches within {@code reach} fine pixels of an earlier match. */
  Optional<MapMatch> searchNear(Minimap minimap, MapMatch last, double reach) {
    CoarseMap.Peak peak =
        coarse.search(
            minimap.coarse(last.span()),
            (int) Math.round(last.x() / COARSENESS),
            (int) Math.round(last.y() / COARSENESS),
            (int) Math.ceil(reach / COARSENESS) + 1);
    return confirm(minimap, last.span(), peak, MIN_LEAD_NEARBY)
        .filter(match -> match.score() >= MIN_SCORE_NEARBY);
  }

  /** The correlation of one part of a minimap, whose centre is laid on a place of the map. */
  double score(GreyImage template, double x, double y, Part part) {
    double half = template.width / 2.0;
    return correlation(template, (int) Math.round(x - half), (int) Math.round(y - half), part);
  }

  /** A rectangle of a template, in shares of its side. */
  record Part(double left, double top, double right, double bottom) {
    static final Part WHOLE = new Part(0, 0, 1, 1);
  }

  private Optional<MapMatch> confirm(
      Minimap minimap, int span, CoarseMap.Peak peak, double minLead) {
    return peak.score() > 0 && peak.score() >= minLead * peak.runnerUp()
        ? climb(minimap.fine(span), peak.x() * COARSENESS, peak.y() * COARSENESS)
        : Optional.empty();
  }

  private MapMatch rescale(Minimap minimap, MapMatch start) {
    MapMatch best = start;
    for (int step : new int[] {2, -2, 1, -1}) {
      while (best.span() + step >= MIN_SPAN && best.span() + step <= MAX_SPAN) {
        MapMatch next = climb(minimap.fine(best.span() + step), best.x(), best.y()).orElse(best);
        if (next.score() <= best.score()) {
          break;
        }
        best = next;
      }
    }
    return best;
  }

  /** Walks uphill to a peak, and fits a parabola to it along each axis. */
  private Optional<MapMatch> climb(GreyImage template, double centreX, double centreY) {
    double half = template.width / 2.0;
    int x = (int) Math.round(centreX - half);
    int y = (int) Math.round(centreY - half);
    double here = correlation(template, x, y, Part.WHOLE);
    for (int step = 0; step < MAX_STEPS; step++) {
      double west = correlation(template, x - 1, y, Part.WHOLE);
      double east = correlation(template, x + 1, y, Part.WHOLE);
      double north = correlation(template, x, y - 1, Part.WHOLE);
      double south = correlation(template, x, y + 1, Part.WHOLE);
      double best = Math.max(Math.max(west, east), Math.max(north, south));
      if (best <= here) {
        return Optional.of(
            new MapMatch(
                x + half + vertex(west, here, east),
                y + half + vertex(north, here, south),
                template.width,
                here));
      }
      if (Math.max(west, east) >= best) {
        x += east > west ? 1 : -1;
      } else {
        y += south > north ? 1 : -1;
      }
      here = best;
    }
    return Optional.empty();
  }

  private static double vertex(double before, double at, double after) {
    double bend = 2 * at - before - after;
    return bend > 0 ? (after - before) / (2 * bend) : 0;
  }

  /** With the template's top left on a pixel of the map. What hangs over the map is left out. */
  private double correlation(GreyImage template, int x, int y, Part part) {
    int size = template.width;
    int left = Math.max((int) (part.left() * size), -x);
    int top = Math.max((int) (part.top() * size), -y);
    int right = Math.min((int) (part.right() * size), fine.width - x);
    int bottom = Math.min((int) (part.bottom() * size), fine.height - y);
    if (left >= right || top >= bottom) {
      return 0;
    }
    float product = 0;
    float templateEnergy = 1e-6f;
    float mapEnergy = 0;
    for (int row = top; row < bottom; row++) {
      int inMap = (y + row) * fine.width + x;
      for (int column = left; column < right; column++) {
        float a = template.values[row * size + column];
        float b = fine.values[inMap + column];
        product += a * b;
        templateEnergy += a * a;
        mapEnergy += b * b;
      }
    }
    double least = CoarseMap.MIN_ENERGY * (right - left) * (bottom - top);
    return product / Math.sqrt(Math.max(templateEnergy, least) * Math.max(mapEnergy, least));
  }
}
