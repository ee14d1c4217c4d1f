package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells when players were eliminated where a file does not list it: when their positions end. */
final class Deaths {
  /** Few living players keep to the very same spot for this long before their trail ends. */
  private static final double FROZEN_S = 19;

  /** Many rest for less than this when a file stops in mid-match. */
  private static final double LONG_FROZEN_S = 60;

  private static final double BRIEFLY_FROZEN_S = 9;
  private static final int MIN_FROZEN = 3;

  private Deaths() {}

  /**
   * Sets the time of each death.
   *
   * @param endS the time of the file's last position
   * @return how many players were taken for dead because they lie still
   */
  static int infer(List<Trail> trails, double spacingS, double endS) {
    Set<Trail> endEarly =
        trails.stream()
            .filter(trail -> trail.last().timeS() < endS - Spacing.silenceS(trail, spacingS))
            .collect(Collectors.toSet());
    Predicate<Trail> liesStill =
        trail -> frozenS(trail) >= (endEarly.contains(trail) ? FROZEN_S : LONG_FROZEN_S);
    long frozen = trails.stream().filter(liesStill).count();
    long ended = trails.stream().filter(liesStill.or(endEarly::contains)).count();
    boolean told = trails.stream().anyMatch(trail -> trail.last().doing() == PlayerMode.DEAD);
    // Some loggers go on with the dead. That shows in many trails, or it is only someone hiding.
    boolean logsTheDead = !told && frozen >= MIN_FROZEN && 3 * frozen >= ended;
    int still = 0;
    for (int player = 0; player < trails.size(); player++) {
      Trail trail = trails.get(player);
      double afterS = spacingS == 1 ? 0 : new ObservedDescent.Moment(0, spacingS).spreadS(player);
      int last = trail.fixes.size() - 1;
      boolean early = endEarly.contains(trail);
      int dead =
          IntStream.rangeClosed(0, last)
              .filter(i -> trail.fixes.get(i).doing() == PlayerMode.DEAD)
              .findFirst()
              .orElse(-1);
      if (!Double.isNaN(trail.listedDeathS)) {
        trail.deathS = trail.listedDeathS;
      } else if (dead >= 0) {
        trail.deathS = trail.fixes.get(dead).timeS() - spacingS + afterS;
      } else if (logsTheDead && frozenS(trail) >= (early ? BRIEFLY_FROZEN_S : FROZEN_S)) {
        trail.deathS = trail.last().timeS() - frozenS(trail);
        still++;
      } else if (early) {
        trail.deathS = trail.last().timeS() + afterS;
      }
    }
    return still;
  }

  private static double frozenS(Trail trail) {
    return trail.last().timeS() - trail.stillFromS();
  }
}
