package org.stormtrace.fit.movement;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.measured.Flight;

/**
 * Fits the bus and the way down.
 *
 * <p>The fit looks for stretches of 3 s that are flown straight. Stretches faster than 4 times the
 * fastest walk are on the bus, and slower stretches are glides. Each speed is the median of its
 * stretches. The stretches on the bus also give the bus's line and the time of the jump. {@code
 * reach_m} is half the mean length of a glide.
 */
final class FlightFit {
  private static final int MIN_RIDES = 3;
  private static final int STRAIGHT_S = 3;

  /** A recording that is no later than this shows where the bus began. */
  private static final int ON_TIME_S = 1;

  /** The bus's speed in units of the fastest walk: above any glide, and below a misreading. */
  private static final double MIN_BUS = 4;

  private static final double MAX_BUS = 20;

  private FlightFit() {}

  static Flight fit(List<LandedRound> rounds, HeatmapSettings settings) {
    CensoredSample busSpeeds = new CensoredSample();
    CensoredSample offsets = new CensoredSample();
    CensoredSample starts = new CensoredSample();
    CensoredSample jumps = new CensoredSample();
    CensoredSample airTimes = new CensoredSample();
    CensoredSample glideSpeeds = new CensoredSample();
    CensoredSample glides = new CensoredSample();
    LateStart late = LateStart.fit(rounds);
    // Teams jump later, and may hide among the rounds whose team size is unknown.
    boolean enoughSolo =
        rounds.stream().filter(round -> round.solo() && late.lagS(round) >= 0).count()
            >= MovementFit.MIN_ROUNDS;
    double centreM = settings.widthM() / 2;
    for (LandedRound round : rounds) {
      int firstS =
          IntStream.range(0, round.seconds()).filter(round::seen).findFirst().orElseThrow();
      int boardS = -1;
      int jumpS = 0;
      for (int second = firstS; second + STRAIGHT_S < round.landS(); second++) {
        double speed = straightSpeed(round, second);
        double walks = speed / settings.maxWalkMPerS();
        if (walks >= MIN_BUS && walks <= MAX_BUS) {
          boardS = boardS < 0 ? second : boardS;
          jumpS = second + STRAIGHT_S;
          busSpeeds.add(speed);
        } else if (walks > 1 && walks < MIN_BUS) {
          glideSpeeds.add(speed);
        }
      }
      if (boardS >= 0) {
        double cross =
            (round.xM(jumpS) - round.xM(boardS)) * (round.yM(jumpS) - centreM)
                - (round.yM(jumpS) - round.yM(boardS)) * (round.xM(jumpS) - centreM);
        offsets.add(Math.min(centreM, Math.abs(cross) / round.distanceM(boardS, jumpS)));
      }
      double lagS = late.lagS(round);
      if (lagS <= ON_TIME_S) {
        double startM = StrictMath.hypot(round.xM(firstS) - centreM, round.yM(firstS) - centreM);
        starts.add(Math.min(centreM, startM));
      }
      if (round.solo() || !enoughSolo) {
        jumps.add(late.onMatchClockS(lagS + jumpS));
      }
      airTimes.add(round.landS() - jumpS);
      glides.add(round.distanceM(Math.max(firstS, jumpS), round.landS()));
    }
    MovementFit.need(
        offsets.size(), MIN_RIDES, "rounds that show " + STRAIGHT_S + " s or more on the bus");
    MovementFit.need(glideSpeeds.size(), 30, "seconds of straight gliding");
    return new Flight(
        Numbers.round(busSpeeds.quantile(0.5), 1),
        offsets.quantiles(),
        starts.quantiles(),
        jumps.quantiles(),
        airTimes.quantiles(),
        Numbers.round(glideSpeeds.quantile(0.5), 1),
        reachM(glides));
  }

  // On a plane, a density that falls as exp(-d / reach) has a mean distance of twice the reach.
  static double reachM(CensoredSample glidesM) {
    return Math.max(1, Numbers.round(glidesM.mean() / 2, 0));
  }

  /** The speed over the next seconds if they are even steps in one direction; otherwise NaN. */
  private static double straightSpeed(LandedRound round, int fromS) {
    double speed = round.distanceM(fromS, fromS + STRAIGHT_S) / STRAIGHT_S;
    for (int second = fromS; second < fromS + STRAIGHT_S; second++) {
      if (!(Math.abs(round.distanceM(second, second + 1) - speed) < 0.25 * speed)) {
        return Double.NaN;
      }
    }
    return speed;
  }
}
