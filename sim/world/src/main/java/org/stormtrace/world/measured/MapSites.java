package org.stormtrace.world.measured;

import java.util.List;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Spot;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.terrain.Spots;

/** Carries a model's landing sites over to the map in play, which may be another than its own. */
public final class MapSites {
  private MapSites() {}

  /** The fitted sites or, on another map, its points of interest. */
  public static List<Site> towns(MeasuredMovement model, GameMap map) {
    List<Site> fitted = fitted(model, map);
    return fitted.isEmpty() ? map.pointsOfInterest().stream().map(MapSites::town).toList() : fitted;
  }

  private static Site town(PointOfInterest place) {
    return new Site(place.xM(), place.yM(), Math.sqrt(place.area().areaM2() / Math.PI) / 2, 1);
  }

  /**
   * The fitted sites that lie on land, if this is their map: it is as wide, and it has the island
   * that they were fitted on or they are more than twice as popular as its average cell. Otherwise
   * none.
   */
  public static List<Site> fitted(MeasuredMovement model, GameMap map) {
    List<Site> onLand =
        model.landing().sites().stream()
            .filter(site -> Spots.isOn(map.island(), Spot.near(site.xM(), site.yM())))
            .toList();
    HeatGrid heat = map.heat();
    double atSites =
        onLand.stream().mapToDouble(site -> site.share() * heat.at(site.xM(), site.yM())).sum();
    boolean same =
        map.widthM() == model.mapWidthM()
            && (model.wasFittedOn(map)
                || atSites > 2 * heat.mean() * LandingSites.total(model.landing().sites()));
    return same ? onLand : List.of();
  }
}
