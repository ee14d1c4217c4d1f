package org.stormtrace.capture.frames;

import java.nio.ByteBuffer;

/**
 * The protocol that one UDP datagram looks like, by its ports, its size and its first bytes. A
 * game's datagram can match by chance, so only a signature that most of a flow has says anything.
 */
public enum Signature {
  NONE("unknown"),
  /** Or RTCP. */
  RTP("RTP"),
  /** The payload was not stored, and the size is one that WireGuard's padding gives. */
  WIREGUARD_SIZE("WireGuard"),
  WIREGUARD("WireGuard"),
  OPENVPN("OpenVPN"),
  IPSEC("IPsec"),
  L2TP("L2TP"),
  VXLAN("VXLAN"),
  GENEVE("Geneve"),
  GTP("GTP-U"),
  TZSP("TZSP");

  private static final int TELLING_BYTES = 4;
  private static final ByteBuffer NO_PAYLOAD = ByteBuffer.allocate(0);

  // WireGuard adds 32 bytes to an IP packet that it pads to 16 bytes, but not beyond its MTU.
  private static final int WIREGUARD_KEEPALIVE_BYTES = 32;
  private static final int WIREGUARD_MIN_DATA_BYTES = 64;
  private static final int WIREGUARD_MIN_FULL_BYTES = 1280 + 32;

  // The least that a tunnel's header and the inner IP and UDP headers take.
  private static final int MIN_WRAPPED_BYTES = 36;

  private final String protocol;

  Signature(String protocol) {
    this.protocol = protocol;
  }

  /** The protocol's usual name. */
  public String protocol() {
    return protocol;
  }

  public boolean isTunnel() {
    return this != NONE && this != RTP;
  }

  /** Of a datagram whose payload is not known. */
  public static Signature of(int fromPort, int toPort, int payloadBytes) {
    return of(fromPort, toPort, payloadBytes, NO_PAYLOAD, 0);
  }

  /** The payload begins at {@code at}, and was stored up to the limit of {@code frame}. */
  static Signature of(int fromPort, int toPort, int payloadBytes, ByteBuffer frame, int at) {
    if (payloadBytes < TELLING_BYTES) {
      return NONE;
    }
    boolean stored = at + TELLING_BYTES <= frame.limit();
    int word = stored ? frame.getInt(at) : 0;
    // Either port of these may have been changed by a NAT. ESP is padded to four bytes.
    if ((fromPort == 4500 || toPort == 4500) && payloadBytes % 4 == 0) {
      return IPSEC;
    }
    if ((fromPort == 1194 || toPort == 1194) && (!stored || isOpenVpnData(word))) {
      return OPENVPN;
    }
    if ((fromPort == 1701 || toPort == 1701) && (!stored || (word >> 16 & 0xE) == 2)) {
      return L2TP;
    }
    Signature plain = ofPlainTunnel(toPort, stored, word);
    if (plain != NONE) {
      return plain;
    }
    if (stored) {
      return ofContent(word, payloadBytes);
    }
    if ((fromPort == 51_820 || toPort == 51_820) && isPaddedOrFull(payloadBytes)) {
      return WIREGUARD;
    }
    return isPadded(payloadBytes) ? WIREGUARD_SIZE : NONE;
  }

  // These are opened where enough of them was stored. Each end sends to the registered port.
  private static Signature ofPlainTunnel(int toPort, boolean stored, int word) {
    return switch (toPort) {
      case 4789, 4790, 8472 -> !stored || (word >>> 24 & 0x08) != 0 ? VXLAN : NONE;
      case 6081 -> !stored || word >>> 30 == 0 ? GENEVE : NONE;
      case 2152 -> !stored || word >>> 28 == 3 ? GTP : NONE;
      case 37_008 -> !stored || word >>> 24 == 1 ? TZSP : NONE;
      default -> NONE;
    };
  }

  private static Signature ofContent(int word, int payloadBytes) {
    // Type 4 is data. Cloudflare's WARP puts a client's number into the three reserved bytes.
    if (word >>> 24 == 4
        && (word << 8 == 0 ? isPaddedOrFull(payloadBytes) : isPadded(payloadBytes))) {
      return WIREGUARD;
    }
    // Opcode 9 is data with a peer's number, which is small, or all ones if there is none.
    if (word >>> 27 == 9
        && ((word & 0xFF0000) == 0 || (word & 0xFFFFFF) == 0xFFFFFF)
        && payloadBytes >= MIN_WRAPPED_BYTES) {
      return OPENVPN;
    }
    if (word == 0x01000001 && payloadBytes >= MIN_WRAPPED_BYTES + 11) {
      return TZSP;
    }
    // Version 2, and the type of G.711, G.722 or G.729, of an RTCP report, or a dynamic type.
    int type = word >> 16 & 0x7F;
    boolean media = type == 0 || type == 8 || type == 9 || type == 18 || type >= 96;
    return word >>> 30 == 2 && (media || (type >= 72 && type <= 79)) ? RTP : NONE;
  }

  private static boolean isOpenVpnData(int word) {
    return word >>> 27 == 6 || word >>> 27 == 9;
  }

  private static boolean isPadded(int bytes) {
    return bytes == WIREGUARD_KEEPALIVE_BYTES
        || (bytes >= WIREGUARD_MIN_DATA_BYTES && bytes % 16 == 0);
  }

  private static boolean isPaddedOrFull(int bytes) {
    return isPadded(bytes) || bytes >= WIREGUARD_MIN_FULL_BYTES;
  }
}
