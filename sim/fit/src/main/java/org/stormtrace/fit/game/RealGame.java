package org.stormtrace.fit.game;

import java.util.List;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.world.MatchRecord;

/**
 * The real matches of one team size.
 *
 * @param lobby the players who start a usual match
 * @param stretchS the time over which most matches give their speeds
 */
record RealGame(int teamSize, int lobby, int stretchS, double maxWalkMPerS, Moments moments) {
  static RealGame of(List<ObservedMatch> matches, double maxWalkMPerS) {
    int lobby =
        (int) Quantile.LOWER.median(matches.stream().mapToDouble(match -> match.left().get(0)));
    int stretchS =
        (int) Quantile.LOWER.median(matches.stream().mapToDouble(ObservedMatch::stretchS));
    return new RealGame(
        matches.get(0).teamSize(),
        lobby,
        stretchS,
        maxWalkMPerS,
        new Moments(matches, lobby, maxWalkMPerS));
  }

  /** Measures trial matches as these were measured. */
  Moments measure(List<MatchRecord> trials) {
    return new Moments(
        trials.parallelStream().map(match -> ObservedMatch.of(match, stretchS)).toList(),
        lobby,
        maxWalkMPerS);
  }
}
