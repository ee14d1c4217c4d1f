package org.stormtrace.traffic.background.wow;

import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.Ip;

/** One end of a loss-free TCP connection: its sequence numbers and its delayed ACK. */
final class TcpEnd {
  static final long NEVER = Long.MAX_VALUE;
  static final int MSS_BYTES = 1460;

  private final Direction direction;
  private final long ackDelayUs;
  private final int leastCountedBytes;
  private int flow;
  private int seq;
  private int ack;
  private int unacknowledged;
  private long ackDueUs = NEVER;

  TcpEnd(Direction direction, double ackDelayMs, boolean countFullSegmentsOnly) {
    this.direction = direction;
    this.ackDelayUs = Math.round(ackDelayMs * 1000);
    this.leastCountedBytes = countFullSegmentsOnly ? MSS_BYTES : 1;
  }

  void begin(int flow, int seq, int ack) {
    this.flow = flow;
    this.seq = seq;
    this.ack = ack;
  }

  long ackDueUs() {
    return ackDueUs;
  }

  /** Every segment carries the latest acknowledgement, so none is due after it. */
  void send(long timeUs, int bytes, int flags, BackgroundOut out) {
    out.tcp(timeUs, flow, direction, bytes, flags, seq, (flags & Ip.ACK) == 0 ? 0 : ack);
    seq += (flags & (Ip.SYN | Ip.FIN)) == 0 ? bytes : 1;
    unacknowledged = 0;
    ackDueUs = NEVER;
  }

  void receive(long timeUs, int bytes, BackgroundOut out) {
    ack += bytes;
    if (ackDelayUs == 0 || (bytes >= leastCountedBytes && ++unacknowledged == 2)) {
      send(timeUs, 0, Ip.ACK, out);
    } else if (ackDueUs == NEVER) {
      ackDueUs = timeUs + ackDelayUs;
    }
  }

  /** Takes a SYN or FIN, which the caller answers. */
  void receiveControl() {
    ack++;
  }
}
