package org.stormtrace.mapdata.rounds;

import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * How wide the rounds' map is, how it lies in its image, and where those figures come from.
 *
 * @param settings those that were given, with the scale filled in
 * @param marginsAssumed whether nothing but a guess says where the grid lies in the traces' image
 */
public record Scale(HeatmapSettings settings, Width widthFrom, boolean marginsAssumed) {
  private static final HeatmapSettings OF_2018 = HeatmapSettings.DEFAULTS;
  private static final int SQUARES = GameMap.SQUARES_PER_SIDE;

  /** Where the width comes from. */
  public enum Width {
    GIVEN,
    /** The map pack that was given with the rounds. */
    MAP_PACK,
    /** The index beside the input: that of a folder of rounds, or of a bundle. */
    RECORDED,
    /** The rounds are on the image of 2018, or are among the published Fortnite Traces. */
    MAP_OF_2018,
    /** The telemetry names a known map. */
    MAP_NAME
  }

  /**
   * For traces on any image but the original file of 2018. With the width of 2018, the image is
   * taken as a resized copy that has the same margins. Any other map is taken to have no margins.
   * In this and the other factories, {@code given} holds the settled width.
   */
  static Scale ofImage(GivenSettings given, Width from, double sidePx) {
    HeatmapSettings values = given.values();
    boolean like2018 = values.widthM() == OF_2018.widthM();
    double imagePx = given.hasImage() || like2018 ? values.imagePx() : sidePx;
    if (!given.hasImage() && given.hasSquare()) {
      // The square may have been measured in the image itself, or scaled to that of 2018.
      double originPx = given.hasOrigin() || like2018 ? values.gridOriginPx() : 0;
      double spanPx = SQUARES * values.squarePx() + 2 * originPx;
      imagePx =
          Math.abs(spanPx - sidePx) < Math.abs(spanPx - OF_2018.imagePx())
              ? sidePx
              : OF_2018.imagePx();
    }
    return new Scale(
        like2018
            ? values.withScale(imagePx, values.gridOriginPx(), values.squarePx(), values.widthM())
            : filling(given, imagePx, values.widthM()),
        from,
        !(given.hasOrigin() && given.hasSquare()));
  }

  /** For traces of which only some are on another image: one scale must serve them all. */
  static Scale ofMixedImages(GivenSettings given, Width from) {
    return new Scale(given.values(), from, !(given.hasOrigin() && given.hasSquare()));
  }

  /**
   * For positions in metres. They get pixels of the size of 2018, for which the fit and the
   * measures are made, unless the settings describe an image.
   */
  static Scale ofPositions(GivenSettings given, Width from) {
    HeatmapSettings values = given.values();
    double widthM = values.widthM();
    double gridPx =
        given.hasSquare()
            ? SQUARES * values.squarePx()
            : Numbers.round(widthM / OF_2018.metresPerPx(), 0);
    double imagePx =
        given.hasImage()
            ? values.imagePx()
            : gridPx + 2 * (given.hasOrigin() ? values.gridOriginPx() : 0);
    return new Scale(filling(given, imagePx, widthM), from, false);
  }

  /** The grid fills the image, but for the margin that was given. */
  private static HeatmapSettings filling(GivenSettings given, double imagePx, double widthM) {
    HeatmapSettings values = given.values();
    double originPx = given.hasOrigin() ? values.gridOriginPx() : 0;
    double squarePx = given.hasSquare() ? values.squarePx() : (imagePx - 2 * originPx) / SQUARES;
    return values.withScale(imagePx, originPx, squarePx, widthM);
  }
}
