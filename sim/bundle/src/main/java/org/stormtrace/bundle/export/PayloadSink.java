package org.stormtrace.bundle.export;

import org.stormtrace.traffic.Direction;

/** Takes the few columns that counting packets needs. */
public interface PayloadSink {
  void add(long timeUs, int player, Direction direction, int payloadBytes);
}
