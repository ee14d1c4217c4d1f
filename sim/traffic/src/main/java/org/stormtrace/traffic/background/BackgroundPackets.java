package org.stormtrace.traffic.background;

import org.stormtrace.traffic.Direction;

/**
 * A cursor over the packets of some background sources, in time order. Call {@link #next} first.
 */
public abstract class BackgroundPackets implements AutoCloseable {
  private static final int ETHERNET_BYTES = 14;

  private long timeUs;
  private int source;
  private int flow;
  private Direction direction = Direction.UP;
  private Protocol protocol = Protocol.UDP;
  private int payloadBytes;
  private int tcpFlags;
  private int tcpSeq;
  private int tcpAck;

  /** Moves to the next packet; false after the last. */
  public abstract boolean next();

  @Override
  public void close() {}

  protected final void set(
      long timeUs, int source, int flow, Direction direction, Protocol protocol, int payloadBytes) {
    this.timeUs = timeUs;
    this.source = source;
    this.flow = flow;
    this.direction = direction;
    this.protocol = protocol;
    this.payloadBytes = payloadBytes;
  }

  /** For UDP, all three are 0. */
  protected final void setTcp(int flags, int seq, int ack) {
    tcpFlags = flags;
    tcpSeq = seq;
    tcpAck = ack;
  }

  public final long timeUs() {
    return timeUs;
  }

  /** The place of the packet's source in the list of services. */
  public final int source() {
    return source;
  }

  public final int flow() {
    return flow;
  }

  public final Direction direction() {
    return direction;
  }

  public final Protocol protocol() {
    return protocol;
  }

  public final int payloadBytes() {
    return payloadBytes;
  }

  public final int ipBytes() {
    return payloadBytes + Ip.headersBytes(protocol, tcpFlags);
  }

  /** The Ethernet frame. */
  public final int frameBytes() {
    return ipBytes() + ETHERNET_BYTES;
  }

  public final int tcpFlags() {
    return tcpFlags;
  }

  /** From 0 to 2^32 - 1. */
  public final long tcpSeq() {
    return Integer.toUnsignedLong(tcpSeq);
  }

  /** From 0 to 2^32 - 1. */
  public final long tcpAck() {
    return Integer.toUnsignedLong(tcpAck);
  }
}
