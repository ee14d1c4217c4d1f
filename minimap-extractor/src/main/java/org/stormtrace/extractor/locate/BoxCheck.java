package org.stormtrace.extractor.locate;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/**
 * Decides whether a box that has matched the map is the minimap. Any square can match by chance,
 * and one that overlaps the minimap matches with its centre at a wrong position.
 */
final class BoxCheck {
  /** The least {@link Agreement#within} of a box. Real minimaps with older map art have 0.3. */
  private static final double MIN_AGREEMENT = 0.28;

  /** A box of n by n pixels, in the frame or in the map, can agree by chance up to this over n. */
  private static final double CHANCE_AGREEMENT_PX = 22;

  private static final double MIN_AGREEMENT_WITH_MARKER = 0.2;

  /** The map goes on beyond a box if the agreement there is this share of that within it. */
  private static final double GOING_ON_SHARE = 0.4;

  /** Boxes whose sides differ by more than this share differ by more than a minimap's border. */
  private static final double BORDER_SHARE = 0.05;

  private static final double OVERRULING_LEAD = 0.08;
  private static final int MAX_FITS = 4;

  private final Atlas atlas;
  private final ScreenImage frame;

  private record Fit(Sighting seen, Agreement agreement) {
    boolean isWholeMinimap() {
      double within = agreement.within();
      double chance = CHANCE_AGREEMENT_PX / Math.min(seen.box().size(), seen.match().spanPx());
      return within >= Math.max(MIN_AGREEMENT, chance)
          && agreement.beyond() < GOING_ON_SHARE * within;
    }
  }

  BoxCheck(Atlas atlas, ScreenImage frame) {
    this.atlas = atlas;
    this.frame = frame;
  }

  /** The minimap that a candidate's match has shown, which may lie in another box. */
  Optional<Sighting> confirm(Candidate candidate, MapMatch match, Span span) {
    Sighting seen = new Sighting(candidate.minimap(), match);
    if (candidate.evidence() == Candidate.Evidence.GIVEN) {
      return Optional.of(seen);
    }
    Agreement agreement = agreement(seen);
    Optional<Sighting> fitted = fit(new Fit(seen, agreement), span);
    // A marker shows the centre where edges are faint, but a white roof can pass for one.
    boolean markerHolds =
        candidate.evidence() == Candidate.Evidence.MARKER
            && agreement.within() >= MIN_AGREEMENT_WITH_MARKER
            && fitted.filter(other -> overrules(other, seen)).isEmpty()
            && !mapGoesOn(seen);
    return markerHolds ? Optional.of(seen) : fitted;
  }

  private static boolean overrules(Sighting fitted, Sighting marked) {
    return fitted.box().size() > (1 + BORDER_SHARE) * marked.box().size()
        || (fitted.match().score() > marked.match().score() + OVERRULING_LEAD
            && !Locator.isSame(fitted.box(), marked.box()));
  }

  /**
   * Moves the box's sides to where the map ends and matches it anew, until a box comes up again. A
   * border has two edges, between which the sides may alternate, so the best match decides.
   */
  private Optional<Sighting> fit(Fit start, Span span) {
    Map<Box, Fit> fits = new LinkedHashMap<>();
    Fit last = start;
    while (last != null && fits.size() < MAX_FITS) {
      Box box = MapExtent.square(frame, last.seen().box(), last.agreement()).orElse(null);
      if (box == null || fits.containsKey(box)) {
        break;
      }
      last = box.equals(start.seen().box()) ? start : rematch(last.seen(), box, span).orElse(null);
      if (last != null) {
        fits.put(box, last);
      }
    }
    int largest = fits.keySet().stream().mapToInt(Box::size).max().orElse(0);
    return fits.values().stream()
        .filter(fit -> fit.seen().box().size() >= (1 - 2 * BORDER_SHARE) * largest)
        .filter(Fit::isWholeMinimap)
        .map(Fit::seen)
        .max(Comparator.comparingDouble(seen -> seen.match().score()));
  }

  private Optional<Fit> rematch(Sighting earlier, Box box, Span span) {
    double spanPx = earlier.match().spanPx() * box.size() / earlier.box().size();
    if (!atlas.allows(spanPx)) {
      return Optional.empty();
    }
    Minimap minimap = new Minimap(frame, box, atlas.grey);
    return atlas
        .search(minimap, span.exact() ? span : Span.around(spanPx))
        .map(match -> new Sighting(minimap, match))
        .map(seen -> new Fit(seen, agreement(seen)));
  }

  private Agreement agreement(Sighting seen) {
    return new Agreement(frame, seen.box(), atlas.image, seen.match(), seen.minimap().grey);
  }

  /**
   * Whether the map goes on beyond a side of the box. If so the box is only a part of a minimap, or
   * of the full-screen map, and its centre is not the player's position.
   */
  boolean mapGoesOn(Sighting seen) {
    Box box = seen.box();
    MapMatch match = seen.match();
    int right = frame.width() - box.x() - box.size();
    int below = frame.height() - box.y() - box.size();
    return mapGoesOn(box, match, -1, 0, box.x())
        || mapGoesOn(box, match, 1, 0, right)
        || mapGoesOn(box, match, 0, -1, box.y())
        || mapGoesOn(box, match, 0, 1, below);
  }

  /** Slides the box one way, as far as the frame has room, and matches what that uncovers. */
  private boolean mapGoesOn(Box box, MapMatch match, int east, int south, int room) {
    int shift = Math.min(box.size() / 5, room);
    if (shift < box.size() / 20) {
      return false;
    }
    double shiftPx = shift * match.spanPx() / box.size();
    double uncovered = 0.8 * shift / box.size();
    Minimap moved =
        new Minimap(
            frame,
            new Box(box.x() + east * shift, box.y() + south * shift, box.size()),
            atlas.grey);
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
}
