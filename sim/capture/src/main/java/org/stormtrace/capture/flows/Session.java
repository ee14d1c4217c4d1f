package org.stormtrace.capture.flows;

import java.util.List;
import org.stormtrace.capture.frames.AddressAndPort;

/**
 * One client's time with one server: a flow, or several in a row if the client's port or address
 * changed.
 *
 * @param flows in the order of their first packets
 * @param main the flow with most packets
 */
public record Session(List<FlowTally> flows, FlowTally main, ServerGuess server) {
  // Fewer packets, or fewer in each second that has any, are pings or lookups and no game.
  public static final int MIN_SUSTAINED_PACKETS = 300;
  private static final int MIN_SUSTAINED_RATE = 5;

  public boolean tcp() {
    return main.first().tcp();
  }

  public AddressAndPort client() {
    return main.other(server.end());
  }

  public FlowKind kind() {
    return FlowKind.of(main, server.end().port());
  }

  public long packets() {
    return flows.stream().mapToLong(FlowTally::packets).sum();
  }

  public long activeSeconds() {
    return flows.stream().mapToLong(flow -> flow.times().activeSeconds()).sum();
  }

  /** The time between the two sessions; negative if they overlap. */
  public long gapUs(Session other) {
    return Math.max(other.firstUs() - lastUs(), firstUs() - other.lastUs());
  }

  public long firstUs() {
    return flows.get(0).times().firstUs();
  }

  private long lastUs() {
    return flows.stream().mapToLong(flow -> flow.times().lastUs()).max().orElseThrow();
  }

  /** Whether it has enough packets, and often enough, to be a game. */
  public boolean isSustained() {
    return packets() >= Math.max(MIN_SUSTAINED_PACKETS, MIN_SUSTAINED_RATE * activeSeconds());
  }
}
