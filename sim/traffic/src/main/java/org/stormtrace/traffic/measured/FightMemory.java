package org.stormtrace.traffic.measured;

import org.stormtrace.traffic.engine.Encounters;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Says how far a match's fights act on a view like the slow drift, and how far like the fast. */
final class FightMemory {
  private FightMemory() {}

  /**
   * The share of slow drift in the mix that is as correlated with itself as being in a fight is, at
   * a lag by which most of the fast drift is gone. It is 0 without fights.
   */
  static double slowShare(MatchRecord match, Autocorrelation memory) {
    int lagS = (int) Math.ceil(2 * memory.fastS());
    double fast = StrictMath.exp(-lagS / memory.fastS());
    double slow = StrictMath.exp(-lagS / memory.slowS());
    if (match.fights().isEmpty() || slow == fast) {
      return 0;
    }
    return Math.max(0, Math.min(1, (correlation(match, lagS) - fast) / (slow - fast)));
  }

  private static double correlation(MatchRecord match, int lagS) {
    Encounters now = new Encounters(match, 0);
    Encounters earlier = new Encounters(match, 0);
    int[] lastS = match.tracks().stream().mapToInt(Track::lastSecond).toArray();
    double pairs = 0;
    double inNow = 0;
    double inEarlier = 0;
    double inBoth = 0;
    for (int second = lagS; second < match.durationS(); second++) {
      now.advanceTo(second);
      earlier.advanceTo(second - lagS);
      for (int player = 0; player < lastS.length; player++) {
        if (second < lastS[player]) {
          pairs++;
          inNow += now.involve(player) ? 1 : 0;
          inEarlier += earlier.involve(player) ? 1 : 0;
          inBoth += now.involve(player) && earlier.involve(player) ? 1 : 0;
        }
      }
    }
    double spread = Math.sqrt(inNow * (pairs - inNow) * inEarlier * (pairs - inEarlier));
    return spread == 0 ? 0 : (pairs * inBoth - inNow * inEarlier) / spread;
  }
}
