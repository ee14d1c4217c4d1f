package org.stormtrace.fit.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.fit.fights.Nudge;
import org.stormtrace.fit.storm.StormFit;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.storm.StormPhases;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.storm.StormSettings.Stage;
import org.stormtrace.world.tactics.Approach;

/**
 * The figures that all team sizes share, while they are being fitted.
 *
 * @param speedFactor multiplies the speeds of walking
 */
record GameSearch(StormSettings storm, Approach approach, double speedFactor) {
  private static final int TAIL_PERCENTILE = 80;
  private static final double MAX_STORM_SHARE = 0.3;

  /** At this rate of noticing, fights can do no more about a surplus of players by this factor. */
  private static final double KEENEST_PER_S = 10;

  private static final double SURPLUS = 1.2;

  private static final double GENTLER = 0.5;
  private static final double MIN_DAMAGE_PER_S = 0.05;
  private static final double MAX_SPEED_FACTOR = 3;

  /** An estimated eye stays within this factor of its first estimate. */
  private static final double MAX_RESIZING = 1.5;

  GameSearch withKillsOf(Moments real, Moments made, double step) {
    double medianM =
        Nudge.times(approach.medianM(), real.killDistanceM(50), made.killDistanceM(50), step)
            .within(1, FightSettings.DEFAULTS.maxRangeM());
    // The fighters who do not approach make the long kills.
    double share =
        Nudge.times(
                approach.share(),
                made.killDistanceM(TAIL_PERCENTILE),
                real.killDistanceM(TAIL_PERCENTILE),
                step / 4)
            .within(0.1, 1);
    return new GameSearch(
        storm, new Approach(share, medianM, approach.spread(), approach.delaySPerM()), speedFactor);
  }

  GameSearch withSpeedOf(Moments real, Moments made, double step) {
    return new GameSearch(
        storm,
        approach,
        Nudge.times(speedFactor, real.runMPerS(), made.runMPerS(), step / 2)
            .within(1 / MAX_SPEED_FACTOR, MAX_SPEED_FACTOR));
  }

  /**
   * Resizes each estimated eye by the circle of most players, from the middle of its shrinking
   * until as long after its end.
   */
  GameSearch withDiametersOf(StormFit first, Moments real, Moments made, double step) {
    StormPhases phases = StormPhases.of(storm);
    List<Stage> eyes = new ArrayList<>();
    double outerShare = 1;
    for (Stage eye : storm.eyes()) {
      double share = eye.diameterShare();
      if (eyes.size() < first.seenEyes()) {
        int endS = phases.closedS(eyes.size());
        int fromS = endS - eye.shrinkS() / 2;
        int toS = endS + eye.shrinkS() / 2;
        double firstShare = first.storm().eyes().get(eyes.size()).diameterShare();
        share =
            Nudge.times(share, real.radiusM(fromS, toS), made.radiusM(fromS, toS), step / 2)
                .within(firstShare / MAX_RESIZING, firstShare * MAX_RESIZING);
      }
      outerShare = Math.min(outerShare, share);
      eyes.add(
          new Stage(eye.waitS(), eye.shrinkS(), outerShare, eye.damagePerS(), eye.maxMoveShare()));
    }
    return new GameSearch(storm.withEyes(eyes), approach, speedFactor);
  }

  /**
   * Lowers the damage of each eye in whose time the storm takes too many players. Where even the
   * keenest fights leave too many, it goes back toward that of {@code first}.
   */
  GameSearch withDamageFor(
      StormFit first, Moments real, Moments made, List<MatchRecord> trials, Steps noticePerS) {
    StormPhases phases = StormPhases.of(storm);
    List<Stage> eyes = new ArrayList<>();
    for (Stage eye : storm.eyes()) {
      int fromS = phases.closedS(eyes.size()) - eye.shrinkS() - eye.waitS();
      int toS = Math.max(fromS, Math.min(real.endS(), phases.closedS(eyes.size())));
      double taken = stormVictims(trials, fromS, toS);
      double lost = real.left(fromS) - real.left(toS);
      // Damage that is taken under one eye often kills under the next.
      boolean isTooMild =
          IntStream.range(fromS, toS + eye.shrinkS())
              .anyMatch(
                  second ->
                      noticePerS.at(second) >= KEENEST_PER_S
                          && made.left(second) > SURPLUS * real.left(second) + 1);
      boolean isHarsh = taken > Math.max(1, MAX_STORM_SHARE * lost);
      double factor = isTooMild ? 1 / GENTLER : isHarsh ? GENTLER : 1;
      double usualPerS = first.storm().eyes().get(eyes.size()).damagePerS().orElseThrow();
      eyes.add(
          eye.withDamagePerS(
              new Nudge(factor * eye.damagePerS().orElseThrow())
                  .within(Math.min(usualPerS, MIN_DAMAGE_PER_S), usualPerS)));
    }
    return new GameSearch(storm.withEyes(eyes), approach, speedFactor);
  }

  private static double stormVictims(List<MatchRecord> trials, int fromS, int toS) {
    long victims =
        trials.stream()
            .flatMap(match -> match.eliminations().stream())
            .filter(
                end ->
                    end.cause() == Elimination.Cause.STORM
                        && end.timeS() >= fromS
                        && end.timeS() < toS)
            .count();
    return (double) victims / trials.size();
  }
}
