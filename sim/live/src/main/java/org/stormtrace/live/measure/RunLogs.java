package org.stormtrace.live.measure;

import java.util.List;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.LiveSettings;

/**
 * All that was logged in a run.
 *
 * @param endUs the match time up to which some host was measured
 * @param faults why the run is partial; empty if it is whole
 */
public record RunLogs(
    LiveSettings settings,
    Assignment assignment,
    EndRecord server,
    List<EndRecord> hosts,
    long endUs,
    List<String> faults) {
  /** A time on an end's clock as match time on the server's. */
  long matchUs(EndRecord end, long ownUs) {
    return end.clock().onServerUs(ownUs) - server.zeroUs();
  }
}
