package org.stormtrace.traffic.engine;

import org.stormtrace.traffic.PacketSink;

/**
 * A sink that needs less than the whole packet table, as a study does. It ignores spectators'
 * copies, and takes the up packets of a second in any order within that second. A simulated match
 * saves itself that work, while a stored one still hands over every row.
 */
public interface StudySink extends PacketSink {}
