package org.stormtrace.capture.flows;

import java.util.Map;
import java.util.Set;
import org.stormtrace.capture.frames.Signature;

/**
 * What a flow looks like, as far as that speaks against its being a game.
 *
 * @param words for the user; empty for {@link Type#POSSIBLE_GAME}
 */
public record FlowKind(Type type, String words) {
  public enum Type {
    POSSIBLE_GAME,
    /** Its sizes are not those of the packets inside, and it may mix several flows. */
    TUNNEL,
    /** A download from the web, or a service of the network such as DNS. */
    NO_GAME,
    /** Usually a call or a download, but cloud games and a few others look the same. */
    UNLIKELY_GAME
  }

  private static final Set<Integer> WEB_PORTS = Set.of(80, 443, 8443);
  private static final Map<Integer, String> SERVICES =
      Map.of(
          53, "DNS", 67, "DHCP", 123, "NTP", 137, "NetBIOS", 161, "SNMP", 514, "syslog", 853, "DNS",
          1900, "SSDP", 5353, "mDNS", 5355, "LLMNR");

  static FlowKind of(FlowTally flow, int serverPort) {
    Signature signature = flow.signature();
    if (signature.isTunnel()) {
      String basis = signature == Signature.WIREGUARD_SIZE ? ", by its padded sizes" : "";
      return new FlowKind(Type.TUNNEL, "a tunnel (" + signature.protocol() + basis + ")");
    }
    String service = SERVICES.get(serverPort);
    if (service != null) {
      return new FlowKind(Type.NO_GAME, service);
    }
    if (flow.isBulk()) {
      return new FlowKind(
          WEB_PORTS.contains(serverPort) ? Type.NO_GAME : Type.UNLIKELY_GAME,
          "a download or a video");
    }
    if (signature == Signature.RTP) {
      return new FlowKind(Type.UNLIKELY_GAME, "a call (RTP)");
    }
    return WEB_PORTS.contains(serverPort)
        ? new FlowKind(Type.UNLIKELY_GAME, "web traffic")
        : new FlowKind(Type.POSSIBLE_GAME, "");
  }
}
