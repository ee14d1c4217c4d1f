package org.stormtrace.report;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.GameMap;

/**
 * A map as the page draws it.
 *
 * @param island rings, each as x, y, x, y and so on; so too {@code places}
 * @param heat percent, by row and column
 */
record MapView(
    double widthM, List<List<Double>> island, List<List<Double>> places, List<long[]> heat) {
  private static final int MAX_CELLS_PER_SIDE = 400;

  static MapView of(GameMap map) {
    int cells = Math.min(MAX_CELLS_PER_SIDE, map.heat().cellsPerSide());
    double[] centresM =
        IntStream.range(0, cells)
            .mapToDouble(cell -> (cell + 0.5) * map.widthM() / cells)
            .toArray();
    return new MapView(
        map.widthM(),
        rings(map.island().shape()).toList(),
        map.pointsOfInterest().stream().flatMap(place -> rings(place.area().shape())).toList(),
        DoubleStream.of(centresM)
            .mapToObj(
                yM ->
                    DoubleStream.of(centresM)
                        .mapToLong(xM -> Math.round(100 * map.heat().at(xM, yM)))
                        .toArray())
            .toList());
  }

  private static Stream<List<Double>> rings(Geometry shape) {
    List<?> lines = LinearComponentExtracter.getLines(shape);
    return lines.stream()
        .map(
            line ->
                Stream.of(((LineString) line).getCoordinates())
                    .flatMap(
                        point -> Stream.of(Numbers.round(point.x, 1), Numbers.round(point.y, 1)))
                    .toList());
  }
}
