package org.stormtrace.world.measured;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.terrain.Spots;

/** One player's steps, second by second, in the fitted gaits of looting, standing and travel. */
final class Stride {
  private static final int DETOUR_TRIES = 12;

  private final Walking model;
  private final Terrain terrain;
  private final UniformRandomProvider random;
  private final DoubleConsumer onDetour;
  private int pace;
  private int side = 1;
  private double heading;
  private double sway;

  /** {@code onDetour} is told the new heading whenever the sea turns a step aside. */
  Stride(Walking model, Terrain terrain, UniformRandomProvider random, DoubleConsumer onDetour) {
    this.model = model;
    this.terrain = terrain;
    this.random = random;
    this.onDetour = onDetour;
    this.heading = 2 * Math.PI * random.nextDouble();
  }

  Spot loot(Spot here, Walking.Stage stage, double paceShare) {
    turn(stage.loot());
    changePace(stage.loot().paceChanges());
    return step(here, paceShare);
  }

  Spot stand(Spot here, Spot post, Walking.Stage stage) {
    changePace(stage.stand().paceChanges());
    double stepM = model.pacesMPerS().get(pace);
    if (stepM > 0) {
      turn(stage.loot());
      double xM = here.xM() + stepM * StrictMath.cos(heading);
      double yM = here.yM() + stepM * StrictMath.sin(heading);
      if (post.distanceM(xM, yM) > stage.stand().radiusM() && !here.equals(post)) {
        heading = Spots.bearing(here, post);
      }
    }
    return step(here, 1);
  }

  void setOff(Walking.Gait gait) {
    pace = model.runPace();
    sway = Math.toRadians(gait.swayDeg()) * PortableDraws.normal(random);
  }

  Spot travel(Spot here, double course, Walking.Gait gait) {
    sway = gait.nextSway(sway, random);
    heading = course + sway;
    changePace(gait.paceChanges());
    return step(here, 1);
  }

  private void changePace(List<List<Double>> changes) {
    pace = PortableDraws.index(changes.get(pace), random);
  }

  private void turn(Walking.Loot loot) {
    side = random.nextDouble() < loot.sameWayShare() ? side : -side;
    heading += side * Math.toRadians(loot.turnDeg()) * Math.abs(PortableDraws.normal(random));
  }

  /** One second along the heading or, where the sea is in the way, as near to it as land allows. */
  private Spot step(Spot here, double paceShare) {
    double stepMm = 1000 * paceShare * model.pacesMPerS().get(pace);
    for (int i = 0; i < DETOUR_TRIES && stepMm > 0; i++) {
      double tried = heading + side * i * 2 * Math.PI / DETOUR_TRIES;
      // Cutting toward zero keeps the step at or under the speed.
      Spot next =
          new Spot(
              here.xMm() + (int) (stepMm * StrictMath.cos(tried)),
              here.yMm() + (int) (stepMm * StrictMath.sin(tried)));
      if (terrain.isLand(next.xM(), next.yM())) {
        if (i > 0) {
          heading = tried;
          onDetour.accept(tried);
        }
        return next;
      }
    }
    return here;
  }
}
