package org.stormtrace.capture.flows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import org.stormtrace.capture.frames.AddressAndPort;

/**
 * Joins the UDP flows of a client whose port or address changed, as when a NAT forgets its mapping
 * or a phone leaves Wi-Fi. A flow continues another flow of the same server if it starts when that
 * flow's client falls silent. Two clients behind one NAT send at the same time, and two matches
 * have a longer pause between them.
 *
 * <p>The new flow must start within 5 s. If the address changes too, the limit is 0.5 s, unless
 * both addresses are private and the server's address is public. Flows with 20 s or more between
 * them stay apart. A gap of 5 to 20 s may be a reconnection or a new match, so the user is asked
 * for {@code --flow}.
 */
public final class SessionJoiner {
  private static final int MIN_PACKETS = 20;
  private static final long MAX_OVERLAP_US = 1_000_000;
  private static final long MAX_GAP_US = 5_000_000;

  // A gap between that limit and this may be a reconnection, or the wait for the next match.
  private static final long MIN_BREAK_US = 20_000_000;

  // At a server, a new address is more often a new player, who may join just after another left.
  private static final long MAX_STRANGER_GAP_US = 500_000;

  /** A client's silence, to the end of the capture or until its flow resumes. */
  private record Silence(long fromUs, long untilUs, AddressAndPort client, int session) {}

  private static final Comparator<Silence> BY_TIME =
      Comparator.comparingLong(Silence::fromUs).thenComparingInt(Silence::session);

  private final List<List<FlowTally>> joined = new ArrayList<>();
  private final Map<AddressAndPort, NavigableSet<Silence>> silencesByServer = new HashMap<>();

  private SessionJoiner() {}

  /** The sessions of several flows, each in the order of its flows' first packets. */
  public static List<List<FlowTally>> join(
      List<FlowTally> flows, Function<FlowTally, AddressAndPort> serverOf) {
    SessionJoiner sessions = new SessionJoiner();
    flows.stream()
        .filter(
            flow -> !flow.first().tcp() && flow.times().areKnown() && flow.packets() >= MIN_PACKETS)
        .sorted(Comparator.comparingLong(flow -> flow.times().firstUs()))
        .forEachOrdered(flow -> sessions.add(flow, serverOf.apply(flow)));
    return sessions.joined.stream().filter(parts -> parts.size() > 1).toList();
  }

  /** Whether two sessions may be one after all, with a gap too long to be sure. */
  public static boolean mayBeOne(Session one, Session other) {
    AddressAndPort server = one.server().end();
    return server.equals(other.server().end())
        && isOneMachine(one.client(), other.client(), server)
        && one.gapUs(other) > 0
        && one.gapUs(other) < MIN_BREAK_US;
  }

  private void add(FlowTally flow, AddressAndPort server) {
    NavigableSet<Silence> silences =
        silencesByServer.computeIfAbsent(server, unused -> new TreeSet<>(BY_TIME));
    AddressAndPort client = flow.other(server);
    FlowTimes times = flow.times();
    long stopUs = times.lastUs(client.equals(flow.first().from()));
    Optional<Silence> filled = filledBy(client, server, times.firstUs(), stopUs, silences);
    filled.ifPresent(silences::remove);
    int session = filled.map(Silence::session).orElse(joined.size());
    if (filled.isEmpty()) {
      joined.add(new ArrayList<>(1));
    }
    joined.get(session).add(flow);
    long untilUs = filled.map(Silence::untilUs).orElse(Long.MAX_VALUE);
    silences.add(new Silence(stopUs, untilUs, client, session));
    // The client may come back to this port after a while on another.
    if (times.pauseUntilUs() - times.pauseFromUs() > MAX_OVERLAP_US) {
      silences.add(new Silence(times.pauseFromUs(), times.pauseUntilUs(), client, session));
    }
  }

  /** The silence that a flow fills: one of its own address if possible, and then the nearest. */
  private static Optional<Silence> filledBy(
      AddressAndPort client,
      AddressAndPort server,
      long startUs,
      long stopUs,
      NavigableSet<Silence> silences) {
    return silences
        .subSet(
            new Silence(startUs - MAX_GAP_US, 0, client, 0),
            new Silence(Math.min(startUs + MAX_OVERLAP_US, (startUs + stopUs) / 2), 0, client, 0))
        .stream()
        .filter(silence -> stopUs - MAX_OVERLAP_US <= silence.untilUs())
        .filter(
            silence ->
                isOneMachine(silence.client(), client, server)
                    || Math.abs(startUs - silence.fromUs()) <= MAX_STRANGER_GAP_US)
        .min(
            Comparator.comparing((Silence silence) -> !silence.client().hasAddressOf(client))
                .thenComparingLong(silence -> Math.abs(startUs - silence.fromUs())));
  }

  // Private addresses that talk to a public server were captured on the player's side.
  private static boolean isOneMachine(
      AddressAndPort before, AddressAndPort after, AddressAndPort server) {
    return before.hasAddressOf(after)
        || (server.isPublic() && !before.isPublic() && !after.isPublic());
  }
}
