package org.stormtrace.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.GameMap;

/**
 * A map as the page draws it.
 *
 * @param island rings, each as x, y, x, y and so on; {@code places} has the same form
 * @param heat percent, by row and column
 */
record MapView(
    double widthM, List<List<Double>> island, List<List<Double>> places, List<long[]> heat) {
  private static final int MAX_CELLS_PER_SIDE = 400;

  static MapView of(GameMap map) {
    int cells = Math.min(MAX_CELLS_PER_SIDE, map.heat().cellsPerSide());
    List<long[]> heat = new ArrayList<>();
    for (int row = 0; row < cells; row++) {
      double yM = (row + 0.5) * map.widthM() / cells;
      long[] percents = new long[cells];
      Arrays.setAll(
          percents, x -> Math.round(100 * map.heat().at((x + 0.5) * map.widthM() / cells, yM)));
      heat.add(percents);
    }
    List<List<Double>> places = new ArrayList<>();
    map.pointsOfInterest().forEach(place -> places.addAll(rings(place.area().shape())));
    return new MapView(map.widthM(), rings(map.island().shape()), places, heat);
  }

  private static List<List<Double>> rings(Geometry shape) {
    List<List<Double>> rings = new ArrayList<>();
    for (Object line : LinearComponentExtracter.getLines(shape)) {
      Stream<Coordinate> points = Stream.of(((LineString) line).getCoordinates());
      rings.add(points.flatMap(p -> Stream.of(p.x, p.y)).map(m -> Numbers.round(m, 1)).toList());
    }
    return rings;
  }
}
