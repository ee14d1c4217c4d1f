package org.stormtrace.world.storm;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.terrain.Spots;

/**
 * Draws the eyes of a match: each uniform within the one before, or within its own reach of that
 * one's centre. Every centre is on the island.
 */
public final class EyePlacement {
  private static final int TRIES = 10_000;

  private EyePlacement() {}

  public static List<Eye> draw(StormSettings settings, GameMap map, UniformRandomProvider random) {
    List<Eye> eyes = new ArrayList<>();
    int announcedS = settings.jumpS() + settings.formingS();
    for (StormSettings.Stage stage : settings.eyes()) {
      double radiusM = Math.round(stage.diameterShare() * map.widthM() * 500) / 1000.0;
      Spot centre =
          eyes.isEmpty()
              ? firstCentre(settings, map, radiusM, random)
              : nextCentre(eyes.get(eyes.size() - 1), stage, map, radiusM, random);
      int startS = announcedS + stage.waitS();
      int endS = startS + stage.shrinkS();
      eyes.add(
          new Eye(
              eyes.size() + 1,
              announcedS,
              startS,
              endS,
              centre.xM(),
              centre.yM(),
              radiusM,
              stage.damagePerS().orElseThrow()));
      announcedS = endS;
    }
    return eyes;
  }

  private static Spot firstCentre(
      StormSettings settings, GameMap map, double radiusM, UniformRandomProvider random) {
    double marginM = radiusM * (1 - 2 * settings.maxOverhangShare());
    Envelope allowed =
        new Envelope(marginM, map.widthM() - marginM, marginM, map.widthM() - marginM);
    Area island = map.island();
    return Spots.first(
            TRIES,
            () -> Spots.within(allowed, random),
            spot -> Spots.isOn(island, spot) && allowed.covers(spot.xM(), spot.yM()))
        .or(() -> island.clip(allowed).map(Spots::interiorOf))
        .orElseThrow(
            () ->
                new BadInputException(
                    "storm.eyes.0.diameter_share: on this map, a first eye of that size cannot have"
                        + " its centre on the island; make it smaller, or raise"
                        + " storm.max_overhang_share"));
  }

  private static Spot nextCentre(
      Eye outer,
      StormSettings.Stage stage,
      GameMap map,
      double radiusM,
      UniformRandomProvider random) {
    double slackM =
        stage.maxMoveShare().map(share -> share * map.widthM()).orElse(outer.radiusM() - radiusM);
    return Spots.first(
            TRIES,
            () -> Spots.around(outer.xM(), outer.yM(), slackM, random),
            spot ->
                outer.distanceM(spot.xM(), spot.yM()) <= slackM && Spots.isOn(map.island(), spot))
        .orElseGet(() -> Spot.near(outer.xM(), outer.yM()));
  }
}
