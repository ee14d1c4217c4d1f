package org.stormtrace.traffic.background;

/** Sizes and flags of IPv4, UDP and TCP. */
public final class Ip {
  public static final int MTU_BYTES = 1500;
  public static final int UDP_HEADERS_BYTES = 28;
  public static final int TCP_HEADERS_BYTES = 40;

  /** A SYN carries one option, the maximum segment size. */
  public static final int SYN_OPTION_BYTES = 4;

  public static final int FIN = 0x01;
  public static final int SYN = 0x02;
  public static final int PSH = 0x08;
  public static final int ACK = 0x10;

  private Ip() {}

  /** The IP and transport headers of a packet. */
  public static int headersBytes(Protocol protocol, int tcpFlags) {
    return protocol == Protocol.UDP
        ? UDP_HEADERS_BYTES
        : TCP_HEADERS_BYTES + ((tcpFlags & SYN) == 0 ? 0 : SYN_OPTION_BYTES);
  }
}
