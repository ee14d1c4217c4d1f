package org.stormtrace.world.terrain;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Terrain;

/** A map pack's map, without the geometry library's types, which plug-ins must not depend on. */
public final class MapTerrain implements Terrain {
  private final GameMap map;
  private final List<Place> places;

  private record Patch(
      double xM, double yM, Area area, double westM, double eastM, double northM, double southM)
      implements Place {
    static Place of(PointOfInterest point) {
      Envelope box = point.area().bounds();
      return new Patch(
          point.xM(),
          point.yM(),
          point.area(),
          box.getMinX(),
          box.getMaxX(),
          box.getMinY(),
          box.getMaxY());
    }

    @Override
    public boolean contains(double pointXM, double pointYM) {
      return area.contains(pointXM, pointYM);
    }
  }

  public MapTerrain(GameMap map) {
    this.map = map;
    this.places = map.pointsOfInterest().stream().map(Patch::of).toList();
  }

  @Override
  public double widthM() {
    return map.widthM();
  }

  @Override
  public boolean isLand(double xM, double yM) {
    return map.island().contains(xM, yM);
  }

  @Override
  public boolean isLandBetween(double fromXM, double fromYM, double toXM, double toYM) {
    return map.island().containsLine(fromXM, fromYM, toXM, toYM);
  }

  @Override
  public double popularity(double xM, double yM) {
    return map.heat().at(xM, yM);
  }

  @Override
  public List<Place> places() {
    return places;
  }
}
