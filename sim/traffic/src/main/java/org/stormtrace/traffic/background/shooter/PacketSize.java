package org.stormtrace.traffic.background.shooter;

import java.util.List;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.random.Draws;

/** The distribution of a packet's size, which may grow with the number of players. */
public record PacketSize(
    @About("The mixture from which a size in bytes is drawn.") List<MixtureComponent> parts,
    @About("Added to each part's location for each player.") double locationPerPlayer,
    @About("Added to each part's scale for each player.") double scalePerPlayer,
    @About("The mean of an exponential added for each player beyond two.") double extraBytes,
    @About("Smaller sizes are drawn again.") int minBytes,
    @About("Larger sizes are drawn again.") int maxBytes,
    @About("Whether these sizes are IP lengths, not payloads.") boolean ipLength) {
  // A range that the mixture hardly reaches must not stall the run.
  private static final int MAX_TRIES = 32;

  public PacketSize {
    parts = MixtureComponent.checked("parts", parts);
    Check.range("location_per_player", locationPerPlayer, 0, 1000);
    Check.range("scale_per_player", scalePerPlayer, 0, 1000);
    Check.range("extra_bytes", extraBytes, 0, 1000);
    int headers = ipLength ? Ip.UDP_HEADERS_BYTES : 0;
    int largest = Ip.MTU_BYTES - Ip.UDP_HEADERS_BYTES + headers;
    Check.range("min_bytes", minBytes, headers, largest);
    Check.range("max_bytes", maxBytes, minBytes, largest);
  }

  /** Payloads that do not depend on the number of players. */
  public static PacketSize payload(List<MixtureComponent> parts, int minBytes, int maxBytes) {
    return new PacketSize(parts, 0, 0, 0, minBytes, maxBytes, false);
  }

  int drawPayload(Draws draws, int players) {
    long bytes;
    int tries = 0;
    do {
      double size =
          MixtureComponent.draw(
              parts, draws, players * locationPerPlayer, players * scalePerPlayer);
      for (int player = 2; extraBytes > 0 && player < players && size <= maxBytes; player++) {
        size += draws.exponential(extraBytes);
      }
      bytes = Math.round(size);
    } while ((bytes < minBytes || bytes > maxBytes) && ++tries < MAX_TRIES);
    return (int) Math.max(minBytes, Math.min(maxBytes, bytes))
        - (ipLength ? Ip.UDP_HEADERS_BYTES : 0);
  }
}
