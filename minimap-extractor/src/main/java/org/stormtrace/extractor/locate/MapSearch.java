package org.stormtrace.extractor.locate;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.extractor.locate.CoarseMap.Peak;
import org.stormtrace.extractor.locate.CoarseMap.Peaks;
import org.stormtrace.extractor.locate.FineMap.Fit;

/** The map resampled for minimaps of about one span, and searched coarse to fine. */
final class MapSearch implements AutoCloseable {
  /** The map is resampled so that a minimap is expected to span this many fine pixels. */
  static final int SPAN = 96;

  /** Fine pixels in a coarse one. */
  static final int COARSENESS = 3;

  /** What is added to a span that is not exact, in fine pixels, likeliest first. */
  private static final int[] SPAN_OFFSETS = {-6, 6, -12, 15, -18, 24, -24};

  private static final int MIN_SPAN = 64;
  private static final int MAX_SPAN = 132;
  private static final double MIN_SCORE = 0.3;
  private static final double MIN_LEAD = 1.4;

  /** A small window offers far fewer chances of a false match than the whole map. */
  private static final double MIN_SCORE_NEARBY = 0.25;

  private static final double MIN_LEAD_NEARBY = 1.25;
  private static final double BEYOND_DOUBT_LEAD = 2;
  private static final double MIN_SCORE_RUN_OFF = 0.45;

  /** A search of the coarse map at one span, in fine pixels. */
  private record Trial(int span, Peaks peaks) {
    /** Chance scores fall in proportion to a template's side. */
    double strength() {
      return peaks.best().score() * span;
    }
  }

  private final FineMap fine;
  private final CoarseMap coarse;

  /** Pixels of the map image in a fine one. */
  private final double stepXPx;

  private final double stepYPx;

  MapSearch(ScreenImage mapImage, double spanPx, boolean grey) {
    int width = (int) Math.round(mapImage.width() / spanPx * SPAN / COARSENESS);
    int height = (int) Math.round(mapImage.height() / spanPx * SPAN / COARSENESS);
    StillFrame resampled = StillFrame.resized(mapImage, COARSENESS * width, COARSENESS * height);
    stepXPx = (double) mapImage.width() / resampled.width();
    stepYPx = (double) mapImage.height() / resampled.height();
    fine = new FineMap(resampled, grey);
    ColourImage shrunk =
        ColourImage.resized(resampled, 0, 0, resampled.width(), resampled.height(), width, height);
    coarse = new CoarseMap(GreyImage.of(shrunk, grey), MAX_SPAN / COARSENESS);
  }

  /** Searches the whole map. */
  Optional<MapMatch> search(Minimap minimap, Span span) {
    Trial best = bestTrial(minimap, span);
    Optional<Fit> fit =
        best.peaks().leadsBy(MIN_LEAD)
            ? refine(minimap, best.span(), best.peaks().best(), span.exact())
            : runOff(minimap, best, span.exact());
    return fit.filter(found -> found.score() >= MIN_SCORE).map(this::match);
  }

  private Trial bestTrial(Minimap minimap, Span span) {
    int expected = fineSpan(span.px());
    Trial best = new Trial(expected, coarse.search(minimap.coarse(expected)));
    for (int offset : span.exact() ? new int[0] : SPAN_OFFSETS) {
      if (best.peaks().leadsBy(BEYOND_DOUBT_LEAD)) {
        break;
      }
      Trial next = new Trial(expected + offset, coarse.search(minimap.coarse(expected + offset)));
      best = next.strength() > best.strength() ? next : best;
    }
    return best;
  }

  /**
   * Under a small minimap the coarse map has a million places, and some come close by chance. The
   * fine map then decides between the best of them.
   */
  private Optional<Fit> runOff(Minimap minimap, Trial trial, boolean exact) {
    if (trial.peaks().best().score() < MIN_SCORE_RUN_OFF) {
      return Optional.empty();
    }
    List<Fit> fits =
        trial.peaks().ranked().stream()
            .flatMap(peak -> refine(minimap, trial.span(), peak, exact).stream())
            .sorted(Comparator.comparingDouble(Fit::score).reversed())
            .toList();
    return fits.size() > 1
            && fits.get(0).score() >= Math.max(MIN_SCORE_RUN_OFF, MIN_LEAD * fits.get(1).score())
        ? Optional.of(fits.get(0))
        : Optional.empty();
  }

  /** Searches the square that reaches to each side of where a minimap is expected. */
  Optional<MapMatch> searchNear(Minimap minimap, MapMatch expected, double reachPx) {
    int span = fineSpan(expected.spanPx());
    Peaks peaks =
        coarse.search(
            minimap.coarse(span),
            (int) Math.round(expected.xPx() / stepXPx / COARSENESS),
            (int) Math.round(expected.yPx() / stepYPx / COARSENESS),
            (int) Math.ceil(reachPx / stepXPx / COARSENESS) + 1);
    if (!peaks.leadsBy(MIN_LEAD_NEARBY)) {
      return Optional.empty();
    }
    return refine(minimap, span, peaks.best(), true)
        .filter(fit -> fit.score() >= MIN_SCORE_NEARBY)
        .map(this::match);
  }

  /** The correlation of one part of a minimap that is laid on a place of the map. */
  double score(Minimap minimap, MapMatch place, FineMap.Part part) {
    GreyImage template = template(minimap, fineSpan(place.spanPx()));
    return fine.score(template, place.xPx() / stepXPx, place.yPx() / stepYPx, part);
  }

  private Optional<Fit> refine(Minimap minimap, int span, Peak peak, boolean exact) {
    return fine.climb(template(minimap, span), peak.x() * COARSENESS, peak.y() * COARSENESS)
        .map(fit -> exact ? fit : rescale(minimap, fit));
  }

  private Fit rescale(Minimap minimap, Fit start) {
    Fit best = start;
    for (int step : new int[] {2, -2, 1, -1}) {
      while (best.span() + step >= MIN_SPAN && best.span() + step <= MAX_SPAN) {
        Fit next =
            fine.climb(template(minimap, best.span() + step), best.x(), best.y()).orElse(best);
        if (next.score() <= best.score()) {
          break;
        }
        best = next;
      }
    }
    return best;
  }

  private GreyImage template(Minimap minimap, int span) {
    return minimap.fine(span, stepXPx);
  }

  private int fineSpan(double spanPx) {
    return (int) Math.round(spanPx / stepXPx);
  }

  private MapMatch match(Fit fit) {
    return new MapMatch(fit.x() * stepXPx, fit.y() * stepYPx, fit.span() * stepXPx, fit.score());
  }

  @Override
  public void close() {
    fine.close();
    coarse.close();
  }
}
