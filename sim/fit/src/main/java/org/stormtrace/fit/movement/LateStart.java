package org.stormtrace.fit.movement;

import java.util.List;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.measured.Flight;
import org.stormtrace.world.storm.StormSettings;

/**
 * How long after the bus's doors opened a recording began. Most begin at the jump, and the storm's
 * icon tells how much of the jump phase was left by then.
 *
 * <p>The jump phase's length is the 80th percentile of the times at which the rounds see it end,
 * which is 34 s in the Fortnite rounds. A jump's time is its second in the recording plus the time
 * that the recording missed, scaled to the paper's phase of 30 s.
 *
 * @param phaseS how long the jump phase lasts; NaN if too few rounds show its end
 */
record LateStart(double phaseS) {
  private static final int MIN_ROUNDS = 10;
  private static final int SEARCH_S = 120;
  private static final int MIN_READINGS = 3;

  /**
   * About a fifth of the recordings begin on the bus and see the whole phase, whose length varies
   * with the route. In the real rounds this gives the time in which the bus flies its 2 km.
   */
  private static final double WHOLE_PHASE_LEVEL = 0.8;

  static LateStart fit(List<LandedRound> rounds) {
    CensoredSample ends = new CensoredSample();
    rounds.forEach(round -> ends.add(round.jumpPhaseEndS()));
    return new LateStart(ends.size() < MIN_ROUNDS ? Double.NaN : ends.quantile(WHOLE_PHASE_LEVEL));
  }

  /** NaN for a round that does not show it, and 0 for all if hardly any does. */
  double lagS(LandedRound round) {
    return Double.isNaN(phaseS) ? 0 : Math.max(0, phaseS - round.jumpPhaseEndS());
  }

  /**
   * A time in the recordings' jump phase, as the same share of a match's. That is the paper's, and
   * nobody jumps after it.
   */
  double onMatchClockS(double sinceDoorsS) {
    return Double.isNaN(phaseS)
        ? Math.min(Flight.MAX_S, sinceDoorsS)
        : StormSettings.PAPER.jumpS() * Math.min(1, sinceDoorsS / phaseS);
  }

  /** The second that best parts the icon's readings of the jump from its later ones, or NaN. */
  static double jumpPhaseEndS(Round round) {
    int lead = 0;
    int bestLead = 0;
    int endS = 0;
    for (Round.Sample row : round.samples()) {
      if (row.timeS() >= 0 && row.timeS() < SEARCH_S && row.phase() != Round.UNREAD) {
        lead += row.phase() == 0 ? 1 : -1;
        endS = lead > bestLead ? row.timeS() + 1 : endS;
        bestLead = Math.max(lead, bestLead);
      }
    }
    return bestLead >= MIN_READINGS && bestLead - lead >= MIN_READINGS ? endS : Double.NaN;
  }
}
