package org.stormtrace.mapdata.pack;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.PointOfInterest;

/** Hashes all that a simulation takes from a map. */
public final class MapIdentity {
  private double[] numbers;
  private int count;

  private MapIdentity(int capacity) {
    numbers = new double[capacity];
  }

  /** The SHA-256 of the map's numbers as big-endian doubles, each list preceded by its length. */
  public static String of(GameMap map) {
    int side = map.heat().cellsPerSide();
    MapIdentity all = new MapIdentity(side * side + 4096);
    all.add(map.widthM());
    all.add(map.island());
    all.add(side);
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        all.add(map.heat().cell(column, row));
      }
    }
    all.add(map.pointsOfInterest().size());
    for (PointOfInterest place : map.pointsOfInterest()) {
      all.add(place.xM());
      all.add(place.yM());
      all.add(place.area());
    }
    ByteBuffer bytes = ByteBuffer.allocate(all.count * Double.BYTES);
    bytes.asDoubleBuffer().put(all.numbers, 0, all.count);
    return Sha256.of(bytes.array());
  }

  private void add(Area area) {
    Geometry shape = area.shape();
    add(shape.getNumGeometries());
    for (int part = 0; part < shape.getNumGeometries(); part++) {
      List<LineString> rings = GeoJson.rings((Polygon) shape.getGeometryN(part));
      add(rings.size());
      for (LineString ring : rings) {
        add(ring.getNumPoints());
        for (Coordinate corner : ring.getCoordinates()) {
          add(corner.x);
          add(corner.y);
        }
      }
    }
  }

  private void add(double number) {
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    numbers[count++] = number;
  }
}
