package org.stormtrace.world;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.Seeds;
import org.stormtrace.mapdata.Area;

/**
 * The fitted walker. It loots, travels and stands in bouts of fitted lengths, and drops everything
 * to run when the storm would otherwise catch it.
 */
final class BoutWalker implements Mover {
  private enum Activity {
    LOOT,
    TRAVEL,
    STAND,
    FLEE
  }

  /** Sway, slow seconds and shores make a run take longer than the straight line at full pace. */
  private static final double FLEE_MARGIN = 1.25;

  private static final int DETOUR_S = 8;
  private static final int DETOUR_TRIES = 12;

  private final Walking model;
  private final Area island;
  private final UniformRandomProvider random;
  private final Targets targets;
  private Walking.Stage stage;
  private Spot here;
  private Activity activity = Activity.LOOT;
  private int secondsLeft = -1;
  private int pace;
  private int side = 1;
  private double heading;
  private double course;
  private double sway;
  private int detourS;
  // Fitted travel includes real players' runs from the storm, so ours come out of later bouts.
  private int fledS;

  BoutWalker(Walking model, MovementSettings settings, Area island, Spot landing, Seeds seeds) {
    this.model = model;
    this.island = island;
    this.random = seeds.child("bouts").random();
    this.targets =
        new Targets(
            island,
            settings.nearbyM(),
            settings.drawDepthShare(random),
            seeds.child("targets").random());
    this.stage = model.at(0);
    this.here = landing;
    this.heading = 2 * Math.PI * random.nextDouble();
  }

  @Override
  public Spot advance(int second, Storm storm) {
    choose(second, storm);
    secondsLeft--;
    if (activity == Activity.LOOT) {
      loot();
    } else if (activity != Activity.STAND) {
      travel(storm);
    }
    return here;
  }

  @Override
  public Mode mode() {
    return Mode.GROUND;
  }

  private void choose(int second, Storm storm) {
    Eye eye = storm.eye();
    double outsideM = eye == null ? 0 : outsideM(eye);
    if (activity == Activity.FLEE && outsideM > 0) {
      return;
    }
    if (eye != null
        && outsideM > 0
        && FLEE_MARGIN * outsideM / model.runMPerS() >= eye.shrinkEndS() - second) {
      start(Activity.FLEE, second, storm);
    } else if (activity == Activity.FLEE || secondsLeft < 0) {
      start(Activity.LOOT, second, storm);
    }
    while (activity != Activity.FLEE && secondsLeft == 0) {
      start(successor(), second, storm);
    }
  }

  // An eye smaller than a step counts as one step wide, so that nobody runs to and fro across it.
  private double outsideM(Eye eye) {
    return eye.distanceM(here.xM(), here.yM()) - Math.max(eye.radiusM(), model.runMPerS());
  }

  private Activity successor() {
    double draw = random.nextDouble();
    return switch (activity) {
      case LOOT -> draw < stage.loot().thenStandShare() ? Activity.STAND : Activity.TRAVEL;
      case STAND -> draw < stage.stand().thenTravelShare() ? Activity.TRAVEL : Activity.LOOT;
      case TRAVEL, FLEE -> draw < stage.travel().thenStandShare() ? Activity.STAND : Activity.LOOT;
    };
  }

  private void start(Activity next, int second, Storm storm) {
    stage = model.at(second);
    activity = next;
    secondsLeft =
        switch (next) {
          case LOOT -> Quantiles.drawSeconds(stage.loot().durationS(), random);
          case STAND -> Quantiles.drawSeconds(stage.stand().durationS(), random);
          case TRAVEL -> Quantiles.drawSeconds(stage.travel().durationS(), random);
          case FLEE -> 0;
        };
    if (next == Activity.TRAVEL) {
      int repaidS = Math.min(fledS, secondsLeft);
      fledS -= repaidS;
      secondsLeft -= repaidS;
    }
    if (next == Activity.STAND) {
      // The slowest pace that moves: a standstill that went on would have been a longer bout.
      pace = Math.min(1, model.pacesMPerS().size() - 1);
    } else if (next == Activity.FLEE || (next == Activity.TRAVEL && secondsLeft > 0)) {
      pace = model.pacesMPerS().size() - 1;
      sway = Math.toRadians(stage.travel().swayDeg()) * Draws.normal(random);
      aim(storm);
    }
  }

  private void loot() {
    Walking.Loot loot = stage.loot();
    side = random.nextDouble() < loot.sameWayShare() ? side : -side;
    heading += side * Math.toRadians(loot.turnDeg()) * Math.abs(Draws.normal(random));
    step(loot.paceChanges());
  }

  private void travel(Storm storm) {
    Walking.Travel travel = stage.travel();
    Eye eye = storm.eye();
    fledS += activity == Activity.FLEE ? 1 : 0;
    detourS--;
    if (eye != null && detourS <= 0 && outsideM(eye) > 0) {
      aim(storm);
    }
    double memory = travel.swayMemory();
    sway =
        memory * sway
            + Math.sqrt(1 - memory * memory)
                * Math.toRadians(travel.swayDeg())
                * Draws.normal(random);
    heading = course + sway;
    step(travel.paceChanges());
  }

  private void aim(Storm storm) {
    Spot target = targets.next(here, storm, model.runMPerS() * Math.max(1, secondsLeft));
    course = StrictMath.atan2(target.yM() - here.yM(), target.xM() - here.xM());
  }

  /** One second along the heading or, where the sea is in the way, as near to it as land allows. */
  private void step(List<List<Double>> paceChanges) {
    pace = Draws.index(paceChanges.get(pace), random);
    double stepMm = 1000 * model.pacesMPerS().get(pace);
    for (int i = 0; i < DETOUR_TRIES && stepMm > 0; i++) {
      double tried = heading + side * i * 2 * Math.PI / DETOUR_TRIES;
      // Cutting toward zero keeps the step at or under the speed.
      Spot next =
          new Spot(
              here.xMm() + (int) (stepMm * StrictMath.cos(tried)),
              here.yMm() + (int) (stepMm * StrictMath.sin(tried)));
      if (next.isOn(island)) {
        here = next;
        if (i > 0) {
          heading = tried;
          course = tried;
          detourS = DETOUR_S;
          targets.forget();
        }
        return;
      }
    }
  }
}
