package org.stormtrace.mapdata.heat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.mapdata.pack.GeoJson;

/** A row of a user's table of places: a circle, and how popular the ground in it is. */
record NamedPlace(String name, double xM, double yM, double radiusM, double weight) {
  private static final int MIN_RADIUS_M = 1;
  private static final int MAX_NAME_LENGTH = 200;

  /** Reads a table whose every place has its centre on the island. */
  static List<NamedPlace> read(Path file, Area island, double widthM) {
    List<NamedPlace> places = new ArrayList<>();
    try (TableReader table = TableReader.open(file, "name", "x_m", "y_m", "radius_m", "weight")) {
      while (table.next()) {
        if (places.size() == GeoJson.MAX_PLACES) {
          throw table.error("more than the limit of " + GeoJson.MAX_PLACES + " places");
        }
        places.add(row(table, island, widthM));
      }
    }
    if (places.stream().noneMatch(place -> place.weight() > 0)) {
      throw new BadInputException(file + ": holds no place with a weight above 0");
    }
    return places;
  }

  private static NamedPlace row(TableReader table, Area island, double widthM) {
    NamedPlace place =
        new NamedPlace(
            table.text(table.column("name")),
            number(table, "x_m", 0, widthM),
            number(table, "y_m", 0, widthM),
            number(table, "radius_m", MIN_RADIUS_M, widthM),
            number(table, "weight", 0, 1e9));
    if (place.name().length() > MAX_NAME_LENGTH) {
      throw table.error(
          table.column("name"), "longer than the limit of " + MAX_NAME_LENGTH + " characters");
    }
    if (!island.contains(place.xM(), place.yM())
        || !new Area(place.outlineOn(island)).contains(place.xM(), place.yM())) {
      throw table.error(
          ("the centre of %s is not on land; x_m runs east and y_m south, in metres from the"
                  + " mask's top-left corner")
              .formatted(Names.quote(place.name())));
    }
    return place;
  }

  private static double number(TableReader table, String name, double min, double max) {
    int column = table.column(name);
    double value = table.number(column);
    Check.range(value, min, max, reason -> table.error(column, reason));
    return value;
  }

  boolean covers(double atXM, double atYM) {
    return (atXM - xM) * (atXM - xM) + (atYM - yM) * (atYM - yM) <= radiusM * radiusM;
  }

  /** The circle, cut off at the coast. */
  PointOfInterest on(Area island) {
    return new PointOfInterest(xM, yM, new Area(outlineOn(island)));
  }

  private Geometry outlineOn(Area island) {
    return Outlines.intersection(Outlines.circle(xM, yM, radiusM), island.shape()).norm();
  }
}
