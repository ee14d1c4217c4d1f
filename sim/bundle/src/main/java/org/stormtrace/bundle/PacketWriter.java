package org.stormtrace.bundle;

import org.stormtrace.traffic.PacketSink;

/** Writes a match's packets in one format. */
interface PacketWriter extends PacketSink {
  /** Called once, after the last batch. */
  void finish();
}
