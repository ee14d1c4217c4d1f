package org.stormtrace.fit.storm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.fit.whole.Snapshot;
import org.stormtrace.world.Circle;

/**
 * Estimates the shrinks of matches without circles, from the circle that holds most of the living.
 *
 * <p>Players move before the storm makes them, so their positions do not show when it waits. An eye
 * is taken to close whenever that circle's radius has fallen to 60%, after at least one minute and
 * at most five. It waits for half of its time. The estimate ends when fewer than five players are
 * left in half of the matches.
 */
final class CrowdCourse {
  private static final int MIN_PLAYERS = 5;
  private static final double FIRST_SHARE = 0.8;
  private static final double NEXT_SHARE = 0.6;
  private static final int MIN_EYE_S = 60;
  private static final int MAX_EYE_S = 300;

  /** The edge lies beyond the circle of most players by about this factor. */
  private static final double MARGIN = 1.15;

  private CrowdCourse() {}

  /**
   * The shrinks of each match. All matches have them at the same times, from {@code announcedS} on.
   */
  static List<List<Shrink>> shrinksOf(List<ObservedMatch> matches, int announcedS) {
    List<Integer> endsS = endsS(radiiM(matches), announcedS);
    return matches.stream().map(match -> shrinksOf(match, announcedS, endsS)).toList();
  }

  /** The median over the matches at each snapshot, raised so that it never rises. */
  private static double[] radiiM(List<ObservedMatch> matches) {
    int ticks =
        (int) Quantile.LOWER.median(matches.stream().mapToDouble(CrowdCourse::crowdedTicks));
    double[] radiiM = new double[ticks];
    for (int tick = ticks - 1; tick >= 0; tick--) {
      int at = tick;
      double medianM =
          Quantile.INTERPOLATED.median(
              matches.stream()
                  .flatMap(match -> circleAt(match, at).stream())
                  .mapToDouble(Circle::radiusM));
      double laterM = tick + 1 < ticks ? radiiM[tick + 1] : 0;
      radiiM[tick] = medianM > laterM ? medianM : laterM;
    }
    return radiiM;
  }

  private static int crowdedTicks(ObservedMatch match) {
    int ticks = match.snapshots().size();
    while (ticks > 0 && match.snapshots().get(ticks - 1).players().size() < MIN_PLAYERS) {
      ticks--;
    }
    return ticks;
  }

  private static List<Integer> endsS(double[] radiiM, int announcedS) {
    List<Integer> endsS = new ArrayList<>();
    int lastS = announcedS;
    double dueM = radiiM.length == 0 ? 0 : FIRST_SHARE * radiiM[0];
    for (int tick = 0; tick < radiiM.length; tick++) {
      int sinceS = tick * ObservedMatch.EVERY_S - lastS;
      boolean isDue = radiiM[tick] <= dueM || (tick == radiiM.length - 1 && !endsS.isEmpty());
      if (sinceS >= (isDue ? MIN_EYE_S : MAX_EYE_S)) {
        lastS += sinceS;
        endsS.add(lastS);
        dueM = NEXT_SHARE * radiiM[tick];
      }
    }
    return endsS;
  }

  private static List<Shrink> shrinksOf(ObservedMatch match, int announcedS, List<Integer> endsS) {
    List<Shrink> shrinks = new ArrayList<>();
    for (int endS : endsS) {
      Circle most = circleAt(match, endS / ObservedMatch.EVERY_S).orElse(null);
      if (most == null) {
        break;
      }
      Circle eye = new Circle(most.xM(), most.yM(), MARGIN * most.radiusM());
      Shrink before =
          shrinks.isEmpty() ? new Shrink(0, announcedS, eye, eye) : shrinks.get(shrinks.size() - 1);
      shrinks.add(new Shrink((before.endS() + endS) / 2, endS, before.to(), eye));
    }
    return shrinks;
  }

  private static Optional<Circle> circleAt(ObservedMatch match, int tick) {
    return match.snapshots().stream()
        .skip(tick)
        .findFirst()
        .filter(snapshot -> snapshot.players().size() >= MIN_PLAYERS)
        .map(Snapshot::circleOfMost);
  }
}
