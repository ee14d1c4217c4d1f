package org.stormtrace.extractor.locate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;

/** What a box of a frame shows, as templates of any size. */
final class Minimap {
  /** Whether it is matched by brightness, since either it or the map has no colour. */
  final boolean grey;

  final boolean hasMarker;
  private final GreyImage plane;
  private final Map<Integer, GreyImage> fine = new HashMap<>();

  Minimap(Frame frame, Box box, boolean greyMap) {
    ColourImage pixels = ColourImage.of(frame, box);
    grey = greyMap || pixels.isGrey();
    hasMarker = Marker.isAtCentre(pixels);
    plane = GreyImage.of(pixels, grey);
  }

  /** The template for the coarse map, if the minimap spans {@code span} pixels of the fine one. */
  GreyImage coarse(int span) {
    int size = Math.round((float) span / MapSearch.COARSENESS);
    return withoutMarker(plane.resized(size, size).detail(MapSearch.COARSE_SIGMA_PX));
  }

  GreyImage fine(int span) {
    return fine.computeIfAbsent(
        span, size -> withoutMarker(plane.resized(size, size).detail(MapSearch.FINE_SIGMA_PX)));
  }

  private static GreyImage withoutMarker(GreyImage template) {
    int size = template.width;
    int from = (int) Math.round(size * 0.45);
    for (int y = from; y < size - from; y++) {
      Arrays.fill(template.values, y * size + from, (y + 1) * size - from, 0);
    }
    return template;
  }
}
