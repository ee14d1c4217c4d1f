package org.stormtrace.world.measured;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.Targets;
import org.stormtrace.world.terrain.Spots;

/** The direction in which one player travels: toward its target, by way of popular ground. */
final class Course {
  /** How far off the bearing to its target a bout may set out, for the sake of popular ground. */
  private static final double MAX_VEER = Math.toRadians(60);

  private static final int WAYS = 8;
  private static final int LOOK_AHEAD_S = 20;

  /** Added to popularity, so that ground where nobody was seen is still open. */
  private static final double UNVISITED = 0.02;

  private static final int DETOUR_S = 8;

  /** Opponents who are farther away add next to nothing to the {@link Company} at a bout's end. */
  private static final double AWARE_M = 750;

  private final double runMPerS;
  private final Targets targets;
  private final UniformRandomProvider random;
  private double bearing;
  private double veer;
  // For this long, the bearing is kept even outside the eye.
  private int heldS;

  Course(double runMPerS, Targets targets, UniformRandomProvider random) {
    this.runMPerS = runMPerS;
    this.targets = targets;
    this.random = random;
  }

  /** Crosses a town for a short bout. */
  void dash(Site town, Surroundings now, int boutS) {
    veer = 0;
    bearing = popularWay(Spots.bearing(now.here(), town.draw(random)), Math.PI / 2, now, boutS);
    heldS = boutS + 1;
  }

  /**
   * Sets out for a bout toward opponents, or away from them, and keeps clear of the storm and the
   * sea.
   */
  void heedOpponents(boolean toward, Surroundings now, int boutS) {
    setStraight(now, boutS);
    List<Spot> opponents = now.opponentsWithin(AWARE_M).stream().map(Contestant::spot).toList();
    double aheadM = runMPerS * Math.min(boutS, LOOK_AHEAD_S);
    List<Spot> ends = new ArrayList<>();
    for (int i = 0; i < WAYS && !opponents.isEmpty(); i++) {
      double way = bearing + 2 * Math.PI * i / WAYS;
      Spot end =
          Spot.near(
              now.here().xM() + aheadM * StrictMath.cos(way),
              now.here().yM() + aheadM * StrictMath.sin(way));
      if (now.terrain().isLand(end.xM(), end.yM())
          && now.stormEdge().map(edge -> edge.contains(end)).orElse(true)) {
        ends.add(end);
      }
    }
    if (!ends.isEmpty()) {
      bearing = Spots.bearing(now.here(), Company.choose(ends, end -> end, opponents, toward));
      heldS = boutS + 1;
    }
  }

  void setStraight(Surroundings now, int boutS) {
    veer = 0;
    aim(now, boutS);
  }

  void setByPopularGround(Surroundings now, int boutS) {
    setStraight(now, boutS);
    veer = popularWay(bearing, MAX_VEER, now, boutS) - bearing;
    bearing += veer;
  }

  void detour(double heading) {
    bearing = heading;
    heldS = DETOUR_S;
    targets.forget();
  }

  /** This second's bearing. Outside the eye, a traveller keeps correcting it. */
  double onward(Surroundings now, int leftS, boolean outsideEye) {
    if (--heldS <= 0 && outsideEye) {
      aim(now, leftS);
    }
    return bearing;
  }

  /** This second's bearing to a goal that may move. */
  double toward(Spot here, Spot goal) {
    if (--heldS <= 0) {
      bearing = Spots.bearing(here, goal);
    }
    return bearing;
  }

  void release() {
    heldS = 0;
  }

  private void aim(Surroundings now, int leftS) {
    release();
    Spot target = targets.next(now.here(), now, runMPerS * Math.max(1, leftS));
    bearing = veer + Spots.bearing(now.here(), target);
  }

  /**
   * One of a few headings about a middle; the more popular the ground it leads to, the likelier.
   */
  private double popularWay(double middle, double spread, Surroundings now, int boutS) {
    double aheadM = runMPerS * Math.min(boutS, LOOK_AHEAD_S);
    double chosen = middle;
    double total = 0;
    for (int i = 0; i < WAYS; i++) {
      double way = middle + spread * (2 * (i + random.nextDouble()) / WAYS - 1);
      double xM = now.here().xM() + aheadM * StrictMath.cos(way);
      double yM = now.here().yM() + aheadM * StrictMath.sin(way);
      double weight = UNVISITED + now.terrain().popularity(xM, yM);
      weight *= weight * weight;
      total += weight;
      chosen = total * random.nextDouble() < weight ? way : chosen;
    }
    return chosen;
  }
}
