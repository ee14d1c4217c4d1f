package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.locate.Candidate.Evidence;

/** Follows the player through one video, whose minimap has about one span. */
public final class Tracker {
  private static final int SECOND_OPINIONS = 5;
  private static final double CLEARLY_BETTER = 0.03;
  private static final int VOTING_FRAMES = 30;
  private static final int FRAMES_PER_SPAN_SEARCH = 5;
  private static final int FRAMES_PER_BOX_SEARCH = 4;

  private final List<Box> fits = new ArrayList<>();
  private final MarkerHistory markers = new MarkerHistory();
  private final Locator locator;
  private final @Nullable Box givenBox;
  private final Span expectedSpan;
  private final RecentPositions motion;
  private Span span;
  private @Nullable Box box;
  private int framesWaited;
  private int framesLost;
  private int opinions;
  private int frameWidth;
  private int frameHeight;

  /**
   * For the locator's given span, or else for spans within a quarter of the usual one.
   *
   * @param box the only box to read; with null it is found, and found anew if it moves
   */
  public Tracker(Locator locator, @Nullable Box box) {
    this(locator, box, locator.likeliestSpan());
  }

  /** For spans within a quarter of one that a {@link MinimapSearch} found. */
  public Tracker(Locator locator, @Nullable Box box, double spanPx) {
    this(locator, box, Span.around(spanPx));
  }

  private Tracker(Locator locator, @Nullable Box box, Span expectedSpan) {
    this.locator = locator;
    this.givenBox = box;
    this.expectedSpan = expectedSpan;
    this.span = expectedSpan;
    this.motion = new RecentPositions(locator.mapWidthPx());
  }

  /** Whether the span was given, or a good match has shown it. */
  public boolean knowsSpan() {
    return span.exact();
  }

  /** The position in a frame, if it is sure. Seconds must increase, and may have gaps. */
  public Optional<PlayerPosition> next(int second, ScreenImage frame) {
    if (frame.width() != frameWidth || frame.height() != frameHeight) {
      frameWidth = frame.width();
      frameHeight = frame.height();
      box = givenBox != null && givenBox.fits(frame.width(), frame.height()) ? givenBox : null;
    }
    if (isStillWaiting(frame)) {
      return Optional.empty();
    }
    Optional<Sighting> seen =
        look(frame, second)
            .map(sighting -> secondOpinion(frame, sighting))
            .filter(sighting -> motion.accept(second, sighting.match()));
    seen.ifPresent(this::remember);
    return seen.map(locator::position);
  }

  private void remember(Sighting seen) {
    if (!fits.contains(seen.box()) && !seen.box().equals(box)) {
      fits.clear();
    }
    box = seen.box();
    markers.add(seen.minimap());
    framesLost = 0;
    if (!span.exact() && seen.match().isGood()) {
      span = Span.exactly(seen.match().spanPx());
    }
  }

  /**
   * A wrong first box would settle a wrong span for good, so the first positions are each sought
   * anew.
   */
  private Sighting secondOpinion(ScreenImage frame, Sighting seen) {
    if (givenBox != null || !motion.hasBegun() || opinions++ >= SECOND_OPINIONS) {
      return seen;
    }
    // Where the marker is white, only another box with a white marker can be the minimap.
    List<Candidate> rivals =
        locator.candidates(frame, null).stream()
            .filter(rival -> !markers.isUsuallyWhite() || rival.evidence() != Evidence.OUTLINE)
            .toList();
    Optional<Sighting> better =
        find(frame, rivals, expectedSpan, seen.box())
            .filter(rival -> rival.match().score() > seen.match().score() + CLEARLY_BETTER);
    if (better.isPresent()) {
      span = expectedSpan;
    }
    return better.orElse(seen);
  }

  /** Trying many spans is slow, so until the first position most frames get only the likeliest. */
  private boolean isStillWaiting(ScreenImage frame) {
    return !span.exact()
        && !motion.hasBegun()
        && framesWaited++ % FRAMES_PER_SPAN_SEARCH != 0
        && find(frame, Span.exactly(span.px()), null).isEmpty();
  }

  /** Looks for the minimap anywhere in a frame but in a box that has been tried. */
  private Optional<Sighting> find(ScreenImage frame, Span sought, @Nullable Box tried) {
    return find(frame, locator.candidates(frame, givenBox), sought, tried);
  }

  private Optional<Sighting> find(
      ScreenImage frame, List<Candidate> candidates, Span sought, @Nullable Box tried) {
    Predicate<Box> isNew = other -> tried == null || !Locator.isSame(other, tried);
    List<Candidate> untried = candidates.stream().filter(each -> isNew.test(each.box())).toList();
    return locator
        .find(frame, untried, List.of(sought))
        .filter(seen -> isNew.test(seen.box()))
        .filter(seen -> givenBox != null || markers.allows(seen.minimap()));
  }

  private Optional<Sighting> look(ScreenImage frame, int second) {
    Box known = box;
    if (known == null) {
      return find(frame, span, null);
    }
    Minimap minimap = locator.minimap(frame, known);
    Optional<MapMatch> near = motion.window(second).flatMap(window -> search(minimap, window));
    Optional<Sighting> kept =
        near.or(() -> locator.search(minimap, span))
            .or(
                () ->
                    motion
                        .surroundings(second)
                        .flatMap(window -> search(minimap, window))
                        .filter(MapMatch::isGood))
            .map(match -> new Sighting(minimap, match));
    if (givenBox != null) {
      return kept;
    }
    if (kept.isPresent()) {
      return checked(frame, kept.get(), near.isPresent());
    }
    return isDeepInAGap(second) && framesLost++ % FRAMES_PER_BOX_SEARCH != 0
        ? Optional.empty()
        : find(frame, span, known);
  }

  /**
   * A minimap that has moved a little still matches in the old box, but at a wrong position.
   *
   * @param onCourse whether the match lies where the player was expected
   */
  private Optional<Sighting> checked(ScreenImage frame, Sighting kept, boolean onCourse) {
    Box known = kept.box();
    if (kept.minimap().hasWhiteMarker) {
      BoxEdges edges = new BoxEdges(frame, known);
      if (!edges.holds()) {
        return better(frame, kept, find(frame, span, known));
      }
      Box fitted = edges.best();
      return Optional.of(isOutvoted(known, fitted) ? refit(frame, fitted).orElse(kept) : kept);
    }
    boolean isCredible = onCourse || (kept.match().isGood() && markers.allows(kept.minimap()));
    if (isCredible && !markers.isUsuallyWhite() && SideLines.outline(frame, known)) {
      return Optional.of(kept);
    }
    if (onCourse && new BoxEdges(frame, known).holds()) {
      return better(frame, kept, find(frame, span, known));
    }
    return find(frame, span, null).flatMap(found -> better(frame, kept, Optional.of(found)));
  }

  /**
   * A label can pass for the marker, and a grid line for an edge. Such a box takes in scenery, and
   * so matches worse than the one that it would replace.
   */
  private Optional<Sighting> better(ScreenImage frame, Sighting kept, Optional<Sighting> moved) {
    boolean isBeaten = moved.filter(m -> m.match().score() >= kept.match().score()).isPresent();
    return isBeaten || locator.mapGoesOn(frame, kept) ? moved : Optional.of(kept);
  }

  /** Seeking a box is slow, and in a long gap the minimap nearly always returns to its old one. */
  private boolean isDeepInAGap(int second) {
    return motion.window(second).isEmpty();
  }

  /** A box of another size shows another span, so that is settled anew. */
  private Optional<Sighting> refit(ScreenImage frame, Box fitted) {
    Minimap minimap = locator.minimap(frame, fitted);
    Optional<MapMatch> match = locator.search(minimap, expectedSpan);
    if (match.isPresent() && match.get().isGood()) {
      span = expectedSpan;
    }
    return match.map(found -> new Sighting(minimap, found));
  }

  private Optional<MapMatch> search(Minimap minimap, RecentPositions.Window window) {
    return locator.searchNear(minimap, window.centre(), window.reachPx());
  }

  /** The scenery behind one frame can pull a fit aside, so the first fits of a box vote on it. */
  private boolean isOutvoted(Box known, Box fitted) {
    if (fits.size() >= VOTING_FRAMES) {
      return false;
    }
    fits.add(fitted);
    return Collections.frequency(fits, fitted) > Collections.frequency(fits, known) + 1;
  }
}
