package org.stormtrace.traffic.background;

import org.stormtrace.traffic.Direction;

/**
 * Takes a source's packets. A flow is one client's session, numbered from 0 within the source and
 * never used again. A packet must fit 1500 IP bytes.
 */
public interface BackgroundOut {
  void udp(long timeUs, int flow, Direction direction, int payloadBytes);

  /**
   * {@code flags} are those of {@link Ip}; {@code seq} and {@code ack} are the header's 32 bits.
   */
  void tcp(
      long timeUs, int flow, Direction direction, int payloadBytes, int flags, int seq, int ack);
}
