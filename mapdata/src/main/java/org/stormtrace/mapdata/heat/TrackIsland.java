package org.stormtrace.mapdata.heat;

import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * The island of a map without a mask. It is the outline of the tracks, unless no match could be
 * played on that; then it is their convex hull.
 *
 * @param lostShare the share of the heat that lies on islets too small to keep
 */
record TrackIsland(Area area, boolean isHull, double lostShare) {
  /** The usual storm's first eye has its centre at least this share of the width from the edges. */
  private static final double EDGE_SHARE = 0.2275;

  private static final double SHORE_SHARE = 0.01;

  /** A circle of this radius, as a share of the width, is more than the least island. */
  private static final double MIDDLE_SHARE = 0.02;

  /** Less time on the ground than this is no round. */
  private static final double MIN_S = 10;

  static final double MAX_LOST_SHARE = 0.05;

  /** An outline with less of its hull's area than this is a few paths, and not a coast. */
  private static final double MIN_HULL_SHARE = 0.5;

  /**
   * With {@code keepAll}, the hull also replaces an outline that would lose much of the heat, or
   * that leaves out most of the ground between the tracks.
   */
  static TrackIsland of(double[] seconds, HeatmapSettings settings, boolean keepAll) {
    double totalS = DoubleStream.of(seconds).sum();
    try {
      Area outline = IslandFinder.fromTracks(seconds, settings);
      double lostShare =
          visited(seconds)
                  .filter(
                      cell -> !outline.contains(centre(cell, settings).x, centre(cell, settings).y))
                  .mapToDouble(cell -> seconds[cell])
                  .sum()
              / totalS;
      boolean isPatchy =
          lostShare > MAX_LOST_SHARE
              || outline.areaM2() < MIN_HULL_SHARE * outline.shape().convexHull().getArea();
      if (holdsAnEye(outline, settings.widthM()) && !(keepAll && isPatchy)) {
        return new TrackIsland(outline, false, lostShare);
      }
    } catch (Refusal tooLittleGround) {
      if (!isEnough(seconds)) {
        throw tooLittleGround;
      }
    }
    return new TrackIsland(hull(seconds, settings), true, 0);
  }

  static boolean isEnough(double[] seconds) {
    return DoubleStream.of(seconds).sum() >= MIN_S;
  }

  private static Area hull(double[] seconds, HeatmapSettings settings) {
    double widthM = settings.widthM();
    Coordinate[] centres =
        visited(seconds).mapToObj(cell -> centre(cell, settings)).toArray(Coordinate[]::new);
    Geometry hull = new GeometryFactory().createMultiPointFromCoords(centres).convexHull();
    Geometry land = hull.buffer(SHORE_SHARE * widthM + settings.cellM(), 2);
    Geometry middle = Outlines.circle(widthM / 2, widthM / 2, MIDDLE_SHARE * widthM);
    return Optional.of(onMap(land, widthM))
        .filter(area -> area.areaM2() > GeoJson.MIN_ISLAND_SHARE * widthM * widthM)
        .filter(area -> holdsAnEye(area, widthM))
        .orElseGet(() -> onMap(land.union(middle).convexHull(), widthM));
  }

  private static Area onMap(Geometry land, double widthM) {
    return new Area(Outlines.intersection(land, Outlines.square(widthM)));
  }

  static boolean holdsAnEye(Area island, double widthM) {
    double edgeM = EDGE_SHARE * widthM;
    double farM = widthM - edgeM;
    return island.clip(new Envelope(edgeM, farM, edgeM, farM)).isPresent();
  }

  private static IntStream visited(double[] seconds) {
    return IntStream.range(0, seconds.length).filter(cell -> seconds[cell] > 0);
  }

  private static Coordinate centre(int cell, HeatmapSettings settings) {
    int row = cell / settings.cellsPerSide();
    int column = cell % settings.cellsPerSide();
    return new Coordinate((column + 0.5) * settings.cellM(), (row + 0.5) * settings.cellM());
  }
}
