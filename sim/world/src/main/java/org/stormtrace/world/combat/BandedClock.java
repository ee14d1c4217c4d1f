package org.stormtrace.world.combat;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.settings.Reads;

/**
 * The paper's clock: exponential waits, whose mean goes by the share of players left.
 *
 * @param closedS when the last eye has closed, from which time the waits are short
 */
@Reads({"eliminations.waits", "eliminations.waits_before_first"})
public record BandedClock(EliminationSettings settings, int closedS) implements EliminationClock {
  @Override
  public double nextDueS(double lastS, int alive, int players, UniformRandomProvider random) {
    double scale = 100.0 / players;
    double meanS = scale * settings.meanWaitS(alive - 1, players);
    double nowS = lastS;
    for (int waits = alive == players ? settings.waitsBeforeFirst() : 1; waits > 0; waits--) {
      // A wait is one unit exponential of hazard, so one that outlasts the storm speeds up there.
      double hazard = -StrictMath.log(1 - random.nextDouble());
      double open = Math.min(hazard, Math.max(0, closedS - nowS) / meanS);
      nowS += open * meanS + (hazard - open) * scale * settings.closedMeanWaitS();
    }
    return nowS;
  }
}
