package org.stormtrace.mapdata.heat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.stormtrace.base.BadInputException;

/**
 * Polygons from rasters. Corners are rounded to 0.1 m, which hides the last bits in which machines'
 * sines differ.
 */
final class Outlines {
  private static final GeometryFactory FACTORY = new GeometryFactory();
  private static final PrecisionModel DECIMETRES = new PrecisionModel(10);
  private static final int MAX_RUNS = 40_000;
  private static final int TANGLED_RUNS = 10_000;
  private static final int LEAST_CELLS_PER_SIDE = 250;
  private static final double MIDDLE_TOLERANCE_M = 0.5;

  /** So few that a pack's most places stay within its most corners. */
  private static final int CIRCLE_CORNERS = 16;

  private Outlines() {}

  /** Whether cells have so many runs that their polygons are better not grown or shrunk. */
  static boolean isTangled(RasterShape cells) {
    return cells.runs() > TANGLED_RUNS;
  }

  /**
   * The cells of a raster whose top-left corner is at {@code originM} in x and y. A speckled one is
   * made coarser until it fits in memory, as far as the outline stays true.
   */
  static Geometry trace(String source, RasterShape cells, double originM, double cellM) {
    if (cells.runs() > MAX_RUNS) {
      if (cells.side < 2 * LEAST_CELLS_PER_SIDE) {
        throw new BadInputException(
            "%s: too speckled to outline: beyond the limit of %s runs of pixels"
                .formatted(source, MAX_RUNS));
      }
      return trace(source, cells.halved(), originM, 2 * cellM);
    }
    List<Geometry> runs = new ArrayList<>();
    cells.forEachRun(
        (row, from, to) ->
            runs.add(
                FACTORY.toGeometry(
                    new Envelope(
                        originM + from * cellM,
                        originM + to * cellM,
                        originM + row * cellM,
                        originM + (row + 1) * cellM))));
    return runs.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(runs);
  }

  static Geometry simplified(Geometry shape, double toleranceM) {
    Geometry rounded = GeometryPrecisionReducer.reduce(shape, DECIMETRES).norm();
    return GeometryPrecisionReducer.reduce(
        GeometryFixer.fix(TopologyPreservingSimplifier.simplify(rounded, toleranceM)), DECIMETRES);
  }

  static Geometry intersection(Geometry first, Geometry second) {
    return FACTORY.buildGeometry(
        parts(OverlayNG.overlay(first, second, OverlayNG.INTERSECTION, DECIMETRES)));
  }

  static Geometry circle(double xM, double yM, double radiusM) {
    Coordinate[] corners = new Coordinate[CIRCLE_CORNERS + 1];
    for (int i = 0; i < corners.length; i++) {
      double angle = 2 * Math.PI * (i % CIRCLE_CORNERS) / CIRCLE_CORNERS;
      corners[i] =
          new Coordinate(
              xM + radiusM * StrictMath.cos(angle), yM + radiusM * StrictMath.sin(angle));
    }
    return FACTORY.createPolygon(corners);
  }

  static Geometry square(double widthM) {
    double roundedDownM = Math.floor(widthM * DECIMETRES.getScale()) / DECIMETRES.getScale();
    return FACTORY.toGeometry(new Envelope(0, roundedDownM, 0, roundedDownM));
  }

  /**
   * Drops the parts smaller than {@code minPartM2}, and fills the holes smaller than {@code
   * minHoleM2}.
   */
  static Geometry withoutSpecks(Geometry shape, double minPartM2, double minHoleM2) {
    List<Geometry> kept = new ArrayList<>();
    for (Polygon part : parts(shape)) {
      Polygon filled =
          FACTORY.createPolygon(
              part.getExteriorRing(),
              IntStream.range(0, part.getNumInteriorRing())
                  .mapToObj(part::getInteriorRingN)
                  .filter(hole -> FACTORY.createPolygon(hole).getArea() >= minHoleM2)
                  .toArray(LinearRing[]::new));
      if (filled.getArea() >= minPartM2) {
        kept.add(filled);
      }
    }
    return kept.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(kept);
  }

  /** The point farthest from the edge. */
  static Coordinate middle(Polygon polygon) {
    Coordinate centre =
        MaximumInscribedCircle.getCenter(polygon, MIDDLE_TOLERANCE_M).getCoordinate();
    DECIMETRES.makePrecise(centre);
    return centre;
  }

  static List<Polygon> parts(Geometry shape) {
    List<?> polygons = PolygonExtracter.getPolygons(shape);
    return polygons.stream().map(Polygon.class::cast).filter(part -> !part.isEmpty()).toList();
  }
}
