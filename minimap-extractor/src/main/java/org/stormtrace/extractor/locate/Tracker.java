package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;
import org.stormtrace.extractor.locate.Locator.Sighting;

/** Follows the player through one video. */
public final class Tracker {
  /**
   * In widths of the minimap. That is 56 px of a 1500 px map, where the bus flies 34 px a second.
   */
  private static final double MAX_SPANS_PER_SECOND = 0.3;

  /** After this long the last position says nothing of the next, as a new round may have begun. */
  private static final int MEMORY_SECONDS = 3;

  /** A match this good settles the scale. A weaker one may have been a little off. */
  private static final double SETTLING_SCORE = 0.45;

  private static final int SECOND_OPINIONS = 5;
  private static final double CLEARLY_BETTER = 0.03;
  private static final int VOTING_FRAMES = 30;
  private static final int FRAMES_PER_SCALE_SEARCH = 5;

  private final List<Box> fits = new ArrayList<>();
  private final Locator locator;
  private final @Nullable Box givenBox;
  private OptionalInt span;
  private @Nullable Box box;
  private @Nullable MapMatch last;
  private int lastSecond;
  private int framesWaited;
  private int opinions;
  private int frameWidth;
  private int frameHeight;

  /** With a box, only that box is read. With null, it is found, and found anew if it moves. */
  public Tracker(Locator locator, @Nullable Box box) {
    this.locator = locator;
    this.givenBox = box;
    this.span = locator.givenSpan();
  }

  /** The position in a frame, if it is sure. Seconds must increase, and may have gaps. */
  public Optional<PlayerPosition> next(int second, Frame frame) {
    if (frame.width() != frameWidth || frame.height() != frameHeight) {
      frameWidth = frame.width();
      frameHeight = frame.height();
      box = givenBox != null && givenBox.fits(frame.width(), frame.height()) ? givenBox : null;
    }
    if (isStillWaiting(frame)) {
      return Optional.empty();
    }
    int elapsed = second - lastSecond;
    MapMatch recent = elapsed <= MEMORY_SECONDS ? last : null;
    double reach = recent == null ? 0 : MAX_SPANS_PER_SECOND * recent.span() * elapsed;
    Optional<Sighting> seen =
        look(frame, recent, reach)
            .filter(s -> recent == null || s.match().distanceTo(recent) <= reach)
            .map(s -> secondOpinion(frame, s));
    if (seen.isPresent()) {
      if (!fits.contains(seen.get().box()) && !seen.get().box().equals(box)) {
        fits.clear();
      }
      box = seen.get().box();
      last = seen.get().match();
      lastSecond = second;
      if (span.isEmpty() && last.score() >= SETTLING_SCORE) {
        span = OptionalInt.of(last.span());
      }
    }
    return seen.map(locator::position);
  }

  /**
   * A wrong first box would settle a wrong scale for good, so the first positions are each sought
   * anew.
   */
  private Sighting secondOpinion(Frame frame, Sighting seen) {
    if (givenBox != null || last == null || opinions++ >= SECOND_OPINIONS) {
      return seen;
    }
    Optional<Sighting> better =
        locator
            .find(frame, locator.givenSpan(), seen.box())
            .filter(rival -> rival.match().score() > seen.match().score() + CLEARLY_BETTER);
    if (better.isPresent()) {
      span = locator.givenSpan();
    }
    return better.orElse(seen);
  }

  /** Trying every scale is slow, so until the first position most frames get only the usual one. */
  private boolean isStillWaiting(Frame frame) {
    if (span.isPresent() || last != null || framesWaited++ % FRAMES_PER_SCALE_SEARCH == 0) {
      return false;
    }
    OptionalInt usual = OptionalInt.of(MapSearch.SPAN);
    return box == null
        ? givenBox != null || locator.find(frame, usual, null).isEmpty()
        : locator.search(locator.minimap(frame, box), usual).isEmpty();
  }

  private Optional<Sighting> look(Frame frame, @Nullable MapMatch recent, double reach) {
    Box known = box;
    if (known == null) {
      return givenBox == null ? locator.find(frame, span, null) : Optional.empty();
    }
    Minimap minimap = locator.minimap(frame, known);
    Optional<MapMatch> near =
        recent == null
            ? Optional.empty()
            : locator.searchFor(minimap).searchNear(minimap, recent, reach);
    Optional<Sighting> kept =
        near.or(() -> locator.search(minimap, span)).map(match -> new Sighting(known, match));
    if (givenBox != null) {
      return kept;
    }
    // A minimap that has moved a little still matches in the old box, but at a wrong position.
    if (kept.isPresent() && minimap.hasMarker) {
      BoxEdges edges = new BoxEdges(frame, known);
      if (edges.holds()) {
        Box fitted = edges.best();
        return isOutvoted(known, fitted)
            ? locator
                .search(locator.minimap(frame, fitted), span)
                .map(match -> new Sighting(fitted, match))
                .or(() -> kept)
            : kept;
      }
    }
    Optional<Sighting> moved = locator.find(frame, span, known);
    // A label can pass for the marker, and a grid line for an edge. Such a box takes in scenery,
    // and so matches worse than the one that it would replace.
    return kept.filter(
            s ->
                moved.isEmpty()
                    ? minimap.hasMarker
                    : s.match().score() > moved.get().match().score())
        .filter(s -> !locator.mapGoesOn(frame, known, s.match()))
        .or(() -> moved);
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
