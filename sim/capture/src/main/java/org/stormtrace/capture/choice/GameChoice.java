package org.stormtrace.capture.choice;

import static org.stormtrace.base.text.Words.grouped;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.capture.duplicates.CopyTally;
import org.stormtrace.capture.flows.FlowKind;
import org.stormtrace.capture.flows.FlowTable;
import org.stormtrace.capture.flows.FlowTally;
import org.stormtrace.capture.flows.Session;
import org.stormtrace.capture.flows.SessionJoiner;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;

/**
 * Finds the game among sessions, or refuses if another session could as well be the game.
 *
 * <p>Network services such as DNS, and downloads from the ports 80, 443 and 8443, are set aside. A
 * download is a flow whose payloads average at least 1,000 bytes in one direction. The busiest UDP
 * flow that remains is the game. A flow is sustained if it has at least 300 packets, and 5 a second
 * while it is active. The choice is refused in these cases:
 *
 * <ul>
 *   <li>The flow is an encrypted tunnel, or more frames of one kind are unreadable than the flow
 *       has packets.
 *   <li>The flow looks like a download, a call or web traffic, and the capture has another
 *       sustained flow.
 *   <li>Another sustained UDP flow could be a game too, and lasts a minute or a tenth as long.
 *       Flows of the same game do not count. Those share an end or the server's port, or have rates
 *       and sizes within 25%.
 *   <li>A busier TCP flow is neither a download nor web traffic.
 * </ul>
 *
 * @param flows all of the file's flows, busiest first, which gives them their numbers
 * @param sessions those to choose from, busiest first; at least one is UDP
 */
record GameChoice(Path file, List<FlowTally> flows, List<Session> sessions) {
  private static final int MAX_LISTED = 6;

  // A session that is shorter than both of these is a lobby or a speed test beside the game.
  private static final int MIN_RIVAL_S = 60;
  private static final double MIN_RIVAL_SHARE = 0.1;

  private static final double MAX_MISSING_SHARE = 0.01;

  /** Two matches of one game differ by less than this factor in their rates and sizes. */
  private static final double ALIKE = 1.25;

  /** Chooses among sessions that the user has narrowed down, and so accepts an unlikely game. */
  Session amongNamed() {
    Session best = best();
    checkHasNoRival(best);
    return best;
  }

  /** Chooses among all sessions of a file. {@code account} has the counts of the file's frames. */
  Session unaided(FrameAccount account) {
    Session best = best();
    checkIsNoTunnel(best);
    FlowKind kind = best.kind();
    long plausible = kind.type() == FlowKind.Type.POSSIBLE_GAME ? best.packets() : 0;
    for (Map.Entry<String, Long> hidden : account.hiding().entrySet()) {
      if (hidden.getValue() >= Math.max(Session.MIN_SUSTAINED_PACKETS, plausible)) {
        throw refusal(
            "the game may be among the %s frames that cannot be read (%s)"
                .formatted(grouped(hidden.getValue()), hidden.getKey()),
            best,
            "capture the game's own packets on the player's machine, or choose a flow with %s");
      }
    }
    List<Session> others =
        sessions.stream()
            .filter(other -> other.isSustained() && !sharesAnEnd(best, other))
            .toList();
    if (kind.type() == FlowKind.Type.NO_GAME
        || (kind.type() == FlowKind.Type.UNLIKELY_GAME && !others.isEmpty())) {
      throw unclear(name(best) + " looks like " + kind.words() + ", and not like a game", best);
    }
    if (!best.isSustained() && others.stream().anyMatch(other -> !other.tcp())) {
      throw unclear("no flow looks like a game", best);
    }
    checkHasNoRival(best);
    return best;
  }

  void checkIsNoTunnel(Session session) {
    if (session.kind().type() == FlowKind.Type.TUNNEL) {
      throw refusal(
          name(session)
              + " looks like "
              + session.kind().words()
              + ", whose packets are larger than the game's and may carry other traffic too",
          session,
          "capture inside the tunnel (on an interface such as wg0 or tun0) or without it, or"
              + " insist on a flow with %s");
    }
  }

  /** Refuses a session that may be half of a match. */
  void checkIsWholeMatch(Session session) {
    for (Session other : sessions) {
      if (!other.tcp() && other.isSustained() && SessionJoiner.mayBeOne(session, other)) {
        String gapS = String.format(Locale.ROOT, "%.1f", (double) session.gapUs(other) / 1e6);
        throw refusal(
            "%s and %s are %s s apart, and may be two matches or one with a reconnection"
                .formatted(name(session), name(other), gapS),
            session,
            "choose one of them with %s");
      }
    }
  }

  /** Refuses a session of which Wireshark's export may show a part as another protocol. */
  void checkHasAllRows(Session session, FrameAccount account) {
    long rows = account.hiddenBetween(session.client().address(), session.server().end().address());
    if ((double) rows > MAX_MISSING_SHARE * (double) session.packets()) {
      throw refusal(
          ("%s may lack %s packets between its addresses, whose rows Wireshark shows as another"
                  + " protocol and without ports")
              .formatted(name(session), grouped(rows)),
          session,
          "give the capture itself, or insist on the flow with %s");
    }
  }

  private Session best() {
    return udp()
        .filter(session -> session.kind().type() != FlowKind.Type.NO_GAME)
        .findFirst()
        .orElseGet(() -> udp().findFirst().orElseThrow());
  }

  private Stream<Session> udp() {
    return sessions.stream().filter(session -> !session.tcp());
  }

  private void checkHasNoRival(Session best) {
    for (Session other : sessions) {
      if (other.isSustained() && isRival(best, other)) {
        throw unclear(name(best) + " or " + name(other) + " could be the game", best);
      }
    }
  }

  private static boolean isRival(Session best, Session other) {
    FlowKind.Type type = other.kind().type();
    if (other.tcp()) {
      return type == FlowKind.Type.POSSIBLE_GAME && other.packets() > best.packets();
    }
    if (type == FlowKind.Type.NO_GAME || sharesAnEnd(best, other)) {
      return false;
    }
    if (best.kind().type() != FlowKind.Type.POSSIBLE_GAME) {
      return true;
    }
    // The busiest flow looks like a game, so a smaller call or download is ignored.
    return type != FlowKind.Type.UNLIKELY_GAME
        && other.activeSeconds()
            >= Math.min(MIN_RIVAL_S, MIN_RIVAL_SHARE * (double) best.activeSeconds())
        && (type == FlowKind.Type.TUNNEL || !isSameGame(best, other));
  }

  // One socket is one program: a server with its clients, or a player with its peers.
  private static boolean sharesAnEnd(Session one, Session other) {
    return one.tcp() == other.tcp()
        && one.main().ends().stream().anyMatch(other.main().ends()::contains);
  }

  private static boolean isSameGame(Session one, Session other) {
    return one.server().end().port() == other.server().end().port()
        || (sendAlike(one, one.client(), other, other.client())
            && sendAlike(one, one.server().end(), other, other.server().end()));
  }

  private static boolean sendAlike(
      Session one, AddressAndPort oneEnd, Session other, AddressAndPort otherEnd) {
    CopyTally.Amount a = one.main().sentBy(oneEnd).kept();
    CopyTally.Amount b = other.main().sentBy(otherEnd).kept();
    double seconds =
        (double) one.main().times().activeSeconds() / other.main().times().activeSeconds();
    double packets = (double) a.packets() / (double) b.packets();
    double bytes = (double) a.payloadBytes() / (double) b.payloadBytes();
    return Stream.of(packets / seconds, bytes / packets)
        .allMatch(ratio -> ratio < ALIKE && ratio > 1 / ALIKE);
  }

  private Refusal unclear(String cause, Session best) {
    return refusal(cause, best, "choose the game's flow with %s");
  }

  private Refusal refusal(String cause, Session best, String advice) {
    String list =
        sessions.stream()
            .filter(session -> session.isSustained() || session.equals(best))
            // UDP comes first, so that many downloads over TCP do not push the game off the list.
            .sorted((a, b) -> Integer.compare(rank(a), rank(b)))
            .limit(MAX_LISTED)
            .map(this::describe)
            .collect(Collectors.joining("; "));
    return new Refusal(
        file + ": " + cause + " [" + list + "]", advice + FlowTable.HINT, Choice.FLOW);
  }

  private static int rank(Session session) {
    return (session.tcp() ? 1 : 0) + (session.kind().type() == FlowKind.Type.NO_GAME ? 2 : 0);
  }

  private String describe(Session session) {
    String words = session.kind().words();
    return String.format(
        Locale.ROOT,
        "%s: %s, %s to %s, %,d packets%s",
        name(session),
        session.main().protocol(),
        session.client(),
        session.server().end(),
        session.packets(),
        words.isEmpty() ? "" : ", like " + words);
  }

  private String name(Session session) {
    return "flow " + (flows.indexOf(session.main()) + 1);
  }
}
