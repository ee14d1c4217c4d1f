package org.stormtrace.bundle.exporter;

import org.stormtrace.traffic.PacketSink;

/** Writes a match's packets in one format. */
public interface PacketWriter extends PacketSink {
  /** Called once, after the last batch. */
  void finish();
}
