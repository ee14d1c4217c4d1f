package org.stormtrace.world.paper;

import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Scene;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.Terrain.Place;
import org.stormtrace.world.terrain.Spots;

/**
 * Chooses where one player is heading: into the eye, to a point of interest, or anywhere in the
 * eye.
 *
 * <p>A player picks evenly among the nearby points of interest in the eye, or takes the nearest if
 * none is nearby. It aims at a random spot in that place, and picks again on arrival, which is our
 * choice. If the eye holds no point of interest, the player wanders in the eye, as in the authors'
 * generator.
 */
public final class Targets {
  private static final int TRIES = 16;

  private final Terrain terrain;
  private final double nearbyM;
  private final double depthShare;
  private final UniformRandomProvider random;
  // The points of interest within the eye of this number; before the first eye, all.
  private List<Place> places;
  private int placesEye;
  private boolean seekingEye;
  private @Nullable Spot target;

  public Targets(Terrain terrain, double nearbyM, double depthShare, UniformRandomProvider random) {
    this.terrain = terrain;
    this.places = terrain.places();
    this.nearbyM = nearbyM;
    this.depthShare = depthShare;
    this.random = random;
  }

  /**
   * The target from here. One stays until it is within {@code reachM}, or a new eye leaves it out.
   */
  public Spot next(Spot here, Scene now, double reachM) {
    Eye eye = now.nextEye().orElse(null);
    if (eye != null) {
      double fromCentreM = eye.distanceM(here.xM(), here.yM());
      seekingEye = fromCentreM > eye.radiusM() * (seekingEye ? depthShare : 1);
      if (seekingEye) {
        target = null;
        return Spot.near(eye.xM(), eye.yM());
      }
    }
    if (target == null
        || here.distanceM(target.xM(), target.yM()) <= reachM
        || (eye != null && !isIn(eye, target))) {
      keepPlacesIn(eye);
      target = places.isEmpty() ? wander(here, eye) : spotIn(nearbyPlace(here), eye);
    }
    return target;
  }

  /** Gives up the target, as when the sea is in the way. */
  public void forget() {
    target = null;
  }

  private void keepPlacesIn(@Nullable Eye eye) {
    if (eye != null && eye.number() != placesEye) {
      placesEye = eye.number();
      places =
          terrain.places().stream()
              .filter(place -> eye.distanceM(place.xM(), place.yM()) <= eye.radiusM())
              .toList();
    }
  }

  private Place nearbyPlace(Spot here) {
    Place chosen = places.get(0);
    int nearby = 0;
    for (Place place : places) {
      double distanceM = here.distanceM(place.xM(), place.yM());
      // Uniform among the nearby ones, by reservoir sampling; with none nearby, the nearest.
      if (distanceM <= nearbyM
          ? random.nextInt(++nearby) == 0
          : nearby == 0 && distanceM < here.distanceM(chosen.xM(), chosen.yM())) {
        chosen = place;
      }
    }
    return chosen;
  }

  private Spot spotIn(Place place, @Nullable Eye eye) {
    Envelope bounds = new Envelope(place.westM(), place.eastM(), place.northM(), place.southM());
    return Spots.first(
            TRIES,
            () -> Spots.within(bounds, random),
            spot -> place.contains(spot.xM(), spot.yM()) && isOpen(spot, eye))
        .orElseGet(() -> Spot.near(place.xM(), place.yM()));
  }

  private Spot wander(Spot here, @Nullable Eye eye) {
    Supplier<Spot> candidates =
        eye == null
            ? () -> Spots.around(here.xM(), here.yM(), nearbyM, random)
            : () -> Spots.around(eye.xM(), eye.yM(), eye.radiusM(), random);
    return Spots.first(TRIES, candidates, spot -> isOpen(spot, eye)).orElse(here);
  }

  private boolean isOpen(Spot spot, @Nullable Eye eye) {
    return (eye == null || isIn(eye, spot)) && terrain.isLand(spot.xM(), spot.yM());
  }

  private static boolean isIn(Eye eye, Spot spot) {
    return eye.distanceM(spot.xM(), spot.yM()) <= eye.radiusM();
  }
}
