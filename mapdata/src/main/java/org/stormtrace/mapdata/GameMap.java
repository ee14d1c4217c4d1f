package org.stormtrace.mapdata;

import java.util.List;

/**
 * A square map, in metres from its north-west corner, x east and y south. The island lies within
 * the square. There may be no points of interest.
 */
public record GameMap(
    double widthM, Area island, HeatGrid heat, List<PointOfInterest> pointsOfInterest) {
  /** The game's map is a grid of this many squares each way. */
  public static final int SQUARES_PER_SIDE = 10;

  public GameMap {
    pointsOfInterest = List.copyOf(pointsOfInterest);
  }
}
