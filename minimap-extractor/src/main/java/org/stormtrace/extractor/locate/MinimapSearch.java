package org.stormtrace.extractor.locate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.locate.Candidate.Evidence;
import org.stormtrace.extractor.locate.Failure.Cause;

/**
 * Tries every span and every box on a few frames of a file in which the player has not been found.
 * That shows the minimap's span, or else why nothing is placed. It is far slower than tracking, so
 * the longer it fails, the more seldom it looks.
 */
public final class MinimapSearch {
  private static final int MAX_PAUSE_S = 60;

  /** A short video gets shorter pauses, so that it is looked at about this often. */
  private static final int LEAST_LOOKS = 20;

  /** A square without a white marker may wait this many times as long between its searches. */
  private static final int OUTLINE_PAUSE_RATIO = 4;

  private static final int PAUSE_WITHOUT_MINIMAP_S = 2;
  private static final double SAME_SPAN_SHARE = 0.04;
  private static final int MAX_SUSPECTS = 200;

  private record Suspect(Box box, boolean blank) {}

  private final Locator locator;
  private final @Nullable Box givenBox;
  private final int maxPauseS;
  private final boolean hasOneLook;
  private final OutlineSchedule outlines;
  private final List<Suspect> suspects = new ArrayList<>();
  private final List<Sighting> sightings = new ArrayList<>();
  private @Nullable Sighting found;
  private int pictures;
  private int pauseS;
  private long dueS;

  /**
   * Starts with no evidence.
   *
   * @param durationS the video's length, or NaN
   */
  public MinimapSearch(Locator locator, @Nullable Box givenBox, double durationS) {
    this.locator = locator;
    this.givenBox = givenBox;
    this.maxPauseS =
        Double.isNaN(durationS)
            ? MAX_PAUSE_S
            : (int) Math.max(1, Math.min(MAX_PAUSE_S, durationS / LEAST_LOOKS));
    this.hasOneLook = durationS < 2;
    this.outlines = new OutlineSchedule(OUTLINE_PAUSE_RATIO * maxPauseS);
    // Most videos open with a lobby, in which a look costs more than tracking half a minute does.
    this.pauseS = Double.isNaN(durationS) ? 0 : maxPauseS / 2;
  }

  /** Looks at the frame if one is due. True if it shows what is now the likeliest box. */
  public boolean look(int second, ScreenImage frame) {
    if (second < dueS || (found != null && isAllowed(found.box()))) {
      return false;
    }
    List<Candidate> candidates = note(frame);
    List<Candidate> detailed = candidates.stream().filter(c -> !c.minimap().isBlank()).toList();
    if (detailed.stream().allMatch(each -> each.evidence() == Evidence.OUTLINE)) {
      dueS = (long) second + Math.min(maxPauseS, PAUSE_WITHOUT_MINIMAP_S);
    } else {
      pauseS = Math.min(maxPauseS, pauseS * 3 / 2 + 1);
      dueS = (long) second + pauseS;
    }
    search(frame, detailed.stream().filter(each -> isDue(second, each)).toList())
        .ifPresent(this::weigh);
    return showsLikeliestBox(candidates);
  }

  /**
   * Looks at a screenshot that {@link Locator#locate} has not placed, without repeating its search.
   * True if it shows a likeliest box.
   */
  public boolean explain(ScreenImage still) {
    List<Candidate> candidates = note(still);
    List<Candidate> untried =
        candidates.stream()
            .filter(each -> locator.isSpanGiven() || !isAllowed(each.box()))
            .filter(each -> !each.minimap().isBlank())
            .toList();
    search(still, untried).ifPresent(this::weigh);
    return showsLikeliestBox(candidates);
  }

  /** Notes a frame's suspects. Returns them, and the boxes that might replace a given one. */
  private List<Candidate> note(ScreenImage frame) {
    pictures++;
    List<Candidate> candidates = new ArrayList<>(locator.candidates(frame, givenBox));
    candidates.stream()
        .limit(suspects.size() < MAX_SUSPECTS ? candidates.size() : 0)
        .forEach(each -> suspects.add(new Suspect(each.box(), each.minimap().isBlank())));
    if (givenBox != null) {
      candidates.addAll(locator.candidates(frame, null));
    }
    return candidates;
  }

  private boolean isDue(int second, Candidate candidate) {
    return candidate.evidence() != Evidence.OUTLINE
        || hasOneLook
        || outlines.admits(second, candidate.minimap());
  }

  private boolean showsLikeliestBox(List<Candidate> candidates) {
    return likeliestBox()
        .filter(box -> candidates.stream().anyMatch(each -> Locator.isSame(each.box(), box)))
        .isPresent();
  }

  /** A given box is trusted over a better match elsewhere. */
  private Optional<Sighting> search(ScreenImage frame, List<Candidate> candidates) {
    List<Candidate> allowed = candidates.stream().filter(each -> isAllowed(each.box())).toList();
    List<Candidate> others = candidates.stream().filter(each -> !isAllowed(each.box())).toList();
    return locator
        .find(frame, allowed, locator.unknownSpans())
        .or(() -> locator.find(frame, others, locator.unknownSpans()));
  }

  private boolean isAllowed(Box box) {
    return givenBox == null || givenBox.equals(box);
  }

  /** A weak match counts once another has shown the same span. */
  private void weigh(Sighting sighting) {
    double spanPx = sighting.match().spanPx();
    if (sighting.match().isGood()
        || sightings.stream().anyMatch(earlier -> isSameSpan(earlier.match().spanPx(), spanPx))) {
      found = sighting;
    }
    sightings.add(sighting);
  }

  private static boolean isSameSpan(double aPx, double bPx) {
    return Math.abs(aPx - bPx) <= SAME_SPAN_SHARE * bPx;
  }

  /** The span to track at, once it is found; never one that overrules a given span or box. */
  public OptionalDouble spanPx() {
    return found == null || locator.isSpanGiven() || !isAllowed(found.box())
        ? OptionalDouble.empty()
        : OptionalDouble.of(found.match().spanPx());
  }

  /** The box that matched, or else the one that was seen most often. */
  public Optional<Box> likeliestBox() {
    return found != null
        ? Optional.of(found.box())
        : suspects.stream()
            .map(Suspect::box)
            .max(Comparator.comparingInt(box -> seenAt(box).size()));
  }

  private List<Suspect> seenAt(Box box) {
    return suspects.stream().filter(suspect -> Locator.isSame(suspect.box(), box)).toList();
  }

  /** What the pictures so far say of why nothing is placed. */
  public Failure failure() {
    Sighting best = found == null && !sightings.isEmpty() ? sightings.get(0) : found;
    if (best != null) {
      return failureDespite(best);
    }
    Box box = likeliestBox().orElse(null);
    // Scenery can look like a minimap once, but does not stay in one place.
    if (box == null || seenAt(box).size() < Math.min(2, pictures)) {
      return new Failure(Cause.NO_MINIMAP, "no square that could be a minimap was seen");
    }
    String what = (givenBox == null ? "what looks like a minimap at " : "the box ") + box.text();
    return seenAt(box).stream().allMatch(Suspect::blank)
        ? new Failure(Cause.BLANK_MINIMAP, what + " has no detail to match")
        : new Failure(
            Cause.OTHER_MAP,
            what + " matches no place of the map image, at any span from 2% to 25% of its width");
  }

  private Failure failureDespite(Sighting sighting) {
    double spanPx = sighting.match().spanPx();
    if (!isAllowed(sighting.box())) {
      return new Failure(
          Cause.OTHER_BOX, "the minimap is not in the given box, but at " + sighting.box().text());
    }
    if (locator.isSpanGiven() && !isSameSpan(locator.likeliestSpan().px(), spanPx)) {
      return new Failure(
          Cause.OTHER_SPAN,
          "the minimap spans about %s px of the map image, not the %s that were given"
              .formatted(Math.round(spanPx), Math.round(locator.likeliestSpan().px())));
    }
    return new Failure(Cause.FEW_POSITIONS, "the minimap matched the map image only faintly");
  }
}
