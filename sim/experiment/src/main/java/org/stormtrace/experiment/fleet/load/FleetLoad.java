package org.stormtrace.experiment.fleet.load;

import java.util.List;

/** What a fleet's matches add up to in each of its seconds. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record FleetLoad(long[] matches, long[] clients, BothWays bytes) {
  public static FleetLoad of(Starts starts, List<MatchLoad> pool, int durationS) {
    return new FleetLoad(
        starts.running(durationS),
        starts.sum(match -> pool.get(match).clients(), durationS),
        BothWays.sum(starts, match -> pool.get(match).bytes(), durationS));
  }
}
