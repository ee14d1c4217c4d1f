package org.stormtrace.bundle.exporter;

import org.stormtrace.traffic.background.BackgroundPackets;

/** Writes background packets in one format. */
public interface BackgroundTable {
  /** The latest time that a table may hold: well over a year. */
  long MAX_TIME_US = 1L << 46;

  int MAX_TCP_FLAGS = 0xFF;

  long MAX_SEQUENCE_NUMBER = 0xFFFF_FFFFL;

  /** Adds the packet that the cursor is on. */
  void add(BackgroundPackets packet);

  /** Called once, after the last packet. */
  void finish();
}
