package org.stormtrace.traffic.overlap;

import java.util.function.Consumer;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

/**
 * Whether a source of packets runs ahead of their use. Either way the caller's own thread gets the
 * same packets in the same batches, and a fault of the source after the same packet.
 */
public enum Overlap {
  /** The caller's thread does all. */
  NONE,

  /** The source has a thread of its own, which ends when the caller is done with it. */
  AHEAD;

  /** For jobs that share some threads: whether each can have a second one. */
  public static Overlap given(int jobs, int threads) {
    return jobs <= threads / 2 ? AHEAD : NONE;
  }

  /** For a single job, on all of the machine's cores. */
  public static Overlap ifCoreIsFree() {
    return given(1, Runtime.getRuntime().availableProcessors());
  }

  /** Streams all of a source's packets into the sink. */
  public void stream(Consumer<PacketSink> source, PacketSink sink) {
    if (this == NONE) {
      source.accept(sink);
      return;
    }
    try (BufferRing<PacketCollector> ring =
        new BufferRing<>(
            () -> new PacketCollector(sink),
            out -> source.accept(batch -> out.fillNext(held -> held.hold(batch))))) {
      for (PacketCollector held = ring.next(); held != null; held = ring.next()) {
        held.flush();
      }
    }
  }

  /** A cursor over all of a background's packets. It must be closed. */
  public BackgroundPackets open(Background source) {
    return this == NONE || source.services().isEmpty()
        ? source.packets()
        : new BackgroundAhead(source.packets());
  }
}
