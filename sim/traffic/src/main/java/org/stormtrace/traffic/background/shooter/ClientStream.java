package org.stormtrace.traffic.background.shooter;

import java.util.List;
import org.stormtrace.base.About;

/** What each player sends, independently of the server and of the others. */
public record ClientStream(
    @About("The wait between packets; with none listed, clients send nothing.")
        List<MixtureComponent> gapMs,
    @About("A packet's size.") PacketSize size) {
  public ClientStream {
    gapMs = gapMs.isEmpty() ? List.of() : MixtureComponent.checked("gap_ms", gapMs);
  }
}
