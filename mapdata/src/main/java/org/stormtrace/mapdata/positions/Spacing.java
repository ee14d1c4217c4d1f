package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;

/** How far apart in time a file's positions are. Everything after reading takes one a second. */
final class Spacing {
  /** A spacing up to this is a second with some jitter. */
  private static final double ABOUT_A_SECOND_S = 1.25;

  /** A straight line stands for the path between two positions that are this close in time. */
  private static final double MAX_BRIDGE_S = 1.5;

  /** A gap this many times the expected one has lost a position. */
  private static final double GAP_SLACK = 1.5;

  private static final double LONG_GAP_PERCENTILE = 99;
  private static final double TINY_S = 1e-6;

  private Spacing() {}

  /** The median, and at least 1; NaN if no player has two positions. */
  static double usualS(List<Trail> trails) {
    double[] gapsS = trails.stream().flatMapToDouble(Spacing::gapsS).toArray();
    if (gapsS.length == 0) {
      return Double.NaN;
    }
    double medianS = Quantile.INTERPOLATED.median(Arrays.stream(gapsS));
    return medianS <= ABOUT_A_SECOND_S ? 1 : Numbers.round(medianS, medianS < 5 ? 1 : 0);
  }

  private static DoubleStream gapsS(Trail trail) {
    return IntStream.range(1, trail.fixes.size())
        .mapToDouble(i -> trail.fixes.get(i).timeS() - trail.fixes.get(i - 1).timeS());
  }

  /** How long a living player may go without a position, by its own gaps and the file's. */
  static double silenceS(Trail trail, double usualS) {
    double longS =
        trail.fixes.size() < 2
            ? usualS
            : Math.max(usualS, Quantile.INTERPOLATED.percentile(gapsS(trail), LONG_GAP_PERCENTILE));
    return longS <= ABOUT_A_SECOND_S ? 1 : GAP_SLACK * longS;
  }

  /** The share of the players' time for which positions at the usual spacing are missing. */
  static double missingShare(List<Trail> trails, double usualS) {
    double totalS = trails.stream().flatMapToDouble(Spacing::gapsS).sum();
    double missingS =
        trails.stream()
            .flatMapToDouble(Spacing::gapsS)
            .filter(gapS -> gapS > GAP_SLACK * usualS)
            .map(gapS -> gapS - usualS)
            .sum();
    return totalS == 0 ? 0 : missingS / totalS;
  }

  /**
   * Positions that are close in time give way to ones a second apart. Those go through a position
   * of the file, so that a path which has one a second stays as it is.
   */
  static List<Fix> thinned(List<Fix> fixes) {
    List<Fix> thinned = new ArrayList<>();
    double nextS = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < fixes.size(); i++) {
      Fix to = fixes.get(i);
      if (i == 0 || to.timeS() - fixes.get(i - 1).timeS() > MAX_BRIDGE_S) {
        int anchor = anchor(fixes, i);
        thinned.add(fixes.get(anchor));
        nextS = fixes.get(anchor).timeS() + 1;
      }
      for (; nextS <= to.timeS() + TINY_S; nextS++) {
        thinned.add(between(fixes.get(i - 1), to, nextS));
      }
    }
    return thinned;
  }

  /** A position on a whole second, if one comes within a second; otherwise the first. */
  private static int anchor(List<Fix> fixes, int first) {
    for (int i = first;
        i < fixes.size() && fixes.get(i).timeS() < fixes.get(first).timeS() + 1;
        i++) {
      if (fixes.get(i).timeS() % 1 == 0) {
        return i;
      }
    }
    return first;
  }

  static Fix between(Fix from, Fix to, double timeS) {
    if (timeS >= to.timeS() - TINY_S) {
      return to;
    }
    double share = (timeS - from.timeS()) / (to.timeS() - from.timeS());
    return new Fix(
        timeS,
        from.xM() + share * (to.xM() - from.xM()),
        from.yM() + share * (to.yM() - from.yM()),
        (float) (from.zM() + share * (to.zM() - from.zM())),
        (share < 0.5 ? from : to).doing());
  }
}
