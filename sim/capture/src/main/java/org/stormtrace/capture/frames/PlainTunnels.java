package org.stormtrace.capture.frames;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the IP packet inside an unencrypted tunnel's packet in the present frame. Each method gives
 * the inner packet's offset, or {@link #NOWHERE} if there is none or its ports were not stored.
 *
 * <p>IP in IP, GRE and ERSPAN are recognised by their IP protocol, and Teredo by port 3544. TZSP,
 * VXLAN, Geneve, GTP-U and L2TP version 2 are recognised by their headers, on any port.
 */
final class PlainTunnels {
  static final int NOWHERE = -1;

  private static final int IPV4_IN_IP = 4;
  private static final int IPV6_IN_IP = 41;
  private static final int GRE = 47;
  private static final int TEREDO_PORT = 3544;
  private static final int BRIDGED_ETHERNET = 0x6558;
  private static final int TZSP_PADDING = 0;
  private static final int TZSP_END = 1;

  // Ethernet's padding and check sequence may follow the inner packet.
  private static final int MAX_TRAILER_BYTES = 24;

  private final ByteBuffer head;
  private final LinkLayer innerLink;
  private int afterLink;

  PlainTunnels(Frames frames) {
    head = frames.head;
    innerLink = new LinkLayer(frames, this::noteIp);
  }

  static boolean isTunnel(int ipProtocol) {
    return ipProtocol == IPV4_IN_IP || ipProtocol == IPV6_IN_IP || ipProtocol == GRE;
  }

  /** In the body of an IP packet whose protocol {@link #isTunnel}. */
  int inIp(int protocol, int at) {
    int ip = protocol == GRE ? gre(at) : at;
    return ipBytes(ip) > 0 ? ip : NOWHERE;
  }

  /**
   * In a UDP payload. Tunnels run on any port, so the proof is an inner packet that ends where the
   * datagram does.
   */
  int inUdp(int fromPort, int toPort, int at, int end) {
    int ip = fromPort == TEREDO_PORT || toPort == TEREDO_PORT ? at : afterUdpTunnel(at);
    int bytes = ipBytes(ip);
    int trailer = end - ip - bytes;
    return bytes > 0 && trailer >= 0 && trailer <= MAX_TRAILER_BYTES ? ip : NOWHERE;
  }

  private int afterUdpTunnel(int at) {
    int first = u16(at);
    int second = u16(at + 2);
    if ((first & 0xFFFE) == 0x0100 && second == 1) {
      return tzsp(at);
    }
    if ((first & 0xF0FF) == 0x30FF) {
      return gtp(at);
    }
    if (first >> 14 == 0 && second == BRIDGED_ETHERNET) { // Geneve, with its options
      return ethernet(at + 8 + 4 * (first >> 8));
    }
    if ((first & 0x7F00) == 0x0800) { // VXLAN
      return ethernet(at + 8);
    }
    return (first & 0xB4FF) == 2 ? l2tp(at) : NOWHERE;
  }

  // RFC 2890: a checksum, a key and a sequence number are there if their bits are set.
  private int gre(int at) {
    int flags = u16(at);
    int body = at + 4 + 4 * Integer.bitCount(flags & 0xB000);
    boolean numbered = (flags & 0x1000) != 0;
    return switch (u16(at + 2)) {
      case 0x0800, 0x86DD -> body;
      case BRIDGED_ETHERNET -> ethernet(body);
      case 0x88BE -> ethernet(body + (numbered ? 8 : 0)); // ERSPAN II, or I
      case 0x22EB -> ethernet(body + 12 + 8 * (u8(body + 11) & 1)); // ERSPAN III
      default -> NOWHERE;
    };
  }

  private int tzsp(int at) {
    int tag = at + 4;
    while (tag < head.limit() && u8(tag) != TZSP_END) {
      tag += u8(tag) == TZSP_PADDING ? 1 : 2 + u8(tag + 1);
    }
    return ethernet(tag + 1);
  }

  // 3GPP TS 29.281: the last byte of the header, and of each extension, names the next extension.
  private int gtp(int at) {
    int body = at + ((u8(at) & 7) == 0 ? 8 : 12);
    while ((u8(at) & 4) != 0 && u8(body - 1) != 0 && u8(body) != 0) {
      body += 4 * u8(body);
    }
    return body;
  }

  // RFC 2661: a length, sequence numbers and an offset are optional. PPP may shorten its header.
  private int l2tp(int at) {
    int flags = u8(at);
    int ppp = at + 6 + ((flags & 0x40) == 0 ? 0 : 2) + ((flags & 0x08) == 0 ? 0 : 4);
    ppp += (flags & 0x02) == 0 ? 0 : 2 + u16(ppp);
    ppp += u16(ppp) == 0xFF03 ? 2 : 0;
    ppp += u8(ppp) == 0 ? 1 : 0;
    return u8(ppp) == 0x21 || u8(ppp) == 0x57 ? ppp + 1 : NOWHERE;
  }

  private int ethernet(int at) {
    return innerLink.ethernet(at) == null ? afterLink : NOWHERE;
  }

  private @Nullable Skipped noteIp(int at) {
    afterLink = at;
    return null;
  }

  /** The length that an IP header claims; 0 if it is none, or if the ports are cut off. */
  private int ipBytes(int ip) {
    int version = ip == NOWHERE ? 0 : u8(ip) >> 4;
    if (version == 4 && ip + 4 * (u8(ip) & 15) + 4 <= head.limit()) {
      return u16(ip + 2);
    }
    return version == 6 && ip + 44 <= head.limit() ? 40 + u16(ip + 4) : 0;
  }

  // What was not stored reads as zeros.
  private int u8(int at) {
    return at < head.limit() ? Byte.toUnsignedInt(head.get(at)) : 0;
  }

  private int u16(int at) {
    return u8(at) << 8 | u8(at + 1);
  }
}
