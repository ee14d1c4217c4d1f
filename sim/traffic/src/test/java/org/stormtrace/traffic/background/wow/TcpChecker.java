package org.stormtrace.traffic.background.wow;

import java.util.ArrayDeque;
import java.util.Deque;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Ip;

/** Follows one flow as an analyser at the server would, and fails on anything amiss. */
final class TcpChecker {
  private static final class Side {
    boolean seen;
    boolean finished;
    boolean midMessage;
    int nextSeq;
    int lastAck;

    /** This side's segments that the other has yet to acknowledge. */
    final Deque<Sent> waiting = new ArrayDeque<>();
  }

  private record Sent(long arrivalUs, int endSeq, int bytes) {}

  private final Wow settings;
  private final Side client = new Side();
  private final Side server = new Side();
  private boolean opened;
  private int count;

  TcpChecker(Wow settings) {
    this.settings = settings;
  }

  boolean opened() {
    return opened;
  }

  boolean closed() {
    return client.finished && server.finished && server.waiting.isEmpty();
  }

  void accept(BackgroundPackets p) {
    boolean up = p.direction() == Direction.UP;
    Side from = up ? client : server;
    int flags = p.tcpFlags();
    int bytes = p.payloadBytes();
    int seq = (int) p.tcpSeq();
    require(!closed(), "a packet after the close", p);
    opened |= count == 0 && flags == Ip.SYN;
    if (opened && count < 3) {
      int expected = count == 0 ? Ip.SYN : count == 1 ? Ip.SYN | Ip.ACK : Ip.ACK;
      require(flags == expected && up == (count != 1) && bytes == 0, "a bad handshake", p);
    } else {
      require((flags & (Ip.SYN | Ip.ACK)) == Ip.ACK, "bad flags", p);
      require(opened || count > 0 || p.timeUs() <= 1_500_000, "a late start without a SYN", p);
    }
    count++;
    // A retransmission, a gap, reordering and a keep-alive would all break this.
    require(!from.seen || seq == from.nextSeq, "an unexpected sequence number", p);
    require(bytes <= 1460 && (bytes > 0 || (flags & Ip.PSH) == 0), "a bad size", p);
    require(!from.midMessage || bytes > 0, "a message without PSH", p);
    from.midMessage = bytes > 0 && (flags & Ip.PSH) == 0;
    require(!from.midMessage || bytes == 1460, "a short segment within a message", p);
    int length = bytes + ((flags & (Ip.SYN | Ip.FIN)) == 0 ? 0 : 1);
    require(length == 0 || !from.finished, "data after FIN", p);
    if (flags != Ip.SYN) {
      checkAck(p, from, up ? server : client, length);
    }
    from.seen = true;
    from.finished |= (flags & Ip.FIN) != 0;
    from.nextSeq = seq + length;
    if (length > 0) {
      long arrivalUs = p.timeUs() + (up ? 0 : Math.round(settings.roundTripMs() * 1000));
      from.waiting.add(new Sent(arrivalUs, from.nextSeq, bytes));
      require(from.nextSeq - from.waiting.element().endSeq() < 60_000, "a full window", p);
    }
  }

  private void checkAck(BackgroundPackets p, Side from, Side to, int length) {
    int ack = (int) p.tcpAck();
    boolean up = p.direction() == Direction.UP;
    long delayUs =
        Math.round(1000 * (up ? settings.clientAckDelayMs() : settings.serverAckDelayMs()));
    int acknowledged = 0;
    int counted = 0;
    boolean due = false;
    while (!to.waiting.isEmpty() && to.waiting.element().endSeq() - ack <= 0) {
      Sent sent = to.waiting.remove();
      long waitUs = p.timeUs() - sent.arrivalUs();
      require(waitUs >= 0 && waitUs <= delayUs, "an ACK too early or too late", p);
      boolean counts = sent.bytes() >= (settings.countFullSegmentsOnly() ? 1460 : 1);
      counted += counts ? 1 : 0;
      boolean urgent = sent.bytes() == 0 || (counts && counted == 2);
      require(counted <= 2 && (!urgent || waitUs == 0), "an urgent ACK held back", p);
      due |= urgent || waitUs == delayUs;
      from.lastAck = sent.endSeq();
      acknowledged++;
    }
    require(length > 0 || due, "a duplicate or needless ACK", p);
    boolean firstNumber = !from.seen && acknowledged == 0;
    require(firstNumber || ack == from.lastAck, "an ACK of an unseen segment", p);
    from.lastAck = ack;
    require(
        to.waiting.isEmpty() || to.waiting.element().arrivalUs() >= p.timeUs(),
        "an ACK that leaves out what has arrived",
        p);
    if (!to.seen) {
      to.seen = true;
      to.nextSeq = ack;
      to.lastAck = (int) p.tcpSeq();
    }
  }

  private static void require(boolean holds, String fault, BackgroundPackets p) {
    if (!holds) {
      throw new AssertionError(fault + " in flow " + p.flow() + " at " + p.timeUs() + " us");
    }
  }
}
