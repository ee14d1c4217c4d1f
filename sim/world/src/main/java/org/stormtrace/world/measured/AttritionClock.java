package org.stormtrace.world.measured;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.engine.Rules;

/** When eliminations fall due under a fitted rate. */
public final class AttritionClock {
  private AttritionClock() {}

  /** As {@link EliminationClock#draw}, which stands in if no rate was fitted. */
  public static double[] draw(Attrition fitted, Rules rules, UniformRandomProvider random) {
    List<Attrition.Period> periods = fitted.periods();
    if (periods.isEmpty()) {
      return EliminationClock.draw(rules, random);
    }
    int players = rules.players();
    double closedS = rules.storm().closedS();
    double closedWaitS = rules.eliminations().closedMeanWaitS() * 100 / players;
    double[] timesS = new double[players - 1];
    double nowS = Math.min(closedS, periods.get(0).fromS());
    int index = 0;
    for (int i = 0; i < timesS.length; i++) {
      double percentLeft = 100.0 * (players - i) / players;
      // A wait is one unit exponential of hazard, spent period by period.
      double hazard = -StrictMath.log(1 - random.nextDouble());
      while (hazard > 0 && nowS < closedS) {
        Attrition.Period period = periods.get(index);
        double perS =
            period.percentPerS()
                * players
                / 100
                * StrictMath.pow(percentLeft / period.percentLeft(), fitted.crowding());
        double endS =
            index + 1 < periods.size()
                ? Math.min(closedS, periods.get(index + 1).fromS())
                : closedS;
        if (hazard < perS * (endS - nowS)) {
          nowS = Math.min(endS, nowS + hazard / perS);
          hazard = 0;
        } else {
          hazard -= perS * (endS - nowS);
          nowS = endS;
          index++;
        }
      }
      nowS += hazard * closedWaitS;
      timesS[i] = nowS;
    }
    return timesS;
  }
}
