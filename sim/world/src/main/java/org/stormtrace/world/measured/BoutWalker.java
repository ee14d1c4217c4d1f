package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Scene;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.paper.Targets;

/**
 * The fitted walker. It loots, travels and stands in bouts of fitted lengths, and drops everything
 * to run when the storm would otherwise catch it.
 */
final class BoutWalker implements Behaviour.Run {
  private enum Activity {
    LOOT,
    TRAVEL,
    STAND,
    FLEE
  }

  /** Sway, slow seconds and shores make a run take longer than the straight line at full pace. */
  private static final double FLEE_MARGIN = 1.25;

  /** How far off the bearing to its target a bout may set out, for the sake of popular ground. */
  private static final double MAX_VEER = Math.toRadians(60);

  private static final int WAYS = 8;
  private static final int LOOK_AHEAD_S = 20;

  /** Added to popularity, so that ground where nobody was seen is still open. */
  private static final double UNVISITED = 0.02;

  private static final int DETOUR_S = 8;
  private static final int DETOUR_TRIES = 12;

  private final Walking model;
  private final Terrain terrain;

  private final List<Site> towns;
  private final UniformRandomProvider random;
  private final Targets targets;
  private Walking.Stage stage;
  private Walking.Habits habits;
  private Walking.Gait gait;
  private Spot here;
  private Spot post;
  private Activity activity = Activity.LOOT;
  private int secondsLeft = -1;
  private int pace;
  private int side = 1;
  private double heading;
  private double course;
  private double veer;
  private double sway;
  // For this long, the course is kept even outside the eye.
  private int heldS;
  // Fitted travel includes real players' runs from the storm, so ours come out of later bouts.
  private int fledS;

  BoutWalker(
      Walking model,
      MovementSettings settings,
      List<Site> towns,
      Surroundings landed,
      Seeds seeds) {
    this.model = model;
    this.terrain = landed.terrain();

    this.towns = towns;
    this.random = seeds.child("bouts").random();
    this.targets =
        new Targets(
            terrain,
            settings.nearbyM(),
            settings.drawDepthShare(random),
            seeds.child("targets").random());
    this.stage = model.at(0);
    this.gait = stage.travel().longBouts();
    this.habits = stage.town();
    this.here = landed.here();
    this.post = here;
    this.heading = 2 * Math.PI * random.nextDouble();
  }

  @Override
  public Spot next(Surroundings now) {
    here = now.here();
    choose(now);
    secondsLeft--;
    switch (activity) {
      case LOOT -> loot();
      case STAND -> stand();
      case TRAVEL, FLEE -> travel(now);
    }
    return here;
  }

  private void choose(Scene now) {
    Eye eye = now.nextEye().orElse(null);
    double outsideM = eye == null ? 0 : outsideM(eye);
    if (activity == Activity.FLEE && outsideM > 0) {
      return;
    }
    if (eye != null
        && outsideM > 0
        && FLEE_MARGIN * outsideM / model.runMPerS() >= eye.shrinkEndS() - now.second()) {
      start(Activity.FLEE, now);
    } else if (activity == Activity.FLEE || secondsLeft < 0) {
      start(Activity.LOOT, now);
    }
    while (activity != Activity.FLEE && secondsLeft == 0) {
      start(successor(), now);
    }
  }

  // An eye smaller than a step counts as one step wide, so that nobody runs to and fro across it.
  private double outsideM(Eye eye) {
    return eye.distanceM(here.xM(), here.yM()) - Math.max(eye.radiusM(), model.runMPerS());
  }

  private Activity successor() {
    double draw = random.nextDouble();
    return switch (activity) {
      case LOOT -> draw < habits.lootThenStandShare() ? Activity.STAND : Activity.TRAVEL;
      case STAND -> draw < habits.standThenTravelShare() ? Activity.TRAVEL : Activity.LOOT;
      case TRAVEL, FLEE -> draw < habits.travelThenStandShare() ? Activity.STAND : Activity.LOOT;
    };
  }

  private void start(Activity next, Scene now) {
    stage = model.at(now.second());
    Optional<Site> town = LandingSites.townAt(towns, here.xM(), here.yM());
    habits = town.isPresent() ? stage.town() : stage.field();
    activity = next;
    secondsLeft =
        switch (next) {
          case LOOT -> Quantiles.drawSeconds(habits.lootS(), random);
          case STAND -> Quantiles.drawSeconds(habits.standS(), random);
          case TRAVEL -> Quantiles.drawSeconds(habits.travelS(), random);
          case FLEE -> 0;
        };
    if (next == Activity.TRAVEL) {
      int repaidS = Math.min(fledS, secondsLeft);
      fledS -= repaidS;
      secondsLeft -= repaidS;
    }
    if (next == Activity.STAND) {
      post = here;
    } else if (next == Activity.FLEE || (next == Activity.TRAVEL && secondsLeft > 0)) {
      setOff(next == Activity.TRAVEL && secondsLeft <= Walking.SHORT_S, town, now);
    }
  }

  private void setOff(boolean isShort, Optional<Site> town, Scene now) {
    gait = isShort ? stage.travel().shortBouts() : stage.travel().longBouts();
    pace = model.runPace();
    sway = Math.toRadians(gait.swayDeg()) * PortableDraws.normal(random);
    veer = 0;
    if (isShort && town.isPresent() && random.nextDouble() < stage.travel().dashShare()) {
      hold(popularWay(bearing(town.get().draw(random)), Math.PI / 2), secondsLeft + 1);
      return;
    }
    aim(now);
    if (activity == Activity.TRAVEL) {
      veer = popularWay(course, MAX_VEER) - course;
      course += veer;
    }
  }

  /**
   * One of a few headings about a bearing; the more popular the ground it leads to, the likelier.
   */
  private double popularWay(double bearing, double spread) {
    double aheadM = model.runMPerS() * Math.min(secondsLeft, LOOK_AHEAD_S);
    double chosen = bearing;
    double total = 0;
    for (int i = 0; i < WAYS; i++) {
      double way = bearing + spread * (2 * (i + random.nextDouble()) / WAYS - 1);
      double weight =
          UNVISITED
              + terrain.popularity(
                  here.xM() + aheadM * StrictMath.cos(way),
                  here.yM() + aheadM * StrictMath.sin(way));
      weight *= weight * weight;
      total += weight;
      chosen = total * random.nextDouble() < weight ? way : chosen;
    }
    return chosen;
  }

  private void loot() {
    turn();
    pace = PortableDraws.index(stage.loot().paceChanges().get(pace), random);
    step();
  }

  private void stand() {
    pace = PortableDraws.index(stage.stand().paceChanges().get(pace), random);
    double stepM = model.pacesMPerS().get(pace);
    if (stepM > 0) {
      turn();
      double xM = here.xM() + stepM * StrictMath.cos(heading);
      double yM = here.yM() + stepM * StrictMath.sin(heading);
      heading =
          post.distanceM(xM, yM) > stage.stand().radiusM() && !here.equals(post)
              ? bearing(post)
              : heading;
      step();
    }
  }

  private void turn() {
    side = random.nextDouble() < stage.loot().sameWayShare() ? side : -side;
    heading +=
        side * Math.toRadians(stage.loot().turnDeg()) * Math.abs(PortableDraws.normal(random));
  }

  private void travel(Scene now) {

    Eye eye = now.nextEye().orElse(null);
    fledS += activity == Activity.FLEE ? 1 : 0;
    heldS--;
    if (eye != null && heldS <= 0 && outsideM(eye) > 0) {
      aim(now);
    }
    sway = gait.nextSway(sway, random);
    heading = course + sway;
    pace = PortableDraws.index(gait.paceChanges().get(pace), random);
    step();
  }

  private void hold(double newCourse, int seconds) {
    course = newCourse;
    heldS = seconds;
  }

  private void aim(Scene now) {
    heldS = 0;
    course = veer + bearing(targets.next(here, now, model.runMPerS() * Math.max(1, secondsLeft)));
  }

  private double bearing(Spot spot) {
    return StrictMath.atan2(spot.yM() - here.yM(), spot.xM() - here.xM());
  }

  /** One second along the heading or, where the sea is in the way, as near to it as land allows. */
  private void step() {
    double stepMm = 1000 * model.pacesMPerS().get(pace);
    for (int i = 0; i < DETOUR_TRIES && stepMm > 0; i++) {
      double tried = heading + side * i * 2 * Math.PI / DETOUR_TRIES;
      // Cutting toward zero keeps the step at or under the speed.
      Spot next =
          new Spot(
              here.xMm() + (int) (stepMm * StrictMath.cos(tried)),
              here.yMm() + (int) (stepMm * StrictMath.sin(tried)));
      if (terrain.isLand(next.xM(), next.yM())) {
        here = next;
        if (i > 0) {
          heading = tried;
          hold(tried, DETOUR_S);
          targets.forget();
        }
        return;
      }
    }
  }
}
