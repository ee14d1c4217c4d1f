package org.stormtrace.runner.scenario;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.measured.AttritionClock;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.storm.StormSettings;

/**
 * Warns when a changed storm or map is far out of step with the clock of {@code closest-pair},
 * which takes no account of either. It runs the clock alone, for 100 players: the waits scale with
 * the lobby, so that the share left at a given time is much the same in any.
 */
record Pacing(Setup world, EliminationClock clock, double clockWidthM) {
  private static final int PLAYERS = 100;
  private static final int RUNS = 200;

  /** The width of the built-in map, for which the paper's waits were made. */
  private static final double USUAL_WIDTH_M = 2500;

  // With the paper's waits, a storm of about twice or half the usual speed reaches these limits.
  private static final double CROWDED_SHARE = 0.1;
  private static final double WIDE_DIAMETER_SHARE = 0.3;

  /** Two times or widths are far apart when one is this many times the other. */
  private static final double FAR = 1.5;

  private static final String TAKE_FIGHTS = "set eliminations.rule to 'fights'";

  /** Means over many runs of a clock. */
  private record Course(double endS, double shareLeftAtClose) {
    static Course of(EliminationClock clock, int closedS) {
      UniformRandomProvider random = new Seeds(0).random();
      double sumS = 0;
      int late = 0;
      for (int run = 0; run < RUNS; run++) {
        double dueS = 0;
        for (int alive = PLAYERS; alive > 1; alive--) {
          dueS = clock.nextDueS(dueS, alive, PLAYERS, random);
          late += dueS > closedS ? 1 : 0;
        }
        sumS += dueS;
      }
      return new Course(sumS / RUNS, (1 + (double) late / RUNS) / PLAYERS);
    }
  }

  static List<String> warnings(ResolvedScenario scenario) {
    Setup world = scenario.strategies().world();
    if (!(world.eliminationRule() instanceof ClosestPairRule rule)) {
      return List.of();
    }
    boolean isUsualStorm =
        Objects.equals(world.storm(), StormSettings.PAPER)
            || world.storm().harmless().equals(StormSettings.PAPER.harmless());
    if (isUsualStorm && world.map().widthM() == USUAL_WIDTH_M) {
      return List.of();
    }
    MeasuredMovement fitted = scenario.model().movement();
    double clockWidthM =
        fitted == null || rule.clock() instanceof BandedClock ? USUAL_WIDTH_M : fitted.mapWidthM();
    Pacing pacing = new Pacing(world, rule.clock(), clockWidthM);
    return Stream.concat(pacing.storm().stream(), pacing.map().stream()).toList();
  }

  private Optional<String> storm() {
    int closedS = world.storm().closedS();
    Course course = Course.of(clock, closedS);
    double share = course.shareLeftAtClose();
    long left = Math.round(share * world.players());
    if (share >= CROWDED_SHARE && left > world.teamSize() + 1) {
      return stormWarning(
          "about %s of %s players are still alive by then".formatted(left, world.players()));
    }
    double diameterShare = diameterShareAt(course.endS());
    if (diameterShare >= WIDE_DIAMETER_SHARE && closedS >= FAR * course.endS()) {
      return stormWarning(
          "a full match is over after about %s s, when the safe zone still spans %s%% of the map"
              .formatted(rounded(course.endS()), Math.round(100 * diameterShare)));
    }
    return Optional.empty();
  }

  private Optional<String> stormWarning(String outcome) {
    int closedS = world.storm().closedS();
    double factor = closedS / (StormSettings.PAPER.closedS() * stretch());
    String advice = advice("eliminations.waits by about " + rounded(factor), factor > 0);
    return outOfStep("storm", "it closes at %s s, and %s".formatted(closedS, outcome) + advice);
  }

  private Optional<String> map() {
    double widthM = world.map().widthM();
    // Players walk no faster on a wider map, so a match there should take that much longer.
    double factor = widthM / clockWidthM / stretch();
    if (!isFarFromOne(widthM / USUAL_WIDTH_M) || !isFarFromOne(factor)) {
      return Optional.empty();
    }
    String when = factor > 1 ? "before they can meet" : "long after they have met";
    String cause =
        "it is %s m wide and they suit %s m, so players are eliminated %s"
            .formatted(Math.round(widthM), rounded(clockWidthM * stretch()), when);
    String scaling = "eliminations.waits and the storm's times by about " + rounded(factor);
    return outOfStep("map", cause + advice(scaling, true));
  }

  private static boolean isFarFromOne(double ratio) {
    return Math.max(ratio, 1 / ratio) >= FAR;
  }

  private static Optional<String> outOfStep(String what, String details) {
    return Optional.of(
        "the " + what + " is out of step with the waits of the rule 'closest-pair': " + details);
  }

  private String advice(String scaling, boolean canScale) {
    if (clock instanceof AttritionClock fitted && fitted.closedS() > world.storm().closedS()) {
      return "; the model's real matches lasted until "
          + fitted.closedS()
          + " s, so give storm.eyes their storm's times";
    }
    if (!(clock instanceof BandedClock)) {
      return "; the model's fitted waits do not follow eliminations.waits, so " + TAKE_FIGHTS;
    }
    return canScale ? "; scale " + scaling + ", or " + TAKE_FIGHTS : "; " + TAKE_FIGHTS;
  }

  /** How many times as long as the paper's the scenario's waits are. Fitted ones count as 1. */
  private double stretch() {
    return clock instanceof BandedClock banded
        ? unhurriedS(banded.settings()) / unhurriedS(EliminationSettings.PAPER)
        : 1;
  }

  private static double unhurriedS(EliminationSettings waits) {
    return Course.of(new BandedClock(waits, Integer.MAX_VALUE), Integer.MAX_VALUE).endS();
  }

  /** The safe zone's diameter as a share of the map's width, which is 1 at the start. */
  private double diameterShareAt(double timeS) {
    double share = 1;
    double sinceS = timeS - world.storm().jumpS() - world.storm().formingS();
    for (StormSettings.Stage eye : world.storm().eyes()) {
      sinceS -= eye.waitS();
      if (sinceS < eye.shrinkS()) {
        return sinceS <= 0 ? share : share + (eye.diameterShare() - share) * sinceS / eye.shrinkS();
      }
      sinceS -= eye.shrinkS();
      share = eye.diameterShare();
    }
    return share;
  }

  /** Rounds an estimate to two significant digits. */
  private static String rounded(double value) {
    return new BigDecimal(value, new MathContext(2)).stripTrailingZeros().toPlainString();
  }
}
