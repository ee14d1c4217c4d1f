package org.stormtrace.traffic.background.shooter;

import java.util.List;
import org.stormtrace.base.About;

/** A hidden state of the server. Each visit waits for one gap and then sends one packet. */
public record ServerState(
    @About("The wait before the packet.") List<MixtureComponent> gapMs,
    @About("The packet's size.") PacketSize size,
    @About("Whether the packet answers a stray request, not a player.") boolean stray,
    @About("The chance of each state to come next, from G1 on.") List<Double> next) {
  public ServerState {
    gapMs = MixtureComponent.checked("gap_ms", gapMs);
    next = List.copyOf(next);
    MixtureComponent.checkSum("next", "chances", next);
  }
}
