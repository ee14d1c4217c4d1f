package org.stormtrace.mapdata.settings;

import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.pack.HeatTable;
import org.stormtrace.mapdata.pack.MapPack;

/** How rounds become a map pack. */
public record HeatmapSettings(
    @About("Side of the map image in whose pixels the traces are measured.") double imagePx,
    @About("Pixel, in x and in y, of the grid's top-left corner.") double gridOriginPx,
    @About("Side of one of the 10 x 10 grid squares.") double squarePx,
    @About("Width of the whole grid.") double widthM,
    @About("A faster step is flight or a jump.") double maxWalkMPerS,
    @About("Everything before the last flight within this time is flight too.") int landingByS,
    @About("Heat cells along each side of the map.") int cellsPerSide,
    @About("The most time that one round adds to one cell.") int maxStayS,
    @About("Standard deviation of the Gaussian blur.") double smoothingM,
    @About("Share of the visited island that has popularity 1.") double fullHeatShare,
    @About("Threshold: the hottest share of the island, from which points of interest are cut.")
        double poiShare,
    @About("How far hot areas are eroded; those less than twice as wide vanish.") double erodeM,
    @About("How far what is left is dilated.") double dilateM,
    @About("Without a mask: gaps between tracks up to this wide are land.") double landGapM) {

  /** Fits the 1500 px map of March 2018. */
  public static final HeatmapSettings DEFAULTS =
      new HeatmapSettings(1500, 37, 142.7, 2500, 9, 100, 250, 10, 20, 0.01, 0.08, 20, 25, 250);

  public HeatmapSettings {
    Check.range("image_px", imagePx, 10, 100_000);
    Check.range("grid_origin_px", gridOriginPx, 0, 100_000);
    Check.range("square_px", squarePx, 1, 10_000);
    Check.range("width_m", widthM, MapPack.MIN_WIDTH_M, MapPack.MAX_WIDTH_M);
    Check.range("max_walk_m_per_s", maxWalkMPerS, 0.1, 1000);
    Check.range("landing_by_s", landingByS, 0, 3600);
    Check.range("cells_per_side", cellsPerSide, 10, HeatTable.MAX_CELLS_PER_SIDE);
    Check.range("max_stay_s", maxStayS, 1, 86_400);
    Check.range("smoothing_m", smoothingM, 0, 1000);
    Check.range("full_heat_share", fullHeatShare, 0, 1);
    Check.range("poi_share", poiShare, 0, 1);
    Check.range("erode_m", erodeM, 0, 1000);
    Check.range("dilate_m", dilateM, 0, 1000);
    Check.range("land_gap_m", landGapM, 0, 10_000);
  }

  public double metresPerPx() {
    return widthM / (GameMap.SQUARES_PER_SIDE * squarePx);
  }

  /** A trace's x or y as metres on the map. */
  public double metres(double px) {
    return (px - gridOriginPx) * metresPerPx();
  }

  /** Metres on the map as a trace's x or y. */
  public double pixels(double metres) {
    return gridOriginPx + metres / metresPerPx();
  }

  public HeatmapSettings withScale(double image, double gridOrigin, double square, double width) {
    return new HeatmapSettings(
        image,
        gridOrigin,
        square,
        width,
        maxWalkMPerS,
        landingByS,
        cellsPerSide,
        maxStayS,
        smoothingM,
        fullHeatShare,
        poiShare,
        erodeM,
        dilateM,
        landGapM);
  }

  /** The side of one cell of the heat grid. */
  public double cellM() {
    return widthM / cellsPerSide;
  }
}
