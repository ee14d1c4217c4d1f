package org.stormtrace.mapdata.heat;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.picture.MapImage;

/** Finds the island's outline. */
final class IslandFinder {
  /** The outline is true to this share of the map's width. */
  private static final double TOLERANCE_SHARE = 0.001;

  /** Without a mask, land reaches this share of the map's width beyond the outermost tracks. */
  private static final double SHORE_SHARE = 0.005;

  private IslandFinder() {}

  /**
   * The light pixels of a mask, as far as they are on a map of {@code widthM}.
   *
   * @param originM where the mask's top-left corner lies on the map, in x and in y
   */
  static Area fromMask(Path file, MapImage mask, double originM, double maskWidthM, double widthM) {
    Geometry land =
        Outlines.trace(
            file.toString(),
            Math.max(mask.width(), mask.height()),
            originM,
            maskWidthM / mask.width(),
            (x, y) -> mask.has(x, y) && mask.grey(x, y) >= 128);
    return finish(land, widthM)
        .orElseThrow(
            () ->
                new BadInputException(
                    file
                        + ": shows no island; land must be white, on black or transparent sea, and"
                        + " cover at least "
                        + Numbers.text(GeoJson.MIN_ISLAND_SHARE * 100)
                        + "% of the map"));
  }

  /** The visited cells, with the gaps between them closed and all that they enclose filled. */
  static Area fromTracks(double[] seconds, HeatmapSettings settings) {
    int side = settings.cellsPerSide();
    double reachM = settings.landGapM() / 2;
    // Dilating on the raster is far quicker than buffering a tangle of tracks.
    double reachCells = Math.min(side, reachM / settings.cellM());
    int margin = (int) reachCells;
    int padded = side + 2 * margin;
    BitSet near = new BitSet();
    for (int cell = 0; cell < seconds.length; cell++) {
      for (int dy = -margin; dy <= margin && seconds[cell] > 0; dy++) {
        int dx = (int) Math.sqrt(reachCells * reachCells - dy * dy);
        int centre = (cell / side + margin + dy) * padded + cell % side + margin;
        near.set(centre - dx, centre + dx + 1);
      }
    }
    Geometry dilated =
        Outlines.trace(
            "tracks",
            padded,
            -margin * settings.cellM(),
            settings.cellM(),
            (x, y) -> near.get(y * padded + x));
    Geometry filled =
        Outlines.simplified(
            Outlines.withoutSpecks(dilated, 0, Double.POSITIVE_INFINITY), settings.cellM() / 2);
    Geometry land = filled.buffer(SHORE_SHARE * settings.widthM() - margin * settings.cellM());
    return finish(land, settings.widthM())
        .orElseThrow(
            () ->
                new Refusal(
                    "the rounds cover too little ground to outline an island",
                    "give more rounds, or a %s",
                    Choice.MASK));
  }

  private static Optional<Area> finish(Geometry land, double widthM) {
    double speckM2 = GeoJson.MIN_ISLAND_SHARE * widthM * widthM;
    Geometry simple =
        Outlines.simplified(
            Outlines.withoutSpecks(land, speckM2, speckM2), TOLERANCE_SHARE * widthM);
    Geometry island =
        Outlines.withoutSpecks(Outlines.intersection(simple, Outlines.square(widthM)), speckM2, 0);
    return island.isEmpty() ? Optional.empty() : Optional.of(new Area(island));
  }
}
