package org.stormtrace.mapdata.rounds;

import java.util.List;
import java.util.Optional;
import org.stormtrace.mapdata.positions.BusLine;
import org.stormtrace.mapdata.positions.MatchEvents;
import org.stormtrace.mapdata.positions.ObservedDescent;

/**
 * What a whole match says of one of its rounds, beyond what a video would.
 *
 * @param spacingS the usual time between two samples; 1 if there is one a second
 * @param motions one for each sample
 * @param playersLeft by second. Only the first round of a match has them, so that the match counts
 *     once, however many players it has and however long they live.
 * @param team empty if the file names none
 * @param deathS NaN for a player who outlives the file
 */
public record WholeMatchContext(
    double spacingS,
    List<TraceMotion> motions,
    Optional<BusLine> bus,
    Optional<ObservedDescent> descent,
    List<Integer> playersLeft,
    String team,
    double deathS,
    MatchEvents events) {
  public boolean hasEverySecond() {
    return spacingS == 1;
  }

  /** Whether samples lie this many seconds apart. */
  public boolean hasStepsOf(int seconds) {
    return spacingS % 1 == 0 && seconds % spacingS == 0;
  }
}
