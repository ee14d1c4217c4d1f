package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.movement.Bout.Activity;
import org.stormtrace.world.measured.LandingSites;
import org.stormtrace.world.measured.Walking;

/**
 * Fits the walker, stage by stage.
 *
 * <p>Death cuts bouts short, so their lengths are Kaplan-Meier estimates. The running speed is the
 * speed along the path during the stretches of travel that gain ground at the most common rate. The
 * paces are fixed shares of that speed.
 *
 * <p>The fit allows for rounding to pixels. It cannot tell a reading that flickers by a pixel from
 * a player who shuffles, so the model's players shuffle for both.
 */
final class WalkingFit {
  static final int MIN_SECONDS = 1800;

  /** Of looting, and of travel: in all the rounds, and in each stage. */
  private static final int MIN_BOUTS = 30;

  /**
   * Stages follow the 2018 storm. They start at its first eye, half way through its first wait, at
   * its first shrink, and at its next three eyes.
   */
  private static final List<Integer> STAGE_STARTS_S = List.of(0, 90, 190, 290, 470, 710, 920);

  /**
   * As shares of the running speed; whole pixels cannot tell more apart. Stops are brief or long,
   * which one state could not give.
   */
  private static final List<Double> PACES = List.of(0.0, 0.0, 0.2, 0.45, 0.7, 1.0, 1.2);

  private static final int RUN_WINDOW_S = 5;
  private static final double PEAK_SHARE = 0.1;
  private static final int LOOK_BACK_S = 60;

  private WalkingFit() {}

  static Walking fit(List<Bout> bouts, LandingSites landing, double metresPerPx) {
    MovementFit.need(seconds(bouts), MIN_SECONDS, "seconds on the ground");
    MovementFit.need(only(bouts, Activity.LOOT).size(), MIN_BOUTS, "bouts of looting");
    MovementFit.need(only(bouts, Activity.TRAVEL).size(), MIN_BOUTS, "bouts of travel");
    double runMPerS = runMPerS(only(bouts, Activity.TRAVEL), metresPerPx);
    List<Double> paces = PACES.stream().map(share -> Numbers.round(share * runMPerS, 2)).toList();
    PaceFit paceFit = new PaceFit(paces, metresPerPx);
    List<Walking.Stage> stages = new ArrayList<>();
    int fromS = 0;
    for (int toS : STAGE_STARTS_S) {
      List<Bout> stage = between(bouts, fromS, toS);
      // A stage with too little data joins its neighbour.
      if (isEnough(stage) && isEnough(between(bouts, toS, Integer.MAX_VALUE))) {
        stages.add(stage(fromS, stage, landing, paceFit));
        fromS = toS;
      }
    }
    stages.add(stage(fromS, between(bouts, fromS, Integer.MAX_VALUE), landing, paceFit));
    return new Walking(Numbers.round(runMPerS, 2), paces, stages);
  }

  static long seconds(List<Bout> bouts) {
    return bouts.stream().mapToLong(Bout::seconds).sum();
  }

  // The speed along the path where travel gains ground at its commonest rate. Slow seconds would
  // drag a mean or a median down.
  private static double runMPerS(List<Bout> travel, double metresPerPx) {
    CensoredSample gains = new CensoredSample();
    for (Bout bout : travel) {
      windows(bout)
          .forEach(second -> gains.add(bout.round().distanceM(second, second + RUN_WINDOW_S)));
    }
    MovementFit.need(gains.size(), 100, "seconds of steady travel");
    double peakM = gains.peakNear(gains.quantile(0.8), PEAK_SHARE);
    CensoredSample squares = new CensoredSample();
    for (Bout bout : travel) {
      windows(bout)
          .filter(
              second ->
                  Math.abs(bout.round().distanceM(second, second + RUN_WINDOW_S) - peakM)
                      <= PEAK_SHARE * peakM)
          .flatMap(second -> IntStream.range(second, second + RUN_WINDOW_S))
          .mapToDouble(second -> bout.round().distanceM(second, second + 1))
          .forEach(stepM -> squares.add(stepM * stepM));
    }
    // Rounding both ends on both axes adds a third of a square pixel.
    double squared = squares.size() == 0 ? 0 : squares.mean() - metresPerPx * metresPerPx / 3;
    return Math.max(peakM / RUN_WINDOW_S, Math.sqrt(Math.max(0, squared)));
  }

  private static IntStream windows(Bout bout) {
    return IntStream.rangeClosed(bout.fromS(), bout.toS() - RUN_WINDOW_S);
  }

  private static Walking.Stage stage(
      int fromS, List<Bout> bouts, LandingSites landing, PaceFit paceFit) {
    List<Bout> loot = only(bouts, Activity.LOOT);
    List<Bout> travel = only(bouts, Activity.TRAVEL);
    List<Bout> stand = only(bouts, Activity.STAND);
    TurnFit.Turning turn = TurnFit.loot(loot);

    List<Bout> town = bouts.stream().filter(bout -> bout.beginsIn(landing)).toList();
    List<Bout> field = bouts.stream().filter(bout -> !bout.beginsIn(landing)).toList();
    return new Walking.Stage(
        fromS,
        habits(town, bouts),
        habits(field, bouts),
        new Walking.Loot(turn.degrees(), turn.share(), paceFit.changes(loot)),
        new Walking.Travel(
            dashShare(orAll(only(town, Activity.TRAVEL), travel)),
            gait(travel, true, paceFit),
            gait(travel, false, paceFit)),
        new Walking.Stand(radiusM(stand), paceFit.changes(stand)));
  }

  private static Walking.Habits habits(List<Bout> own, List<Bout> all) {
    List<Bout> loot = orAll(only(own, Activity.LOOT), only(all, Activity.LOOT));
    List<Bout> travel = orAll(only(own, Activity.TRAVEL), only(all, Activity.TRAVEL));
    List<Bout> stand = orAll(only(own, Activity.STAND), only(all, Activity.STAND));
    return new Walking.Habits(
        durations(loot),
        durations(travel),
        durations(stand),
        then(loot, Activity.STAND),
        then(travel, Activity.STAND),
        then(stand, Activity.TRAVEL));
  }

  /** Falls back on all the bouts where those of one kind are too few to fit. */
  private static List<Bout> orAll(List<Bout> some, List<Bout> all) {
    return some.size() >= MIN_BOUTS / 2 ? some : all;
  }

  private static Walking.Gait gait(List<Bout> travel, boolean isShort, PaceFit paceFit) {
    List<Bout> own =
        travel.stream().filter(bout -> (bout.seconds() <= Walking.SHORT_S) == isShort).toList();
    List<Bout> bouts = orAll(own, travel);
    TurnFit.Turning sway = TurnFit.travel(bouts);
    return new Walking.Gait(sway.degrees(), sway.share(), paceFit.changes(bouts));
  }

  // A dash goes any way, so half of all dashes lead back toward where the player came from.
  private static double dashShare(List<Bout> travel) {
    int brief = 0;
    int back = 0;
    for (Bout bout : travel) {
      LandedRound round = bout.round();
      int earlierS = Math.max(round.landS(), bout.fromS() - LOOK_BACK_S);
      double cameM = round.distanceM(earlierS, bout.fromS());
      double goesM = round.distanceM(bout.fromS(), bout.toS());
      double bothM = round.distanceM(earlierS, bout.toS());
      if (bout.seconds() <= Walking.SHORT_S && cameM > 0 && goesM > 0) {
        brief++;
        back += bothM * bothM < cameM * cameM + goesM * goesM ? 1 : 0;
      }
    }
    return Numbers.round(Math.min(1, 2.0 * back / Math.max(1, brief)), 2);
  }

  // Half the width of the ground that a bout covers, on average over the time spent standing.
  private static double radiusM(List<Bout> stands) {
    double sum = 0;
    for (Bout bout : stands) {
      Envelope box = new Envelope();
      IntStream.rangeClosed(bout.fromS(), bout.toS())
          .filter(bout.round()::onGround)
          .forEach(second -> box.expandToInclude(bout.round().xM(second), bout.round().yM(second)));
      sum += bout.seconds() * box.maxExtent() / 2;
    }
    return Numbers.round(sum / Math.max(1, seconds(stands)), 1);
  }

  private static List<Double> durations(List<Bout> bouts) {
    CensoredSample seconds = new CensoredSample();
    bouts.forEach(bout -> seconds.add(bout.seconds(), bout.next() == null));
    if (bouts.isEmpty()) {
      // Only standing can be absent.
      seconds.add(Bout.MIN_STAND_S);
    }
    return seconds.quantiles();
  }

  private static double then(List<Bout> bouts, Activity next) {
    long ended = bouts.stream().filter(bout -> bout.next() != null).count();
    long followed = bouts.stream().filter(bout -> bout.next() == next).count();
    return Numbers.round((double) followed / Math.max(1, ended), 3);
  }

  private static boolean isEnough(List<Bout> bouts) {
    return seconds(bouts) >= MIN_SECONDS
        && only(bouts, Activity.LOOT).size() >= MIN_BOUTS
        && only(bouts, Activity.TRAVEL).size() >= MIN_BOUTS;
  }

  private static List<Bout> between(List<Bout> bouts, int fromS, int toS) {
    return bouts.stream().filter(bout -> bout.fromS() >= fromS && bout.fromS() < toS).toList();
  }

  private static List<Bout> only(List<Bout> bouts, Activity activity) {
    return bouts.stream().filter(bout -> bout.activity() == activity).toList();
  }
}
