package org.stormtrace.mapdata;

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
import org.locationtech.jts.geom.util.PolygonExtracter;

/**
 * A part of the map, in metres, indexed for quick tests. Never empty; safe to share among threads.
 */
public final class Area {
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
  }

  /** Whether a point is inside; the edge is not. */
  public boolean contains(double xM, double yM) {
    return locator.locate(new Coordinate(xM, yM)) == Location.INTERIOR;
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
