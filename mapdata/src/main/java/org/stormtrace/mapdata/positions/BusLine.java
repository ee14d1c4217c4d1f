package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.stats.Quantile;

/**
 * The straight line that the bus flies.
 *
 * @param seenS when it is first seen, at {@code xM} and {@code yM}
 */
public record BusLine(double seenS, double xM, double yM, double xMPerS, double yMPerS) {
  /** In units of the fastest walk: the bus is faster than a car, and slower than a teleport. */
  private static final double MIN_WALKS = 4;

  private static final double MAX_WALKS = 30;
  private static final int MIN_STEPS = 3;

  /** Limits the vote on the line, which takes quadratic time. */
  private static final int MAX_STEPS = 2000;

  private static final int STEPS_A_PLAYER = 20;

  /** Times that were rounded to seconds put a rider up to half a second off the line. */
  private static final double SLACK_S = 0.6;

  private static final double SLACK_SHARE = 0.12;

  private record Step(Fix from, Fix to) {
    BusLine line() {
      double seconds = to.timeS() - from.timeS();
      return new BusLine(
          from.timeS(),
          from.xM(),
          from.yM(),
          (to.xM() - from.xM()) / seconds,
          (to.yM() - from.yM()) / seconds);
    }
  }

  /** The fast steps on which the most players agree; empty if no line has a few. */
  static Optional<BusLine> find(List<Trail> trails, double maxWalkMPerS) {
    List<Step> steps =
        trails.stream()
            .flatMap(trail -> fastSteps(trail.fixes, maxWalkMPerS).stream().limit(STEPS_A_PLAYER))
            .limit(MAX_STEPS)
            .toList();
    List<Step> most = List.of();
    for (Step candidate : steps) {
      BusLine line = candidate.line();
      List<Step> agreeing = steps.stream().filter(line::agreesWith).toList();
      most = agreeing.size() > most.size() ? agreeing : most;
    }
    return most.size() < MIN_STEPS ? Optional.empty() : Optional.of(through(most));
  }

  private static List<Step> fastSteps(List<Fix> fixes, double maxWalkMPerS) {
    List<Step> steps = new ArrayList<>();
    for (int i = 1; i < fixes.size(); i++) {
      Fix from = fixes.get(i - 1);
      Fix to = fixes.get(i);
      double walks = from.speedMPerS(to) / maxWalkMPerS;
      // The step from the lobby into the bus may have any speed, but it follows a slow one.
      boolean boards = i > 1 && fixes.get(i - 2).speedMPerS(from) <= maxWalkMPerS;
      if (from.doing() == null
          ? walks >= MIN_WALKS && walks <= MAX_WALKS && !boards
          : from.doing() == PlayerMode.BUS && to.doing() == PlayerMode.BUS && walks > 0) {
        steps.add(new Step(from, to));
      }
    }
    return steps;
  }

  private boolean agreesWith(Step step) {
    BusLine other = step.line();
    double slackS = SLACK_S + SLACK_SHARE * Math.abs(other.seenS - seenS);
    return StrictMath.hypot(other.xMPerS - xMPerS, other.yMPerS - yMPerS)
            <= SLACK_SHARE * speedMPerS()
        && offM(step.from()) <= slackS * speedMPerS();
  }

  // Medians, since a step that ends just after the jump agrees too, but is a little slow.
  private static BusLine through(List<Step> steps) {
    double seenS = steps.stream().mapToDouble(step -> step.from().timeS()).min().orElseThrow();
    double east = median(steps, step -> step.line().xMPerS);
    double south = median(steps, step -> step.line().yMPerS);
    return new BusLine(
        seenS,
        median(steps, step -> step.from().xM() - east * (step.from().timeS() - seenS)),
        median(steps, step -> step.from().yM() - south * (step.from().timeS() - seenS)),
        east,
        south);
  }

  private static double median(List<Step> steps, ToDoubleFunction<Step> value) {
    return Quantile.INTERPOLATED.median(steps.stream().mapToDouble(value));
  }

  /**
   * Whether a position is on the bus. The tolerance grows with the spacing, to allow for clock
   * drift.
   */
  boolean carries(Fix fix, double spacingS) {
    return offM(fix) <= Math.max(SLACK_S, SLACK_SHARE * spacingS) * speedMPerS();
  }

  private double offM(Fix fix) {
    return distanceM(fix.timeS(), fix.xM(), fix.yM());
  }

  /** The same line on a clock that starts at {@code zeroS} of this one. */
  BusLine since(double zeroS) {
    return new BusLine(seenS - zeroS, xM, yM, xMPerS, yMPerS);
  }

  public double speedMPerS() {
    return StrictMath.hypot(xMPerS, yMPerS);
  }

  /** From where the bus is at a time to a point. */
  public double distanceM(double timeS, double toXM, double toYM) {
    return StrictMath.hypot(
        xM + xMPerS * (timeS - seenS) - toXM, yM + yMPerS * (timeS - seenS) - toYM);
  }

  /** How far from a point the line passes. */
  public double offsetM(double ofXM, double ofYM) {
    return Math.abs(xMPerS * (yM - ofYM) - yMPerS * (xM - ofXM)) / speedMPerS();
  }
}
