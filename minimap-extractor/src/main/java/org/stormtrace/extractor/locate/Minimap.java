package org.stormtrace.extractor.locate;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** What a box of a frame shows, as templates of any size. */
final class Minimap {
  /** Far more than any template needs. A bare minimap may have a hundred megapixels. */
  private static final int MAX_SIDE_PX = 1024;

  private static final int MEDIAN_SIDE_PX = 21;
  private static final double MIN_TINT_STEP = 50;

  /** Whether it is matched by brightness, since either it or the map has no colour. */
  final boolean grey;

  final Box box;
  final boolean hasWhiteMarker;

  /** Whether it has a marker of any colour. One that is like the ground around it is missed. */
  final boolean hasMarker;

  private final GreyImage plane;
  private final Map<Resolution, GreyImage> fine = new HashMap<>();

  private record Resolution(int sidePx, int detailPx) {}

  Minimap(ScreenImage frame, Box box, boolean greyMap) {
    this.box = box;
    int side = Math.min(box.size(), MAX_SIDE_PX);
    ColourImage pixels =
        ColourImage.resized(frame, box.x(), box.y(), box.size(), box.size(), side, side);
    grey = greyMap || pixels.isGrey();
    hasWhiteMarker = Marker.isWhiteAtCentre(pixels);
    hasMarker = hasWhiteMarker || Marker.standsOutAtCentre(pixels);
    plane = GreyImage.of(pixels, grey);
  }

  private Minimap(Minimap whole, GreyImage plane) {
    box = whole.box;
    grey = whole.grey;
    hasWhiteMarker = whole.hasWhiteMarker;
    hasMarker = whole.hasMarker;
    this.plane = plane;
  }

  /**
   * The storm's edge is a step so much stronger than the map's own detail that it hides all near
   * it. A wide median follows such a step exactly, so taking it away leaves the detail. Empty if
   * there is no such step.
   */
  Optional<Minimap> withoutTintEdge() {
    GreyImage small = plane.resized(MapSearch.SPAN, MapSearch.SPAN);
    GreyImage ground = small.median(MEDIAN_SIDE_PX);
    return ground.range() < MIN_TINT_STEP
        ? Optional.empty()
        : Optional.of(new Minimap(this, small.minus(ground)));
  }

  /** Whether it is as plain as a sky or a black screen. */
  boolean isBlank() {
    return coarse(MapSearch.SPAN).meanSquare() < CoarseMap.MIN_ENERGY;
  }

  /** The template for the coarse map, if the minimap spans {@code span} pixels of the fine one. */
  GreyImage coarse(int span) {
    int size = Math.round((float) span / MapSearch.COARSENESS);
    return withoutMarker(plane.resized(size, size).detail(CoarseMap.SIGMA_PX));
  }

  /**
   * The template for the fine map. If that was enlarged from the map image, the template is blurred
   * alike, since detail that the map lacks would only lower the correlation.
   *
   * @param stepPx pixels of the map image in a fine one
   */
  GreyImage fine(int span, double stepPx) {
    return fine.computeIfAbsent(
        new Resolution(span, (int) Math.round(span * Math.min(1, stepPx))), this::fine);
  }

  private GreyImage fine(Resolution resolution) {
    GreyImage seen = plane.resized(resolution.detailPx(), resolution.detailPx());
    return withoutMarker(
        seen.resized(resolution.sidePx(), resolution.sidePx()).detail(FineMap.SIGMA_PX));
  }

  private static GreyImage withoutMarker(GreyImage template) {
    return template.withoutCentre((int) Math.round(template.width * 0.45));
  }
}
