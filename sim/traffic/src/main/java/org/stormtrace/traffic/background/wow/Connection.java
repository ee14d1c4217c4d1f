package org.stormtrace.traffic.background.wow;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.random.Draws;

/**
 * A player's session over TCP, reused for the next one.
 *
 * <p>What the client does is dated by when the server sees it. On that clock the client's segments
 * arrive at once, and the server's take a whole round trip.
 *
 * <p>A message is sent at once, so its segments share a timestamp, and the last segment has PSH. An
 * ACK travels with the next data, unless its delay runs out or a second segment arrives first. The
 * client ends a session with FIN, which the server answers at once.
 *
 * <p>The paper measured 57% of bare ACKs among the packets down. The model cannot reach that share,
 * because both sides send equally many messages, and each message gets at most one ACK.
 */
final class Connection {
  private enum Phase {
    OPENING,
    OPEN,
    CLOSING
  }

  private final long roundTripUs;
  private final UniformRandomProvider random;
  private final GameMessages messages;
  private final TcpEnd client;
  private final TcpEnd server;
  private final InFlight inFlight = new InFlight();
  private Phase phase = Phase.OPENING;
  private long phaseEndUs;
  private long leaveUs;
  private long upUs = TcpEnd.NEVER;
  private long downUs = TcpEnd.NEVER;

  Connection(Wow settings, Draws draws) {
    roundTripUs = Math.round(settings.roundTripMs() * 1000);
    random = draws.random();
    messages = new GameMessages(random);
    boolean fullOnly = settings.countFullSegmentsOnly();
    client = new TcpEnd(Direction.UP, settings.clientAckDelayMs(), fullOnly);
    server = new TcpEnd(Direction.DOWN, settings.serverAckDelayMs(), fullOnly);
  }

  /** Begins a session with a handshake. */
  void open(int flow, long timeUs, long leaveUs, BackgroundOut out) {
    number(flow);
    client.send(timeUs, 0, Ip.SYN, out);
    server.receiveControl();
    server.send(timeUs, 0, Ip.SYN | Ip.ACK, out);
    this.leaveUs = leaveUs;
    enter(Phase.OPENING, timeUs + roundTripUs);
  }

  /**
   * Takes up a session that is under way at time 0. Nothing is in flight, so that no ACK refers to
   * a segment from before the trace.
   */
  void resume(int flow, long leaveUs) {
    number(flow);
    upUs = messages.remainingGapUs();
    downUs = messages.remainingGapUs();
    enter(Phase.OPEN, leaveUs);
  }

  /** Adds the packets before {@code untilUs}; gives the time of the close, or NEVER if not yet. */
  long advanceTo(long untilUs, BackgroundOut out) {
    while (true) {
      long arrivalUs = inFlight.nextArrivalUs();
      long ackUs = Math.min(client.ackDueUs(), server.ackDueUs());
      long nowUs =
          Math.min(Math.min(Math.min(upUs, downUs), Math.min(arrivalUs, ackUs)), phaseEndUs);
      if (nowUs >= untilUs) {
        return TcpEnd.NEVER;
      } else if (nowUs == arrivalUs) {
        client.receive(nowUs, inFlight.take(), out);
      } else if (nowUs == upUs) {
        sendUp(nowUs, out);
      } else if (nowUs == downUs) {
        sendDown(nowUs, out);
      } else if (nowUs == ackUs) {
        (nowUs == client.ackDueUs() ? client : server).send(nowUs, 0, Ip.ACK, out);
      } else if (phase == Phase.OPEN) {
        close(nowUs, out);
      } else {
        // The server's SYN or FIN has reached the client.
        client.receiveControl();
        client.send(nowUs, 0, Ip.ACK, out);
        if (phase == Phase.CLOSING) {
          return nowUs;
        }
        upUs = nowUs + messages.gapUs();
        downUs = nowUs + messages.gapUs();
        enter(Phase.OPEN, Math.max(nowUs, leaveUs));
      }
    }
  }

  private void sendUp(long nowUs, BackgroundOut out) {
    int bytes = messages.upBytes();
    client.send(nowUs, bytes, Ip.ACK | Ip.PSH, out);
    server.receive(nowUs, bytes, out);
    upUs = nowUs + messages.gapUs();
  }

  private void sendDown(long nowUs, BackgroundOut out) {
    for (int left = messages.downBytes(); left > 0; left -= TcpEnd.MSS_BYTES) {
      int bytes = Math.min(left, TcpEnd.MSS_BYTES);
      server.send(nowUs, bytes, bytes == left ? Ip.ACK | Ip.PSH : Ip.ACK, out);
      inFlight.add(nowUs + roundTripUs, bytes);
    }
    downUs = nowUs + messages.gapUs();
  }

  private void close(long nowUs, BackgroundOut out) {
    client.send(nowUs, 0, Ip.FIN | Ip.ACK, out);
    server.receiveControl();
    server.send(nowUs, 0, Ip.FIN | Ip.ACK, out);
    upUs = TcpEnd.NEVER;
    downUs = TcpEnd.NEVER;
    enter(Phase.CLOSING, nowUs + roundTripUs);
  }

  private void number(int flow) {
    int clientSeq = random.nextInt();
    int serverSeq = random.nextInt();
    client.begin(flow, clientSeq, serverSeq);
    server.begin(flow, serverSeq, clientSeq);
  }

  private void enter(Phase next, long endUs) {
    phase = next;
    phaseEndUs = endUs;
  }
}
