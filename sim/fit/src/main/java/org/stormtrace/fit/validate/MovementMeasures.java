package org.stormtrace.fit.validate;

import static org.stormtrace.fit.validate.Distance.EARTH_MOVER;
import static org.stormtrace.fit.validate.Distance.KOLMOGOROV_SMIRNOV;
import static org.stormtrace.fit.validate.Distance.TOTAL_VARIATION;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * Measures of movement. Generated positions are rounded to the whole pixels that real ones have.
 */
final class MovementMeasures {
  static final HeatmapSettings IMAGE = HeatmapSettings.DEFAULTS;

  /** Streamers outlive the average player, so stages count alike, however many seconds each has. */
  private static final int[] STAGE_EDGES_S = {120, 290, 710, 1520};

  private static final int STAGES = STAGE_EDGES_S.length - 1;
  private static final int MINUTES = 20;
  private static final int LEG_S = 5;
  private static final double MIN_LEG_PX = 4;

  private static final Measure ALIVE =
      Measure.binned("players_alive", "players", EARTH_MOVER, MINUTES, 0, 1, 101);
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

  static final List<Measure> ALL =
      List.of(ALIVE, FLIGHT, LANDING, OCCUPANCY, STEP_1, STEP_10, STEP_60, TURN, PAUSE);

  private final Curves curves;

  // By second; NaN where the player was not seen.
  private final double[] x;
  private final double[] y;

  private MovementMeasures(Curves curves, int seconds) {
    this.curves = curves;
    this.x = unseen(seconds);
    this.y = unseen(seconds);
  }

  static void add(Curves curves, Round round) {
    int seconds = 1 + round.samples().stream().mapToInt(Round.Sample::timeS).max().orElse(-1);
    MovementMeasures path = new MovementMeasures(curves, seconds);
    double[] alive = unseen(seconds);
    for (Round.Sample sample : round.samples()) {
      if (sample.timeS() != Round.UNREAD) {
        boolean seen = sample.xPx() >= 0 && sample.yPx() >= 0;
        path.x[sample.timeS()] = seen ? Math.rint(sample.xPx()) : Double.NaN;
        path.y[sample.timeS()] = seen ? Math.rint(sample.yPx()) : Double.NaN;
        alive[sample.timeS()] = sample.place() == Round.UNREAD ? Double.NaN : sample.place();
      }
    }
    path.countPath();
    countAlive(curves, alive);
  }

  static void add(Curves curves, MatchRecord match) {
    double pxPerM = GameMap.SQUARES_PER_SIDE * IMAGE.squarePx() / match.mapWidthM();
    for (Track track : match.tracks()) {
      MovementMeasures path = new MovementMeasures(curves, track.lastSecond() + 1);
      Arrays.setAll(path.x, second -> Math.rint(IMAGE.gridOriginPx() + pxPerM * track.xM(second)));
      Arrays.setAll(path.y, second -> Math.rint(IMAGE.gridOriginPx() + pxPerM * track.yM(second)));
      path.countPath();
    }
    countAlive(
        curves,
        IntStream.of(match.aliveBySecond())
            .mapToDouble(left -> 100.0 * left / match.players())
            .toArray());
  }

  private static double[] unseen(int seconds) {
    return DoubleStream.generate(() -> Double.NaN).limit(seconds).toArray();
  }

  // A median over nine seconds passes over misread digits.
  private static void countAlive(Curves curves, double[] alive) {
    for (int minute = 1; minute <= MINUTES && 60 * minute + 4 < alive.length; minute++) {
      curves.count(
          ALIVE,
          minute - 1,
          Quantile.INTERPOLATED.median(
              Arrays.stream(alive, 60 * minute - 4, 60 * minute + 5).filter(Double::isFinite)));
    }
  }

  private void countPath() {
    if (x.length > 60) {
      curves.count(FLIGHT, 0, distance(1, 60));
    }
    if (x.length > 90) {
      curves.count(LANDING, 0, cell(90, 10));
    }
    for (int stage = 0; stage < STAGES; stage++) {
      countStage(stage, STAGE_EDGES_S[stage], Math.min(x.length, STAGE_EDGES_S[stage + 1]));
    }
  }

  private void countStage(int stage, int fromS, int toS) {
    int stillS = 0;
    for (int second = fromS; second < toS; second++) {
      int seenS = second - fromS;
      curves.count(OCCUPANCY, stage, cell(second, 20));
      double step = seenS < 1 ? Double.NaN : distance(second - 1, second);
      curves.count(STEP_1, stage, step);
      curves.count(STEP_10, stage, seenS < 10 ? Double.NaN : distance(second - 10, second));
      curves.count(STEP_60, stage, seenS < 60 ? Double.NaN : distance(second - 60, second));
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

  private double distance(int fromS, int toS) {
    double dx = x[toS] - x[fromS];
    double dy = y[toS] - y[fromS];
    return Math.sqrt(dx * dx + dy * dy);
  }

  private double turnDeg(int a, int b, int c) {
    if (!(distance(a, b) >= MIN_LEG_PX && distance(b, c) >= MIN_LEG_PX)) {
      return Double.NaN;
    }
    double cross = (x[b] - x[a]) * (y[c] - y[b]) - (y[b] - y[a]) * (x[c] - x[b]);
    double dot = (x[b] - x[a]) * (x[c] - x[b]) + (y[b] - y[a]) * (y[c] - y[b]);
    return Math.toDegrees(StrictMath.atan2(Math.abs(cross), dot));
  }

  private double cell(int second, int cellsPerSide) {
    DoubleUnaryOperator index =
        px ->
            Math.floor(
                Math.max(
                    0,
                    Math.min(cellsPerSide - 1, IMAGE.metres(px) / IMAGE.widthM() * cellsPerSide)));
    return cellsPerSide * index.applyAsDouble(y[second]) + index.applyAsDouble(x[second]);
  }
}
