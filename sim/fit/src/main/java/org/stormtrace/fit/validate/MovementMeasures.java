package org.stormtrace.fit.validate;

import static org.stormtrace.fit.validate.Distance.EARTH_MOVER;
import static org.stormtrace.fit.validate.Distance.KOLMOGOROV_SMIRNOV;
import static org.stormtrace.fit.validate.Distance.TOTAL_VARIATION;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.fit.play.ObservedPlayer;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.fit.play.PlayersLeft;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.TraceMotion;
import org.stormtrace.mapdata.rounds.WholeMatchContext;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/**
 * Measures of movement. Generated positions are rounded to the whole pixels that real ones have.
 *
 * <p>A map of another width is scaled to the rounds' image, and the players left are scaled to a
 * match of 100.
 *
 * <ul>
 *   <li>{@code players_alive} compares the players left after each of the first 20 minutes.
 *   <li>{@code flight} is the distance covered in the first minute, and {@code flight_from_jump}
 *       the distance covered in the minute after the jump. Of the 594 Fortnite rounds, 465 show
 *       less than 3 s on the bus, so {@code flight} favours a model in which everyone jumps at
 *       once.
 *   <li>{@code landing} is the square of a 10 by 10 grid that a player is in at 90 s.
 *   <li>{@code occupancy} is the time spent in each cell of a 20 by 20 grid.
 *   <li>{@code turn} is the angle between successive legs of 5 s.
 * </ul>
 *
 * <p>Occupancy, steps, turns and pauses are scored separately for 120 to 290 s, 290 to 710 s and
 * 710 to 1,520 s, and the three scores are averaged.
 *
 * <p>Sparse positions give only some measures. {@code landing} needs positions at most 10 s apart.
 * {@code step_10s}, {@code step_60s} and {@code turn} need a spacing that divides 10, 60 and 5 s.
 * The two measures of flight, {@code step_1s} and {@code pause} need a position every second.
 */
final class MovementMeasures {
  /** Streamers outlive the average player, so stages count alike, however many seconds each has. */
  private static final int[] STAGE_EDGES_S = {120, 290, 710, 1520};

  private static final int STAGES = STAGE_EDGES_S.length - 1;
  private static final int FLIGHT_S = 59;
  private static final int LEG_S = 5;
  private static final double MIN_LEG_PX = 4;

  static final Measure ALIVE =
      Measure.binned("players_alive", "players", EARTH_MOVER, PlayTally.MINUTES, 0, 1, 101);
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

  private static final List<Map.Entry<Measure, Integer>> STEPS_S =
      List.of(Map.entry(STEP_1, 1), Map.entry(STEP_10, 10), Map.entry(STEP_60, 60));

  private static final int LANDING_S = 90;

  /** A position this far from its time is still in the same square, as a rule. */
  private static final int MAX_LANDING_OFF_S = 5;

  private static final int FLIGHT_BINS = 150;

  private final HeatmapSettings image;
  private final boolean onFootOnly;
  private final Measure flight;

  /** Most recordings begin at the jump, so this one starts every player's clock there. */
  private final Measure flightFromJump;

  /**
   * Takes the image in whose pixels the real rounds are measured.
   *
   * @param onFootOnly whether the stages leave out flight, which only whole matches can tell
   */
  MovementMeasures(HeatmapSettings image, boolean onFootOnly) {
    this.image = image;
    this.onFootOnly = onFootOnly;
    // The bins of a flight reach across the map.
    double binPx = 10 * Math.ceil(image.squarePx() / FLIGHT_BINS);
    flight = Measure.binned("flight", "px", KOLMOGOROV_SMIRNOV, 1, 0, binPx, FLIGHT_BINS);
    flightFromJump =
        Measure.binned("flight_from_jump", "px", KOLMOGOROV_SMIRNOV, 1, 0, binPx, FLIGHT_BINS);
  }

  List<Measure> all() {
    return List.of(
        ALIVE, flight, LANDING, OCCUPANCY, STEP_1, STEP_10, STEP_60, TURN, PAUSE, flightFromJump);
  }

  /** Those that a round's positions can give, by their spacing and their start. */
  List<Measure> of(Round round) {
    return all().stream()
        .filter(measure -> round.whole().map(whole -> shows(round, whole, measure)).orElse(true))
        .toList();
  }

  private static boolean shows(Round round, WholeMatchContext whole, Measure measure) {
    int firstS = round.samples().get(0).timeS();
    return switch (measure.name()) {
      case "players_alive" -> !whole.playersLeft().isEmpty();
      case "occupancy" -> true;
      case "flight", "flight_from_jump" ->
          whole.hasEverySecond() && (firstS <= 1 || whole.motions().get(0) == TraceMotion.FLIGHT);
      case "landing" -> whole.spacingS() <= 2 * MAX_LANDING_OFF_S && firstS <= LANDING_S;
      case "step_10s" -> whole.hasStepsOf(10);
      case "step_60s" -> whole.hasStepsOf(60);
      case "turn" -> whole.hasStepsOf(LEG_S);
      default -> whole.hasEverySecond();
    };
  }

  void add(Curves curves, Round round) {
    countLeft(curves, PlayersLeft.of(round));
    ObservedPlayer player = ObservedPlayer.of(round);
    List<Measure> shown = of(round);
    boolean sparse = round.whole().filter(whole -> !whole.hasEverySecond()).isPresent();
    countFlights(curves, player, shown, sparse ? nearestSeenS(player) : LANDING_S);
    countStages(
        curves,
        onFootOnly ? ObservedPlayer.onFoot(round) : player,
        shown,
        round.whole().map(WholeMatchContext::spacingS).orElse(1.0));
  }

  void add(Curves curves, MatchRecord match) {
    countLeft(curves, PlayersLeft.of(match));
    List<ObservedPlayer> players = ObservedPlayer.allOf(match, image);
    for (int number = 0; number < players.size(); number++) {
      ObservedPlayer player = players.get(number);
      Track track = match.tracks().get(number);
      countFlights(curves, player, all(), LANDING_S);
      countStages(
          curves,
          onFootOnly ? player.onlyAt(second -> track.mode(second) == Mode.GROUND) : player,
          all(),
          1);
    }
  }

  private static void countLeft(Curves curves, PlayersLeft left) {
    for (int minute = 1; minute <= PlayTally.MINUTES; minute++) {
      curves.count(ALIVE, minute - 1, left.at(60 * minute));
    }
  }

  private static int nearestSeenS(ObservedPlayer player) {
    return IntStream.rangeClosed(0, MAX_LANDING_OFF_S)
        .flatMap(offS -> IntStream.of(LANDING_S + offS, LANDING_S - offS))
        .filter(second -> second < player.seconds() && !Double.isNaN(player.xPx(second)))
        .findFirst()
        .orElse(LANDING_S);
  }

  private void countFlights(
      Curves curves, ObservedPlayer player, List<Measure> shown, int landingS) {
    if (shown.contains(flight)) {
      curves.count(flight, 0, flightPx(player, 1));
      curves.count(flightFromJump, 0, flightPx(player, Jump.firstSecondAfter(player, image)));
    }
    if (shown.contains(LANDING) && player.seconds() > landingS) {
      curves.count(LANDING, 0, cell(player, landingS, 10));
    }
  }

  private static double flightPx(ObservedPlayer player, int fromS) {
    return fromS + FLIGHT_S < player.seconds()
        ? player.distancePx(fromS, fromS + FLIGHT_S)
        : Double.NaN;
  }

  private void countStages(
      Curves curves, ObservedPlayer player, List<Measure> shown, double spacingS) {
    for (int stage = 0; stage < STAGES; stage++) {
      int fromS = STAGE_EDGES_S[stage];
      int toS = Math.min(player.seconds(), STAGE_EDGES_S[stage + 1]);
      for (int second = fromS; second < toS; second++) {
        curves.count(OCCUPANCY, stage, cell(player, second, 20), spacingS);
      }
      for (Map.Entry<Measure, Integer> step : STEPS_S) {
        int lengthS = step.getValue();
        int untilS = shown.contains(step.getKey()) ? toS : fromS;
        for (int second = fromS + lengthS; second < untilS; second++) {
          curves.count(step.getKey(), stage, player.distancePx(second - lengthS, second));
        }
      }
      for (int second = fromS + 2 * LEG_S; second < toS && shown.contains(TURN); second += LEG_S) {
        curves.count(TURN, stage, turnDeg(player, second - 2 * LEG_S, second - LEG_S, second));
      }
      if (shown.contains(PAUSE)) {
        countPauses(curves, player, stage, toS);
      }
    }
  }

  private static void countPauses(Curves curves, ObservedPlayer player, int stage, int toS) {
    int stillS = 0;
    for (int second = STAGE_EDGES_S[stage] + 1; second < toS; second++) {
      double step = player.distancePx(second - 1, second);
      if (step > 0 && stillS > 0) {
        curves.count(PAUSE, stage, stillS);
      }
      stillS = step > 0 ? 0 : step == 0 ? stillS + 1 : stillS;
    }
    if (stillS > 0) {
      curves.count(PAUSE, stage, stillS);
    }
  }

  private static double turnDeg(ObservedPlayer player, int a, int b, int c) {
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

  private double cell(ObservedPlayer player, int second, int cellsPerSide) {
    return cellsPerSide * index(player.yPx(second), cellsPerSide)
        + index(player.xPx(second), cellsPerSide);
  }

  private double index(double px, int cellsPerSide) {
    double cells = image.metres(px) / image.widthM() * cellsPerSide;
    return Math.floor(Math.max(0, Math.min(cellsPerSide - 1, cells)));
  }
}
