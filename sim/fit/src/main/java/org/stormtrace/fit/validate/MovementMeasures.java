package org.stormtrace.fit.validate;

import static org.stormtrace.fit.validate.Distance.EARTH_MOVER;
import static org.stormtrace.fit.validate.Distance.KOLMOGOROV_SMIRNOV;
import static org.stormtrace.fit.validate.Distance.TOTAL_VARIATION;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.fit.play.Player;
import org.stormtrace.fit.play.PlayersLeft;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.MatchRecord;

/**
 * Measures of movement. Generated positions are rounded to the whole pixels that real ones have.
 */
final class MovementMeasures {
  static final HeatmapSettings IMAGE = HeatmapSettings.DEFAULTS;

  /** Streamers outlive the average player, so stages count alike, however many seconds each has. */
  private static final int[] STAGE_EDGES_S = {120, 290, 710, 1520};

  private static final int STAGES = STAGE_EDGES_S.length - 1;
  private static final int FLIGHT_S = 59;
  private static final int LEG_S = 5;
  private static final double MIN_LEG_PX = 4;

  static final Measure ALIVE =
      Measure.binned("players_alive", "players", EARTH_MOVER, PlayTally.MINUTES, 0, 1, 101);
  private static final Measure FLIGHT =
      Measure.binned("flight", "px", KOLMOGOROV_SMIRNOV, 1, 0, 10, 150);
  private static final Measure LANDING =
      Measure.binned("landing", "square", TOTAL_VARIATION, 1, 0, 1, 100);
  private static final Measure OCCUPANCY =
      Measure.binned("occupancy", "cell", TOTAL_VARIATION, STAGES, 0, 1, 400);
  private static final Measure STEP_1 =
      Measure.binned("step_1s", "px", KOLMOGOROV_SMIRNOV, STAGES, -0.5, 1, 15);
  private static final Measure STEP_10 =
      Measure.binned("step_10s", "px", KOLMOGOROV_SMIRNOV, STAGES, -0.5, 1, 80);
  private static final Measure STEP_60 =
      Measure.binned("step_60s", "px", KOLMOGOROV_SMIRNOV, STAGES, 0, 2, 150);
  private static final Measure TURN =
      Measure.binned("turn", "degrees", KOLMOGOROV_SMIRNOV, STAGES, 0, 5, 36);
  private static final Measure PAUSE =
      Measure.binned("pause", "s", KOLMOGOROV_SMIRNOV, STAGES, 0.5, 1, 60);

  /** Most recordings begin at the jump, so this one starts every player's clock there. */
  private static final Measure FLIGHT_FROM_JUMP =
      Measure.binned("flight_from_jump", "px", KOLMOGOROV_SMIRNOV, 1, 0, 10, 150);

  static final List<Measure> ALL =
      List.of(
          ALIVE,
          FLIGHT,
          LANDING,
          OCCUPANCY,
          STEP_1,
          STEP_10,
          STEP_60,
          TURN,
          PAUSE,
          FLIGHT_FROM_JUMP);

  private final Curves curves;
  private final Player player;

  private MovementMeasures(Curves curves, Player player) {
    this.curves = curves;
    this.player = player;
  }

  static void add(Curves curves, Round round) {
    add(curves, PlayersLeft.of(round), List.of(Player.of(round)));
  }

  static void add(Curves curves, MatchRecord match) {
    add(curves, PlayersLeft.of(match), Player.allOf(match, IMAGE));
  }

  private static void add(Curves curves, PlayersLeft left, List<Player> players) {
    for (int minute = 1; minute <= PlayTally.MINUTES; minute++) {
      curves.count(ALIVE, minute - 1, left.at(60 * minute));
    }
    players.forEach(player -> new MovementMeasures(curves, player).countPath());
  }

  private void countPath() {
    countFlight(FLIGHT, 1);
    countFlight(FLIGHT_FROM_JUMP, Jump.firstSecondAfter(player, IMAGE));
    if (player.seconds() > 90) {
      curves.count(LANDING, 0, cell(90, 10));
    }
    for (int stage = 0; stage < STAGES; stage++) {
      countStage(stage, STAGE_EDGES_S[stage], Math.min(player.seconds(), STAGE_EDGES_S[stage + 1]));
    }
  }

  private void countFlight(Measure measure, int fromS) {
    if (fromS + FLIGHT_S < player.seconds()) {
      curves.count(measure, 0, player.distancePx(fromS, fromS + FLIGHT_S));
    }
  }

  private void countStage(int stage, int fromS, int toS) {
    int stillS = 0;
    for (int second = fromS; second < toS; second++) {
      int seenS = second - fromS;
      curves.count(OCCUPANCY, stage, cell(second, 20));
      double step = seenS < 1 ? Double.NaN : player.distancePx(second - 1, second);
      curves.count(STEP_1, stage, step);
      curves.count(
          STEP_10, stage, seenS < 10 ? Double.NaN : player.distancePx(second - 10, second));
      curves.count(
          STEP_60, stage, seenS < 60 ? Double.NaN : player.distancePx(second - 60, second));
      if (seenS >= 2 * LEG_S && seenS % LEG_S == 0) {
        curves.count(TURN, stage, turnDeg(second - 2 * LEG_S, second - LEG_S, second));
      }
      if (step > 0 && stillS > 0) {
        curves.count(PAUSE, stage, stillS);
      }
      stillS = step > 0 ? 0 : step == 0 ? stillS + 1 : stillS;
    }
    if (stillS > 0) {
      curves.count(PAUSE, stage, stillS);
    }
  }

  private double turnDeg(int a, int b, int c) {
    if (!(player.distancePx(a, b) >= MIN_LEG_PX && player.distancePx(b, c) >= MIN_LEG_PX)) {
      return Double.NaN;
    }
    double inX = player.xPx(b) - player.xPx(a);
    double inY = player.yPx(b) - player.yPx(a);
    double outX = player.xPx(c) - player.xPx(b);
    double outY = player.yPx(c) - player.yPx(b);
    double cross = inX * outY - inY * outX;
    double dot = inX * outX + inY * outY;
    return Math.toDegrees(StrictMath.atan2(Math.abs(cross), dot));
  }

  private double cell(int second, int cellsPerSide) {
    DoubleUnaryOperator index =
        px ->
            Math.floor(
                Math.max(
                    0,
                    Math.min(cellsPerSide - 1, IMAGE.metres(px) / IMAGE.widthM() * cellsPerSide)));
    return cellsPerSide * index.applyAsDouble(player.yPx(second))
        + index.applyAsDouble(player.xPx(second));
  }
}
