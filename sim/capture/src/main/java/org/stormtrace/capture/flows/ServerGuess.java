package org.stormtrace.capture.flows;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.capture.frames.AddressAndPort;

/**
 * The end of a flow that is taken for its server, and why.
 *
 * <p>The first of these rules that applies finds the server:
 *
 * <ol>
 *   <li>The server is the end that was sent a TCP SYN.
 *   <li>The server is the sender of a one-way UDP stream, which has at least 20 packets and at most
 *       2% replies. A client's half of a game is the exception.
 *   <li>The server is the end with a public address, if only one end has such an address.
 *   <li>The server is the end that alone shows more of three signs: a port below 32768, another
 *       peer with at least a tenth as many packets, and more bytes sent in packets at least 1.5
 *       times as large. In a tie, the earlier sign wins.
 *   <li>The server is the end that was sent the first packet. That is as likely wrong as right, so
 *       a fit of a sustained flow asks for {@code --server}.
 * </ol>
 *
 * @param inDoubt whether the evidence is mixed or weak
 */
public record ServerGuess(AddressAndPort end, String reason, boolean inDoubt) {
  // Linux gives clients ports from here on; Windows and macOS from 49152.
  private static final int FIRST_CLIENT_PORT = 32_768;

  private static final String BY_CHANCE = "it was sent the first packet, which is a weak sign";

  private record Sign(String words, Predicate<AddressAndPort> shows) {}

  /**
   * Most captures are taken at a player's machine, where a console's fixed low port and its other
   * peers mislead. So a public address decides alone, and other signs vote only where it cannot.
   *
   * @param atServer the user says that the capture was taken at the server, which may well have a
   *     private address; then having several clients decides first
   */
  public static ServerGuess guess(FlowTally flow, boolean atServer) {
    if (flow.listener != null) {
      return new ServerGuess(flow.listener, "it was sent the SYN", false);
    }
    AddressAndPort called = flow.first().to();
    Sign address = new Sign("has a public address", AddressAndPort::isPublic);
    Sign port =
        new Sign("has a port below " + FIRST_CLIENT_PORT, end -> end.port() < FIRST_CLIENT_PORT);
    for (AddressAndPort sender : flow.ends()) {
      if (!flow.first().tcp() && flow.sendsAlone(sender)) {
        List<Sign> against =
            Stream.of(address, port)
                .filter(sign -> sign.shows().test(flow.other(sender)) && !sign.shows().test(sender))
                .toList();
        // Small packets from a private high port to a public low one are a client's half of a game.
        if (against.size() < 2 || flow.isBulk()) {
          return new ServerGuess(
              sender, "it sends a one-way stream" + though(against), !against.isEmpty());
        }
      }
    }
    Sign peers = new Sign("talks to several ends", flow::hasOtherBusyPeer);
    List<Sign> signs =
        Stream.of(address, port, peers, new Sign("sends much larger packets", flow::sendsMuchMore))
            .filter(sign -> sign.shows().test(called) != sign.shows().test(flow.first().from()))
            .toList();
    if (signs.isEmpty()) {
      return new ServerGuess(called, BY_CHANCE, true);
    }
    List<Sign> voters =
        atServer && signs.contains(peers)
            ? List.of(peers)
            : signs.contains(address) ? List.of(address) : signs;
    int lead = 2 * shownBy(called, voters).size() - voters.size();
    boolean calledWins = lead == 0 ? voters.get(0).shows().test(called) : lead > 0;
    AddressAndPort server = calledWins ? called : flow.first().from();
    List<Sign> against = shownBy(flow.other(server), signs);
    return new ServerGuess(
        server, "it alone " + words(shownBy(server, signs)) + though(against), !against.isEmpty());
  }

  /** Whether no sign told the ends apart. */
  public boolean isByChance() {
    return reason.equals(BY_CHANCE);
  }

  private static String though(List<Sign> against) {
    return against.isEmpty() ? "" : ", though the other end " + words(against);
  }

  private static List<Sign> shownBy(AddressAndPort end, List<Sign> signs) {
    return signs.stream().filter(sign -> sign.shows().test(end)).toList();
  }

  private static String words(List<Sign> signs) {
    return signs.stream().map(Sign::words).collect(Collectors.joining(" and "));
  }
}
