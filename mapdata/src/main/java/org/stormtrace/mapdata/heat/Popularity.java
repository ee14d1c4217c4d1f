package org.stormtrace.mapdata.heat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Turns seconds in each cell into a heat grid and points of interest.
 *
 * <p>The seconds are first blurred by a Gaussian. The hottest share of the visited island, 1% by
 * default, gets a popularity of 1. Every other cell gets its count divided by the lowest count
 * within that share.
 *
 * <p>The points of interest start as the hottest 8% of the island by default. Erosion removes
 * specks and thin paths. What remains is dilated and cut off at the coast, and each piece is one
 * point of interest. These steps follow Moll et al. (2018), who give no values for them.
 */
final class Popularity {
  private static final double STEPS = 1000;
  private static final double BLUR_REACH_DEVIATIONS = 3;

  /** Hot areas are traced on a raster this fine, so that they do not follow the cells' edges. */
  private static final int TRACED_PER_SIDE = 1000;

  private final HeatmapSettings settings;
  private final Area island;
  private final int side;
  private final double[] blurred;
  private final BitSet land = new BitSet();

  Popularity(double[] seconds, Area island, HeatmapSettings settings) {
    this.settings = settings;
    this.island = island;
    side = settings.cellsPerSide();
    double[] weights = gaussian(settings.smoothingM() / settings.cellM());
    blurred = blurAndTranspose(blurAndTranspose(seconds, weights), weights);
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        int cell = row * side + column;
        // A visited cell of the coast is land even if its centre is in the sea.
        land.set(
            cell,
            seconds[cell] > 0
                || island.contains(
                    (column + 0.5) * settings.cellM(), (row + 0.5) * settings.cellM()));
      }
    }
  }

  /** Linear in time spent, up to 1, which the hottest cells share; 0 at sea. */
  HeatGrid heat() {
    double full =
        Quantile.leastOfTop(landValues().filter(value -> value > 0), settings.fullHeatShare());
    double[] popularity = new double[blurred.length];
    for (int cell : land.stream().toArray()) {
      popularity[cell] = Math.rint(Math.min(1, blurred[cell] / full) * STEPS) / STEPS;
    }
    return new HeatGrid(settings.widthM(), side, popularity);
  }

  /** Threshold, erode, dilate; largest first. */
  List<PointOfInterest> places() {
    if (settings.poiShare() == 0) {
      return List.of();
    }
    double threshold =
        Math.max(Double.MIN_VALUE, Quantile.leastOfTop(landValues(), settings.poiShare()));
    double cellsPerStep = (double) side / TRACED_PER_SIDE;
    RasterShape hot =
        RasterShape.of(
            TRACED_PER_SIDE,
            (x, y) -> between((x + 0.5) * cellsPerStep, (y + 0.5) * cellsPerStep) >= threshold);
    double toleranceM = settings.widthM() / TRACED_PER_SIDE;
    Geometry opened = opened(hot, toleranceM);
    List<PointOfInterest> places = new ArrayList<>();
    for (Polygon part :
        Outlines.parts(
            Outlines.intersection(Outlines.simplified(opened, toleranceM), island.shape()))) {
      Area area = new Area(part.norm());
      Coordinate middle = Outlines.middle(part);
      // The coast may cut off a sliver too thin to hold a point.
      if (area.contains(middle.x, middle.y) && island.contains(middle.x, middle.y)) {
        places.add(new PointOfInterest(middle.x, middle.y, area));
      }
    }
    places.sort(
        Comparator.comparingDouble((PointOfInterest place) -> -place.area().areaM2())
            .thenComparingDouble(PointOfInterest::xM)
            .thenComparingDouble(PointOfInterest::yM));
    return places;
  }

  private Geometry opened(RasterShape hot, double stepM) {
    if (Outlines.isTangled(hot)) {
      RasterShape shaped = hot.grown(-settings.erodeM() / stepM).grown(settings.dilateM() / stepM);
      if (Outlines.isTangled(shaped)) {
        throw new Refusal(
            "the hot areas are too speckled to outline", "raise %s", Choice.SMOOTHING);
      }
      return Outlines.trace("hot areas", shaped, 0, stepM);
    }
    return Outlines.simplified(Outlines.trace("hot areas", hot, 0, stepM), stepM)
        .buffer(-settings.erodeM())
        .buffer(settings.dilateM());
  }

  private DoubleStream landValues() {
    return land.stream().mapToDouble(cell -> blurred[cell]);
  }

  /** Interpolates between the centres of cells; a place is given in cells from the map's corner. */
  private double between(double x, double y) {
    int column = (int) Math.floor(x - 0.5);
    int row = (int) Math.floor(y - 0.5);
    double east = x - 0.5 - column;
    double south = y - 0.5 - row;
    return (1 - south) * ((1 - east) * cell(column, row) + east * cell(column + 1, row))
        + south * ((1 - east) * cell(column, row + 1) + east * cell(column + 1, row + 1));
  }

  private double cell(int column, int row) {
    return blurred[
        Math.max(0, Math.min(side - 1, row)) * side + Math.max(0, Math.min(side - 1, column))];
  }

  /** Weights by distance in cells. They need not sum to 1, since heat is relative. */
  private double[] gaussian(double deviationCells) {
    double[] weights = new double[1 + (int) Math.min(side, BLUR_REACH_DEVIATIONS * deviationCells)];
    weights[0] = 1;
    for (int i = 1; i < weights.length; i++) {
      weights[i] = StrictMath.exp(-0.5 * (i / deviationCells) * (i / deviationCells));
    }
    return weights;
  }

  private double[] blurAndTranspose(double[] values, double[] weights) {
    double[] result = new double[values.length];
    int reach = weights.length - 1;
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        double sum = 0;
        for (int other = Math.max(0, column - reach);
            other <= Math.min(side - 1, column + reach);
            other++) {
          sum += weights[Math.abs(other - column)] * values[row * side + other];
        }
        result[column * side + row] = sum;
      }
    }
    return result;
  }
}
