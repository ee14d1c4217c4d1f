package org.stormtrace.capture.frames;

/**
 * A kind of frame that gives no packet.
 *
 * @param name words that can follow a count of frames
 * @param mayHidePackets whether such a frame may hold UDP or TCP all the same
 */
public record Skipped(String name, boolean mayHidePackets) {
  static final Skipped UNREADABLE =
      hiding("with faulty headers, or ports cut off by the snap length");
  static final Skipped STRAY_FRAGMENT = hiding("of IP datagrams whose first fragment is missing");
  static final Skipped WIFI_ENCRYPTED = hiding("encrypted Wi-Fi");
  static final Skipped WIFI_DAMAGED = hiding("Wi-Fi with a bad checksum");
  static final Skipped WIFI_UNKNOWN = hiding("Wi-Fi data of an unknown layout");
  static final Skipped WIFI_NO_DATA = harmless("Wi-Fi management, control or empty");
  static final Skipped NOT_IP = harmless("loopback without IP");

  public static Skipped harmless(String name) {
    return new Skipped(name, false);
  }

  public static Skipped hiding(String name) {
    return new Skipped(name, true);
  }

  static Skipped ofLink(int type) {
    String name = "of link type " + type;
    return switch (type) {
      case 186, 189, 220, 249, 266, 288 -> harmless(name + " (USB)");
      case 187, 201, 251, 254, 255, 256 -> harmless(name + " (Bluetooth)");
      case 227 -> harmless(name + " (CAN)");
      case 231 -> harmless(name + " (D-Bus)");
      case 253 -> harmless(name + " (Netlink)");
      default -> hiding(name);
    };
  }

  static Skipped ofEtherType(int type) {
    return switch (type) {
      case 0x0806 -> harmless("ARP");
      case 0x888E -> harmless("EAPOL");
      case 0x88CC -> harmless("LLDP");
      case 0x8847, 0x8848 -> hiding("MPLS");
      case 0x88E5 -> hiding("MACsec");
      // Up to here the field is a length, as in the frames of the spanning tree.
      default -> type <= 1500 ? hiding("IEEE 802.3") : hiding("of other Ethernet types");
    };
  }

  static Skipped ofIpProtocol(int protocol) {
    return switch (protocol) {
      case 1 -> harmless("ICMP");
      case 2 -> harmless("IGMP");
      case 58 -> harmless("ICMPv6");
      case 4, 41 -> hiding("in an IP-in-IP tunnel");
      case 47 -> hiding("in a GRE tunnel");
      case 50, 51 -> hiding("IPsec");
      case 115 -> hiding("in an L2TP tunnel");
      default -> harmless("of IP protocol " + protocol);
    };
  }
}
