package org.stormtrace.world.paper;

import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.storm.Storm;

/**
 * Chooses where one player is heading: into the eye, to a point of interest, or anywhere in the
 * eye.
 */
public final class Targets {
  private static final int TRIES = 16;

  private final Area island;
  private final double nearbyM;
  private final double depthShare;
  private final UniformRandomProvider random;
  private boolean seekingEye;
  private @Nullable Spot target;

  public Targets(Area island, double nearbyM, double depthShare, UniformRandomProvider random) {
    this.island = island;
    this.nearbyM = nearbyM;
    this.depthShare = depthShare;
    this.random = random;
  }

  /**
   * The target from here. One stays until it is within {@code reachM}, or a new eye leaves it out.
   */
  public Spot next(Spot here, Storm storm, double reachM) {
    Eye eye = storm.eye();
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
        || (eye != null && !target.isIn(eye))) {
      target =
          storm.places().isEmpty()
              ? wander(here, eye)
              : spotIn(nearbyPlace(here, storm.places()), eye);
    }
    return target;
  }

  /** Gives up the target, as when the sea is in the way. */
  public void forget() {
    target = null;
  }

  private PointOfInterest nearbyPlace(Spot here, List<PointOfInterest> places) {
    PointOfInterest chosen = places.get(0);
    int nearby = 0;
    for (PointOfInterest place : places) {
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

  private Spot spotIn(PointOfInterest place, @Nullable Eye eye) {
    Envelope bounds = place.area().bounds();
    return Spot.draw(
            TRIES,
            () -> Spot.within(bounds, random),
            spot -> spot.isOn(place.area()) && isOpen(spot, eye))
        .orElseGet(() -> Spot.near(place.xM(), place.yM()));
  }

  private Spot wander(Spot here, @Nullable Eye eye) {
    Supplier<Spot> candidates =
        eye == null
            ? () -> Spot.around(here.xM(), here.yM(), nearbyM, random)
            : () -> Spot.around(eye.xM(), eye.yM(), eye.radiusM(), random);
    return Spot.draw(TRIES, candidates, spot -> isOpen(spot, eye)).orElse(here);
  }

  private boolean isOpen(Spot spot, @Nullable Eye eye) {
    return (eye == null || spot.isIn(eye)) && spot.isOn(island);
  }
}
