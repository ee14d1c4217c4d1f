package org.stormtrace.world.measured;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.combat.EliminationClock;

/**
 * The clock of a fitted rate of eliminations.
 *
 * @param fitted it has at least one period
 * @param closedS when the last eye has closed and the fitted time is over
 * @param closedMeanWaitS the mean wait from then on, with 100 players
 */
public record AttritionClock(Attrition fitted, int closedS, double closedMeanWaitS)
    implements EliminationClock {
  @Override
  public double nextDueS(double lastS, int alive, int players, UniformRandomProvider random) {
    List<Attrition.Period> periods = fitted.periods();
    double percentLeft = 100.0 * alive / players;
    double nowS = Math.max(lastS, Math.min(closedS, periods.get(0).fromS()));
    // A wait is one unit exponential of hazard, spent period by period.
    double hazard = -StrictMath.log(1 - random.nextDouble());
    for (int index = 0; index < periods.size(); index++) {
      double endS =
          index + 1 < periods.size() ? Math.min(closedS, periods.get(index + 1).fromS()) : closedS;
      if (nowS >= endS) {
        continue;
      }
      Attrition.Period period = periods.get(index);
      double perS =
          period.percentPerS()
              * players
              / 100
              * StrictMath.pow(percentLeft / period.percentLeft(), fitted.crowding());
      if (hazard < perS * (endS - nowS)) {
        return Math.min(endS, nowS + hazard / perS);
      }
      hazard -= perS * (endS - nowS);
      nowS = endS;
    }
    return nowS + hazard * (closedMeanWaitS * 100 / players);
  }
}
