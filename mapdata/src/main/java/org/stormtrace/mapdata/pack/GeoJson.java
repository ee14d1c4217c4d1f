package org.stormtrace.mapdata.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.PointOfInterest;

/** A pack's outlines as GeoJSON in map metres, with errors that name line and key. */
public final class GeoJson {
  /** The least share of the map that an island covers. */
  public static final double MIN_ISLAND_SHARE = 0.001;

  public static final int MAX_PLACES = 1000;
  public static final int MAX_CORNERS = 20_000;

  private final GeometryFactory factory = new GeometryFactory();
  private final double widthM;
  private final boolean checkShapes;
  private int corners;

  /** A reader for one pack. */
  public GeoJson(double widthM, boolean checkShapes) {
    this.widthM = widthM;
    this.checkShapes = checkShapes;
  }

  public static String islandText(Area island) {
    return collection(List.of(feature(Map.of(), island)));
  }

  /** {@code names} has one for each place, or none. */
  public static String placesText(List<PointOfInterest> places, List<String> names) {
    List<String> features = new ArrayList<>();
    for (PointOfInterest place : places) {
      Map<String, Object> properties = new TreeMap<>(Map.of("x_m", place.xM(), "y_m", place.yM()));
      if (!names.isEmpty()) {
        properties.put("name", names.get(features.size()));
      }
      features.add(feature(properties, place.area()));
    }
    return collection(features);
  }

  /** The union of the file's polygons. */
  public Area island(Node root) {
    List<Geometry> parts = features(root).stream().map(this::shape).toList();
    if (parts.isEmpty()) {
      throw root.error("the map has no island: give at least one Polygon");
    }
    Geometry island = parts.size() == 1 ? parts.get(0) : OverlayNGRobust.union(parts);
    if (island.getArea() < MIN_ISLAND_SHARE * widthM * widthM) {
      throw root.error(
          "the island covers %s square metres, less than %s of the map; coordinates are in metres"
              .formatted(Numbers.fixed(island.getArea(), 1), Numbers.percent(MIN_ISLAND_SHARE)));
    }
    return new Area(island);
  }

  public List<PointOfInterest> places(Node root, Area island) {
    List<Node> features = features(root);
    if (features.size() > MAX_PLACES) {
      throw root.error("more than the limit of " + MAX_PLACES + " points of interest");
    }
    List<PointOfInterest> places = new ArrayList<>();
    for (Node feature : features) {
      Area area = new Area(shape(feature));
      Node properties = feature.find("properties").orElse(feature);
      Coordinate point =
          isGiven(properties, "x_m") || isGiven(properties, "y_m")
              ? new Coordinate(number(properties.get("x_m")), number(properties.get("y_m")))
              : pointOnIsland(feature, area, island);
      if (checkShapes && !island.contains(point.x, point.y)) {
        throw properties.error("the point " + text(point) + " is not on the island");
      }
      if (checkShapes && !area.contains(point.x, point.y)) {
        throw properties.error(
            "the point "
                + text(point)
                + " is not inside its outline; move it, or remove x_m and y_m");
      }
      places.add(new PointOfInterest(point.x, point.y, area));
    }
    return places;
  }

  public static double number(Node node) {
    try {
      double value = Double.parseDouble(node.text());
      if (Double.isFinite(value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw node.error(Names.quote(node.text()) + " is not a number");
    }
    throw node.error(Names.quote(node.text()) + " is not a finite number");
  }

  /** The outer ring, then the holes. */
  static List<LineString> rings(Polygon polygon) {
    List<LineString> rings = new ArrayList<>(List.of(polygon.getExteriorRing()));
    for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
      rings.add(polygon.getInteriorRingN(hole));
    }
    return rings;
  }

  private static boolean isGiven(Node properties, String key) {
    return properties.find(key).isPresent() && !properties.get(key).isNull();
  }

  private Coordinate pointOnIsland(Node feature, Area area, Area island) {
    Geometry shared = OverlayNGRobust.overlay(area.shape(), island.shape(), OverlayNG.INTERSECTION);
    if (shared.getArea() == 0) {
      throw feature.error("this point of interest is not on the island");
    }
    return factory
        .buildGeometry(PolygonExtracter.getPolygons(shared))
        .getInteriorPoint()
        .getCoordinate();
  }

  private static List<Node> features(Node root) {
    if (root.isNull()) {
      throw root.error("the file is empty, where GeoJSON is needed");
    }
    return isType(root, "FeatureCollection") ? root.get("features").items() : List.of(root);
  }

  private static boolean isType(Node node, String type) {
    return node.get("type").text().strip().equalsIgnoreCase(type);
  }

  private Geometry shape(Node feature) {
    Node geometry = isType(feature, "Feature") ? feature.get("geometry") : feature;
    boolean several = isType(geometry, "MultiPolygon");
    if (!several && !isType(geometry, "Polygon")) {
      Node type = geometry.get("type");
      throw type.error("expected Polygon or MultiPolygon, found " + Names.quote(type.text()));
    }
    Node coordinates = geometry.get("coordinates");
    List<Polygon> polygons = new ArrayList<>();
    for (Node polygon : several ? coordinates.items() : List.of(coordinates)) {
      LinearRing[] rings = polygon.items().stream().map(this::ring).toArray(LinearRing[]::new);
      if (rings.length > 0) {
        polygons.add(factory.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length)));
      }
    }
    Geometry shape = factory.buildGeometry(polygons);
    if (checkShapes) {
      TopologyValidationError fault = new IsValidOp(shape).getValidationError();
      if (fault != null) {
        throw coordinates.error(
            "not a valid outline: %s at %s"
                .formatted(
                    fault.getMessage().toLowerCase(Locale.ROOT), text(fault.getCoordinate())));
      }
    }
    if (!(shape.getArea() > 0)) {
      throw coordinates.error("the outline is empty");
    }
    return shape;
  }

  private LinearRing ring(Node ring) {
    List<Coordinate> points = new ArrayList<>();
    for (Node position : ring.items()) {
      if (++corners > MAX_CORNERS) {
        throw position.error(
            "the pack's outlines have more than the limit of "
                + MAX_CORNERS
                + " corners; simplify them");
      }
      List<Node> axes = position.items();
      if (axes.size() < 2 || axes.size() > 3) {
        throw position.error("expected [x, y]");
      }
      Coordinate point = new Coordinate(number(axes.get(0)), number(axes.get(1)));
      if (Math.min(point.x, point.y) < 0 || Math.max(point.x, point.y) > widthM) {
        throw position.error(
            "%s is outside the map, which runs from 0 to %s m"
                .formatted(text(point), Numbers.text(widthM)));
      }
      points.add(point);
    }
    if (!points.isEmpty() && !points.get(0).equals2D(points.get(points.size() - 1))) {
      points.add(points.get(0).copy());
    }
    if (points.size() < 4) {
      throw ring.error("an outline needs at least 3 corners");
    }
    return factory.createLinearRing(points.toArray(new Coordinate[0]));
  }

  private static String text(Coordinate point) {
    return "(" + Numbers.text(point.x) + ", " + Numbers.text(point.y) + ")";
  }

  private static String collection(List<String> features) {
    return "{\"type\":\"FeatureCollection\",\"features\":[\n"
        + String.join(",\n", features)
        + "\n]}\n";
  }

  private static String feature(Map<String, Object> properties, Area area) {
    // JTS winds outer rings clockwise, and GeoJSON the other way.
    Geometry shape = area.shape().norm().reverse();
    List<Object> polygons = new ArrayList<>();
    for (int part = 0; part < shape.getNumGeometries(); part++) {
      Polygon polygon = (Polygon) shape.getGeometryN(part);
      polygons.add(rings(polygon).stream().map(GeoJson::positions).toList());
    }
    Shape geometry =
        polygons.size() == 1
            ? new Shape("Polygon", polygons.get(0))
            : new Shape("MultiPolygon", polygons);
    return Json.compact(new Feature("Feature", properties, geometry));
  }

  private static List<List<Double>> positions(LineString ring) {
    return Arrays.stream(ring.getCoordinates()).map(at -> List.of(at.x, at.y)).toList();
  }

  record Feature(String type, Map<String, Object> properties, Shape geometry) {}

  record Shape(String type, Object coordinates) {}
}
