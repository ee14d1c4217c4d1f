package org.stormtrace.extractor.locate;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.Fix;
import org.stormtrace.extractor.Frame;
import org.stormtrace.extractor.locate.Locator.Sighting;

/** Follows the player through one video. */
public final class Tracker {
  /** In minimap spans: 56 px of a 1500 px map, on which the bus flies 34 px a second. */
  private static final double MAX_SPANS_PER_SECOND = 0.3;

  /** After this long the last position says nothing of the next, as a new round may have begun. */
  private static final int MEMORY_SECONDS = 3;

  /** A match this good settles the scale. A weaker one may have been a little off. */
  private static final double SETTLING_SCORE = 0.45;

  private final Locator locator;
  private final @Nullable Box givenBox;
  private OptionalInt span;
  private @Nullable Box box;
  private @Nullable Match last;
  private int lastSecond;
  private int frameWidth;
  private int frameHeight;

  /** With a box, only that box is read. With null, it is found, and found anew if it moves. */
  public Tracker(Locator locator, @Nullable Box box) {
    this.locator = locator;
    this.givenBox = box;
    this.span = locator.givenSpan();
  }

  /** The position in a frame, if it is sure. Seconds must increase, and may have gaps. */
  public Optional<Fix> next(int second, Frame frame) {
    if (frame.width() != frameWidth || frame.height() != frameHeight) {
      frameWidth = frame.width();
      frameHeight = frame.height();
      box = givenBox != null && givenBox.fits(frame) ? givenBox : null;
    }
    int elapsed = second - lastSecond;
    Match recent = elapsed <= MEMORY_SECONDS ? last : null;
    double reach = recent == null ? 0 : MAX_SPANS_PER_SECOND * recent.span() * elapsed;
    Optional<Sighting> seen =
        look(frame, recent, reach)
            .filter(s -> recent == null || s.match().distanceTo(recent) <= reach);
    if (seen.isPresent()) {
      box = seen.get().box();
      last = seen.get().match();
      lastSecond = second;
      if (span.isEmpty() && last.score() >= SETTLING_SCORE) {
        span = OptionalInt.of(last.span());
      }
    }
    return seen.map(locator::fix);
  }

  private Optional<Sighting> look(Frame frame, @Nullable Match recent, double reach) {
    Box known = box;
    if (known == null) {
      return givenBox == null ? locator.find(frame, span, null) : Optional.empty();
    }
    Minimap minimap = locator.minimap(frame, known);
    Optional<Match> near =
        recent == null
            ? Optional.empty()
            : locator.atlas(minimap).searchNear(minimap, recent, reach);
    Optional<Sighting> kept =
        near.or(() -> locator.search(minimap, span)).map(match -> new Sighting(known, match));
    if (givenBox != null) {
      return kept;
    }
    // A minimap that has moved a little still matches in the old box, but at a wrong position.
    if (kept.isPresent() && minimap.hasMarker && Locator.isSame(known, Outline.fit(frame, known))) {
      return kept;
    }
    return locator
        .find(frame, span, known)
        .or(
            () ->
                kept.filter(s -> minimap.hasMarker && !locator.mapGoesOn(frame, known, s.match())));
  }
}
