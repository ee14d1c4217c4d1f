package org.stormtrace.traffic.background.wow;

import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Service;

/** World of Warcraft players on one server, after Svoboda, Karner and Rupp (2007). */
public record Wow(
    @About("The population, of which about half is online at any time. [assumed]") int players,
    @About("Keeps every player online throughout, in place of the paper's on and off times.")
        boolean alwaysOn,
    @About("Round trip between each client and the server. [assumed]") double roundTripMs,
    @About("How long a client holds back an ACK; 0 for not at all. [assumed]")
        double clientAckDelayMs,
    @About("How long the server holds back an ACK; 0 for not at all. [assumed]")
        double serverAckDelayMs,
    @About(
            "A second unacknowledged segment is acknowledged at once. If true, only segments of"
                + " 1460 bytes count. [assumed]")
        boolean countFullSegmentsOnly)
    implements BackgroundSource {

  public static final Wow PAPER = new Wow(100, false, 50, 200, 0, false);

  private static final int MAX_PLAYERS = 50_000;

  /** RFC 1122's bound on a delayed ACK. */
  private static final int MAX_ACK_DELAY_MS = 500;

  public Wow {
    Check.range("players", players, 1, MAX_PLAYERS);
    Check.range("round_trip_ms", roundTripMs, 0, 1000);
    Check.range("client_ack_delay_ms", clientAckDelayMs, 0, MAX_ACK_DELAY_MS);
    Check.range("server_ack_delay_ms", serverAckDelayMs, 0, MAX_ACK_DELAY_MS);
  }

  @Override
  public Service service() {
    // Wireshark reads a leading zero on this port as a logon request, and calls it malformed.
    return new Service("wow", 3724, "ff", "ff");
  }

  @Override
  public Run start(long seed) {
    return new Population(this, new Seeds(seed));
  }
}
