package org.stormtrace.analysis.fit.movement;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.analysis.fit.movement.Bout.Activity;
import org.stormtrace.base.Numbers;
import org.stormtrace.world.Walking;

/** Fits the walker, stage by stage. */
final class WalkingFit {
  static final int MIN_SECONDS = 1800;

  /** Of looting, and of travel: in all the rounds, and in each stage. */
  private static final int MIN_BOUTS = 30;

  /** The first shrink of the 2018 storm, then the announcements of its second to fourth eyes. */
  private static final List<Integer> STAGE_STARTS_S = List.of(0, 180, 290, 470, 710, 920);

  /** As shares of the running speed. Whole pixels cannot tell more paces apart. */
  private static final List<Double> PACES = List.of(0.0, 0.2, 0.45, 0.7, 1.0);

  private static final int RUN_WINDOW_S = 4;

  private WalkingFit() {}

  static Walking fit(List<Bout> bouts, double metresPerPx) {
    MovementFit.need(seconds(bouts), MIN_SECONDS, "seconds on the ground");
    MovementFit.need(only(bouts, Activity.LOOT).size(), MIN_BOUTS, "bouts of looting");
    MovementFit.need(only(bouts, Activity.TRAVEL).size(), MIN_BOUTS, "bouts of travel");
    double runMPerS = runMPerS(only(bouts, Activity.TRAVEL));
    List<Double> paces = PACES.stream().map(share -> Numbers.round(share * runMPerS, 2)).toList();
    PaceFit paceFit = new PaceFit(paces, metresPerPx);
    List<Walking.Stage> stages = new ArrayList<>();
    int fromS = 0;
    for (int toS : STAGE_STARTS_S) {
      List<Bout> stage = between(bouts, fromS, toS);
      // A stage with too little data joins its neighbour.
      if (isEnough(stage) && isEnough(between(bouts, toS, Integer.MAX_VALUE))) {
        stages.add(stage(fromS, stage, paceFit));
        fromS = toS;
      }
    }
    stages.add(stage(fromS, between(bouts, fromS, Integer.MAX_VALUE), paceFit));
    return new Walking(paces, stages);
  }

  static long seconds(List<Bout> bouts) {
    return bouts.stream().mapToLong(Bout::seconds).sum();
  }

  // Most of travel is running, but bends and slow seconds shorten many of its windows.
  private static double runMPerS(List<Bout> travel) {
    Sample speeds = new Sample();
    for (Bout bout : travel) {
      for (int second = bout.fromS(); second + RUN_WINDOW_S <= bout.toS(); second++) {
        speeds.add(bout.trail().distanceM(second, second + RUN_WINDOW_S) / RUN_WINDOW_S);
      }
    }
    MovementFit.need(speeds.size(), 100, "seconds of steady travel");
    return speeds.quantile(0.7);
  }

  private static Walking.Stage stage(int fromS, List<Bout> bouts, PaceFit paceFit) {
    List<Bout> loot = only(bouts, Activity.LOOT);
    List<Bout> travel = only(bouts, Activity.TRAVEL);
    List<Bout> stand = only(bouts, Activity.STAND);
    TurnFit.Turning turn = TurnFit.loot(loot);
    TurnFit.Turning sway = TurnFit.travel(travel);
    return new Walking.Stage(
        fromS,
        new Walking.Loot(
            durations(loot),
            then(loot, Activity.STAND),
            turn.degrees(),
            turn.share(),
            paceFit.changes(loot)),
        new Walking.Travel(
            durations(travel),
            then(travel, Activity.STAND),
            sway.degrees(),
            sway.share(),
            paceFit.changes(travel)),
        new Walking.Stand(durations(stand), then(stand, Activity.TRAVEL)));
  }

  private static List<Double> durations(List<Bout> bouts) {
    Sample seconds = new Sample();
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
