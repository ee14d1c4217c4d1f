package org.stormtrace.live.measure;

import java.util.Optional;
import org.stormtrace.live.end.SocketCounts;

/**
 * What one end did in a run.
 *
 * @param zeroUs the time on its own clock at which match time was 0
 * @param cutOffUs the match time at which its logs end, if that is before the run's end
 * @param nacks the Interests that its forwarder refused
 */
public record EndRecord(
    EndFiles files,
    long zeroUs,
    ClockFit clock,
    Optional<Long> cutOffUs,
    SocketCounts sockets,
    long nacks) {}
