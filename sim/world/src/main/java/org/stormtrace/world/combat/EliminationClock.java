package org.stormtrace.world.combat;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.engine.Rules;

/** When eliminations fall due: exponential waits whose mean changes with the players left. */
public final class EliminationClock {
  private EliminationClock() {}

  /** The times of all eliminations, in order, before they are rounded up to whole seconds. */
  public static double[] draw(Rules rules, UniformRandomProvider random) {
    EliminationSettings settings = rules.eliminations();
    int players = rules.players();
    double scale = 100.0 / players;
    double closedS = rules.storm().closedS();
    double[] timesS = new double[players - 1];
    double nowS = 0;
    for (int i = 0; i < timesS.length; i++) {
      double meanS = scale * settings.meanWaitS(players - 1 - i, players);
      for (int waits = i == 0 ? settings.waitsBeforeFirst() : 1; waits > 0; waits--) {
        // A wait is one unit exponential of hazard, so one that outlasts the storm speeds up there.
        double hazard = -StrictMath.log(1 - random.nextDouble());
        double open = Math.min(hazard, Math.max(0, closedS - nowS) / meanS);
        nowS += open * meanS + (hazard - open) * scale * settings.closedMeanWaitS();
      }
      timesS[i] = nowS;
    }
    return timesS;
  }
}
