package org.stormtrace.experiment.fleet.load;

import java.io.Serializable;

/** One match's clients, and its bytes on the server's link, in each of its seconds. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and summed a billion times.
public record MatchLoad(long[] clients, BothWays bytes) implements Serializable {
  public int durationS() {
    return clients.length;
  }
}
