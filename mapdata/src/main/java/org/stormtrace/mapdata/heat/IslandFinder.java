package org.stormtrace.mapdata.heat;

import java.nio.file.Path;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.picture.MapImage;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Finds the island's outline.
 *
 * <p>With a mask, the island is the mask's outline, simplified to within 0.1% of the map's width.
 * Without a mask, gaps between the players' tracks are closed, all that the tracks enclose is
 * filled, and a shore of 0.5% of the map's width is added. Islets and lakes smaller than 0.1% of
 * the map's area are ignored.
 */
final class IslandFinder {
  /** The outline is accurate to this share of the map's width. */
  private static final double TOLERANCE_SHARE = 0.001;

  /** Without a mask, land reaches this share of the map's width beyond the outermost tracks. */
  private static final double SHORE_SHARE = 0.005;

  /** Finer grids are grown as rasters, which is accurate enough and takes far less memory. */
  private static final int FINE_CELLS_PER_SIDE = 500;

  private IslandFinder() {}

  /**
   * The light pixels of a mask, as far as they are on a map of {@code widthM}.
   *
   * @param originM where the mask's top-left corner lies on the map, in x and in y
   */
  static Area fromMask(Path file, MapImage mask, double originM, double maskWidthM, double widthM) {
    RasterShape light =
        RasterShape.of(Math.max(mask.width(), mask.height()), (x, y) -> isLand(mask, x, y));
    Geometry land = Outlines.trace(file.toString(), light, originM, maskWidthM / mask.width());
    return finish(land, widthM)
        .orElseThrow(
            () ->
                new BadInputException(
                    ("%s: shows no island; land must be white, on black or transparent sea,"
                            + " and cover at least %s of the map")
                        .formatted(file, Numbers.percent(GeoJson.MIN_ISLAND_SHARE))));
  }

  static boolean isLand(MapImage mask, int x, int y) {
    return mask.has(x, y) && mask.grey(x, y) >= 128;
  }

  /** The visited cells, with the gaps between them closed and all that they enclose filled. */
  static Area fromTracks(double[] seconds, HeatmapSettings settings) {
    int side = settings.cellsPerSide();
    double cellM = settings.cellM();
    double reachCells = Math.min(side, settings.landGapM() / 2 / cellM);
    int margin = (int) reachCells;
    double growM = SHORE_SHARE * settings.widthM() - margin * cellM;
    RasterShape near =
        RasterShape.of(side, (x, y) -> seconds[y * side + x] > 0).padded(margin).grown(reachCells);
    Geometry land;
    if (side > FINE_CELLS_PER_SIDE || Outlines.isTangled(near)) {
      // The rim lets the sea eat into land that reaches the raster's edge.
      RasterShape shaped = near.filled().padded(1).grown(growM / cellM);
      land = Outlines.trace("tracks", shaped, -(margin + 1) * cellM, cellM);
    } else {
      Geometry outline = Outlines.trace("tracks", near, -margin * cellM, cellM);
      Geometry filled = Outlines.withoutSpecks(outline, 0, Double.POSITIVE_INFINITY);
      land = Outlines.simplified(filled, cellM / 2).buffer(growM);
    }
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
