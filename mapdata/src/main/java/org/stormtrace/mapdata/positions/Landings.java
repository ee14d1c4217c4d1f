package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.mapdata.positions.ObservedDescent.Moment;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Finds where each player of a match comes down. Where the file does not say, a player is in the
 * air until its last step that is too fast, or sinks too fast, to have been walked.
 */
final class Landings {
  private static final double MAX_SINKING_M_PER_S = 3;

  /** This long after the jump, a fast step that follows CALM_S without any is a vehicle's. */
  private static final double SETTLED_S = 60;

  private static final double CALM_S = 30;

  private final HeatmapSettings settings;
  private final double spacingS;
  private final boolean flown;
  private final double shortAirS;
  private final double usualAirS;

  /** Takes trails that start at the doors, and whose positions on the bus are labelled. */
  Landings(List<Trail> trails, boolean busIsSeen, double spacingS, HeatmapSettings settings) {
    this.settings = settings;
    this.spacingS = spacingS;
    double[] airS = trails.stream().mapToDouble(this::fastForS).filter(Double::isFinite).toArray();
    flown = busIsSeen || 2 * airS.length > trails.size();
    boolean any = flown && airS.length > 0;
    shortAirS = any ? Quantile.INTERPOLATED.percentile(DoubleStream.of(airS), 25) : 0;
    usualAirS = any ? Quantile.INTERPOLATED.median(DoubleStream.of(airS)) : 0;
  }

  /** Labels the unlabelled positions as air or ground. Empty unless the trail shows a landing. */
  Optional<ObservedDescent> label(Trail trail) {
    List<Fix> fixes = trail.fixes;
    int off = firstOffBus(trail);
    boolean told = trail.landing != null || (off < fixes.size() && fixes.get(off).doing() != null);
    int lastFast = told || !flown ? -1 : lastFast(trail);
    double airUntilS = Double.NEGATIVE_INFINITY;
    if (trail.landing != null) {
      airUntilS = trail.landing.timeS();
    } else if (!told && flown) {
      // A steep fall is as slow over the ground as walking, so the other players' times are used.
      airUntilS = leftBusS(trail) + (lastFast < 0 ? usualAirS : spacingS > 1 ? shortAirS : 0);
      airUntilS = lastFast < 0 ? airUntilS : Math.max(airUntilS, fixes.get(lastFast).timeS());
    }
    int down = -1;
    for (int i = off; i < fixes.size(); i++) {
      Fix fix = fixes.get(i);
      if (fix.doing() == null) {
        fixes.set(i, fix.as(fix.timeS() <= airUntilS ? PlayerMode.AIR : PlayerMode.GROUND));
      }
      down = down < 0 && fixes.get(i).doing() != PlayerMode.AIR ? i : down;
    }
    // Leaving out players who die before they are seen on the ground would understate hot spots.
    boolean diesUnseen = down < 0 && trail.deathS >= 0;
    if (trail.landing != null && (down >= 0 || diesUnseen)) {
      return descent(trail, Moment.at(trail.landing.timeS()), trail.landing);
    }
    if (diesUnseen && spacingS > 1 && off < fixes.size()) {
      return descent(trail, Moment.UNKNOWN, trail.last());
    }
    if (down <= 0) {
      return Optional.empty();
    }
    Fix first = fixes.get(down);
    if (spacingS == 1 && (told || lastFast >= 0)) {
      Fix landing = told ? first : fixes.get(lastFast);
      return descent(trail, Moment.at(landing.timeS()), landing);
    }
    return descent(
        trail,
        told ? new Moment(fixes.get(down - 1).timeS(), first.timeS()) : Moment.UNKNOWN,
        first);
  }

  private Optional<ObservedDescent> descent(Trail trail, Moment landing, Fix place) {
    int off = firstOffBus(trail);
    Moment jump = Moment.at(trail.jumpS);
    if (Double.isNaN(trail.jumpS)
        && off < trail.fixes.size()
        && trail.fixes.get(0).timeS() < spacingS) {
      double fromS = leftBusS(trail);
      jump = new Moment(fromS, spacingS == 1 ? fromS : trail.fixes.get(off).timeS());
    }
    return Optional.of(new ObservedDescent(jump, landing, place.xM(), place.yM()));
  }

  private static int firstOffBus(Trail trail) {
    int index = 0;
    while (index < trail.fixes.size() && trail.fixes.get(index).doing() == PlayerMode.BUS) {
      index++;
    }
    return index;
  }

  /** The last time at which the player is known to be on the bus. */
  private static double leftBusS(Trail trail) {
    int off = firstOffBus(trail);
    return !Double.isNaN(trail.jumpS)
        ? trail.jumpS
        : off == 0 ? 0 : trail.fixes.get(off - 1).timeS();
  }

  private double fastForS(Trail trail) {
    int last = lastFast(trail);
    return last < 0 ? Double.NaN : trail.fixes.get(last).timeS() - leftBusS(trail);
  }

  /** The position that ends the last fast step of the way down; -1 if there is none. */
  private int lastFast(Trail trail) {
    double jumpS = leftBusS(trail);
    int last = -1;
    for (int i = firstOffBus(trail) + 1; i < trail.fixes.size(); i++) {
      Fix from = trail.fixes.get(i - 1);
      Fix to = trail.fixes.get(i);
      double airS = from.timeS() - jumpS;
      boolean settled =
          last >= 0 && airS >= SETTLED_S && from.timeS() - trail.fixes.get(last).timeS() >= CALM_S;
      if (settled || airS >= settings.landingByS() || to.doing() == PlayerMode.VEHICLE) {
        break;
      }
      boolean sinks = from.zM() - to.zM() > MAX_SINKING_M_PER_S * (to.timeS() - from.timeS());
      last = sinks || from.speedMPerS(to) > settings.maxWalkMPerS() ? i : last;
    }
    return last;
  }
}
