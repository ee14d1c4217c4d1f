package org.stormtrace.world.paper;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Scene;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.terrain.Spots;

/** The paper's walker: straight legs at one speed, each a little off the bearing to its target. */
final class LegWalker implements Behaviour.Run {
  private static final int TRIES = 8;

  private final MovementSettings settings;
  private final Terrain terrain;
  private final UniformRandomProvider random;
  private final Targets targets;
  private Spot here;
  private int stepXMm;
  private int stepYMm;
  private int stepsLeft;

  LegWalker(MovementSettings settings, Surroundings landed, Seeds seeds) {
    this.settings = settings;
    this.terrain = landed.terrain();
    this.random = seeds.child("legs").random();
    double depthShare = settings.drawDepthShare(random);
    this.targets =
        new Targets(terrain, settings.nearbyM(), depthShare, seeds.child("targets").random());
    this.here = landed.here();
    startLeg(landed);
  }

  @Override
  public Spot next(Surroundings now) {
    here = new Spot(now.here().xMm() + stepXMm, now.here().yMm() + stepYMm);
    if (--stepsLeft == 0) {
      startLeg(now);
    }
    return here;
  }

  private void startLeg(Scene now) {
    stepsLeft = settings.minLegS() + random.nextInt(settings.maxLegS() - settings.minLegS() + 1);
    stepXMm = 0;
    stepYMm = 0;
    if (random.nextDouble() < settings.restShare() || settings.speedMPerS() == 0) {
      return;
    }
    Spot target = targets.next(here, now, settings.speedMPerS() * settings.minLegS());
    // A full leg would carry a player right through a small eye and out into the storm.
    double secondsAway = here.distanceM(target.xM(), target.yM()) / settings.speedMPerS();
    stepsLeft = (int) Math.max(settings.minLegS(), Math.min(stepsLeft, Math.ceil(secondsAway)));
    double bearing = Spots.bearing(here, target);
    if (!aim(bearing, settings.maxDeviationDeg())) {
      // The sea is in the way: follow the shore, or turn back, or else rest.
      targets.forget();
      if (!aim(bearing, 100)) {
        aim(bearing, 180);
      }
    }
  }

  private boolean aim(double bearing, double maxDeviationDeg) {
    for (int i = 0; i < TRIES; i++) {
      double heading = bearing + Math.toRadians(maxDeviationDeg) * (2 * random.nextDouble() - 1);
      // Cutting toward zero keeps the step at or under the speed.
      int xMm = (int) (1000 * settings.speedMPerS() * StrictMath.cos(heading));
      int yMm = (int) (1000 * settings.speedMPerS() * StrictMath.sin(heading));
      if (terrain.isLandBetween(
          here.xM(),
          here.yM(),
          here.xM() + xMm / 1000.0 * stepsLeft,
          here.yM() + yMm / 1000.0 * stepsLeft)) {
        stepXMm = xMm;
        stepYMm = yMm;
        return true;
      }
    }
    return false;
  }
}
