package org.stormtrace.traffic;

/** Receives a match's packets, batch by batch, in time order. */
@FunctionalInterface
public interface PacketSink {
  /** The batch is never empty, and is valid only during the call. */
  void accept(PacketBatch batch);
}
