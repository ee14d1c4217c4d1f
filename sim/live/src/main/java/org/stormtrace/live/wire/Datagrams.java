package org.stormtrace.live.wire;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.UUID;
import org.stormtrace.traffic.PacketBatch;

/**
 * The UDP payloads of one run. Each starts with a sequence number and the run's tag, of four bytes
 * each. A game's packet has zeros after them.
 *
 * <p>A <i>hello</i> has the sequence number -1. It carries the token of the client's host, tells
 * the server where to send that client's packets, and opens a NAT. The server's answer is shorter
 * than the hello.
 */
public record Datagrams(int tag) {
  public static final int HEADER_BYTES = 8;

  /** The sequence number of a hello and of its answer. */
  public static final int HELLO = -1;

  /** In place of a sequence number: the datagram is not of this run. */
  public static final int STRAY = -2;

  /** In place of a view: the packet or the answer goes by unicast. */
  public static final int NO_VIEW = -1;

  private static final int HELLO_BYTES = 32;
  private static final int ANSWER_BYTES = 12;

  /** Asks for an answer to a flow's socket or, if {@code view} is one, to that view's group. */
  public record Hello(UUID token, int flow, int view) {}

  /** A buffer of zeros for {@link #packet}. */
  public static ByteBuffer newBuffer() {
    return ByteBuffer.allocateDirect(PacketBatch.MAX_PAYLOAD_BYTES);
  }

  /** Makes a game's packet in a buffer. A payload that is shorter than the header is padded. */
  public ByteBuffer packet(ByteBuffer zeros, int seq, int payloadBytes) {
    return zeros.clear().putInt(0, seq).putInt(4, tag).limit(Math.max(HEADER_BYTES, payloadBytes));
  }

  /** A datagram's sequence number, {@link #HELLO} or {@link #STRAY}. */
  public int seq(ByteBuffer datagram) {
    return datagram.limit() >= HEADER_BYTES && datagram.getInt(4) == tag
        ? Math.max(STRAY, datagram.getInt(0))
        : STRAY;
  }

  public ByteBuffer hello(Hello hello) {
    return start(HELLO_BYTES, hello.flow())
        .putInt(hello.view())
        .putLong(hello.token().getMostSignificantBits())
        .putLong(hello.token().getLeastSignificantBits())
        .flip();
  }

  public Optional<Hello> readHello(ByteBuffer datagram) {
    if (datagram.limit() != HELLO_BYTES || seq(datagram) != HELLO) {
      return Optional.empty();
    }
    UUID token = new UUID(datagram.getLong(16), datagram.getLong(24));
    return Optional.of(new Hello(token, datagram.getInt(8), datagram.getInt(12)));
  }

  public ByteBuffer answer(Hello hello) {
    return start(ANSWER_BYTES, hello.flow()).flip();
  }

  /** Whether a datagram answers a hello of this flow. */
  public boolean isAnswer(ByteBuffer datagram, int flow) {
    return datagram.equals(start(ANSWER_BYTES, flow).flip());
  }

  private ByteBuffer start(int bytes, int flow) {
    return ByteBuffer.allocate(bytes).putInt(HELLO).putInt(tag).putInt(flow);
  }
}
