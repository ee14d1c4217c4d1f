package org.stormtrace.mapdata;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;

/**
 * A part of the map, in metres, indexed for quick tests. Never empty; safe to share among threads.
 */
public final class Area {
  private static final int CELLS = 64;
  private static final byte UNKNOWN = 0;
  private static final byte INSIDE = 1;
  private static final byte OUTSIDE = 2;
  private static final byte ON_EDGE = 3;

  // A cell that the outline misses is all inside or all outside, so its first answer is kept.
  // Threads that race for a cell write the same value.
  private final byte[] cells = new byte[CELLS * CELLS];
  private final Geometry shape;
  private final Envelope bounds;
  private final IndexedPointInAreaLocator locator;
  private final PreparedGeometry prepared;

  /** Takes a valid polygon or multipolygon, which the caller must not change afterwards. */
  public Area(Geometry shape) {
    if (!(shape.getArea() > 0)) {
      throw new IllegalArgumentException("an area cannot be empty");
    }
    this.shape = shape;
    this.bounds = shape.getEnvelopeInternal();
    this.locator = new IndexedPointInAreaLocator(shape);
    this.prepared = PreparedGeometryFactory.prepare(shape);
    for (Object ring : LinearComponentExtracter.getLines(shape)) {
      Coordinate[] corners = ((Geometry) ring).getCoordinates();
      for (int i = 1; i < corners.length; i++) {
        markEdge(new Envelope(corners[i - 1], corners[i]));
      }
    }
  }

  private void markEdge(Envelope box) {
    for (int row = row(box.getMinY()); row <= row(box.getMaxY()); row++) {
      Arrays.fill(
          cells,
          row * CELLS + column(box.getMinX()),
          row * CELLS + column(box.getMaxX()) + 1,
          ON_EDGE);
    }
  }

  private int column(double xM) {
    return Math.min(CELLS - 1, (int) ((xM - bounds.getMinX()) / bounds.getWidth() * CELLS));
  }

  private int row(double yM) {
    return Math.min(CELLS - 1, (int) ((yM - bounds.getMinY()) / bounds.getHeight() * CELLS));
  }

  /** Whether a point is inside; the edge is not. */
  public boolean contains(double xM, double yM) {
    if (!bounds.contains(xM, yM)) {
      return false;
    }
    int cell = row(yM) * CELLS + column(xM);
    byte known = cells[cell];
    if (known == INSIDE || known == OUTSIDE) {
      return known == INSIDE;
    }
    boolean inside = locator.locate(new Coordinate(xM, yM)) == Location.INTERIOR;
    if (known == UNKNOWN) {
      cells[cell] = inside ? INSIDE : OUTSIDE;
    }
    return inside;
  }

  /** Whether a straight walk stays inside all the way. */
  public boolean containsLine(double fromXM, double fromYM, double toXM, double toYM) {
    Coordinate[] ends = {new Coordinate(fromXM, fromYM), new Coordinate(toXM, toYM)};
    return prepared.containsProperly(shape.getFactory().createLineString(ends));
  }

  /** A point well inside, near the middle. */
  public Coordinate interiorPoint() {
    Point point = shape.getInteriorPoint();
    return point.getCoordinate();
  }

  /** The part inside a box; empty if that has no area. */
  public Optional<Area> clip(Envelope box) {
    Geometry part = shape.intersection(shape.getFactory().toGeometry(box));
    List<?> polygons = PolygonExtracter.getPolygons(part);
    return part.getArea() > 0
        ? Optional.of(new Area(shape.getFactory().buildGeometry(polygons)))
        : Optional.empty();
  }

  public Envelope bounds() {
    return bounds.copy();
  }

  public double areaM2() {
    return shape.getArea();
  }

  /** A copy of the outline. */
  public Geometry shape() {
    return shape.copy();
  }
}
