package org.stormtrace.live.measure;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.SequenceNumbers;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.traffic.Direction;

/**
 * Goes through all ends' logs in time order, and finds for each packet when it arrived. It keeps
 * only the packets of the last seconds, so its memory does not grow with the run.
 */
public final class DeliveryMatcher {
  /** Sending is taken this far ahead of receiving, which is more than any clock is wrong. */
  private static final long LOOKAHEAD_US = 2_000_000;

  /** The most packets that are held back behind a missing one, to keep the order of due times. */
  private static final int MAX_HELD = 500_000;

  private static final long OVERDUE_US = 1_000_000;

  private static final int SERVER = -1;

  /** Hears of each delivery up to three times. */
  public interface Listener {
    /** In the order of the due times, and only if the packet was sent. */
    default void sent(PacketDelivery packet) {}

    /** In the order of arrival. */
    default void arrived(PacketDelivery packet) {}

    /**
     * Once the packet's fate is known. That is in the order of the due times, except for a missing
     * packet in heavy traffic.
     */
    default void settled(PacketDelivery packet) {}
  }

  /** One log, at its next entry. */
  private abstract static class Cursor {
    long atUs;

    /** False at the end. */
    abstract boolean advance() throws IOException;

    abstract void take();
  }

  private final RunLogs run;
  private final long[] cutOffUs;
  private final Listener listener;
  private final Queue<PacketDelivery> unsettled = new ArrayDeque<>();
  private final Queue<PacketDelivery> overdue = new ArrayDeque<>();
  private final Map<Long, PacketDelivery> awaited = new HashMap<>();
  private final SequenceNumbers downSequences = new SequenceNumbers();
  private long surplus;

  private DeliveryMatcher(RunLogs run, long[] cutOffUs, Listener listener) {
    this.run = run;
    this.cutOffUs = cutOffUs;
    this.listener = listener;
  }

  /**
   * Gives the number of received packets that nobody was owed: duplicates, packets that came too
   * late, and a group's packets during a join.
   *
   * @param cutOffUs by host: its packets from this time on are left out
   */
  public static long match(RunLogs run, long[] cutOffUs, Listener listener) throws IOException {
    return new DeliveryMatcher(run, cutOffUs, listener).run();
  }

  private long run() throws IOException {
    Queue<Cursor> logs = new PriorityQueue<>(Comparator.comparingLong(log -> log.atUs));
    for (int host = SERVER; host < run.hosts().size(); host++) {
      EndRecord end = host == SERVER ? run.server() : run.hosts().get(host);
      for (Cursor log : List.of(new Sends(end, host), new Receipts(end, host))) {
        if (log.advance()) {
          logs.add(log);
        }
      }
    }
    for (Cursor log = logs.poll(); log != null; log = logs.poll()) {
      settleAt(log.atUs);
      log.take();
      if (log.advance()) {
        logs.add(log);
      }
    }
    settleAt(Long.MAX_VALUE);
    return surplus;
  }

  private void settleAt(long nowUs) {
    while (!overdue.isEmpty() && isKnown(overdue.element(), nowUs)) {
      settle(overdue.remove());
    }
    while (!unsettled.isEmpty()) {
      if (isKnown(unsettled.element(), nowUs)) {
        settle(unsettled.remove());
      } else if (unsettled.size() > MAX_HELD && unsettled.element().sentUs < nowUs - OVERDUE_US) {
        overdue.add(unsettled.remove());
      } else {
        return;
      }
    }
  }

  private static boolean isKnown(PacketDelivery packet, long nowUs) {
    return packet.receivedUs != PacketDelivery.NEVER
        || packet.sentUs < nowUs - UdpSockets.MAX_DELAY_US;
  }

  private void settle(PacketDelivery packet) {
    if (packet.receivedUs == PacketDelivery.NEVER) {
      awaited.remove(packet.key);
    }
    listener.settled(packet);
  }

  /**
   * Stands for an entry in a {@link ReceiptLog}. The odd factor spreads the keys, and keeps them
   * distinct.
   */
  private static long key(int receiver, int flow, int view, int seq) {
    long socket = flow == ReceiptLog.WHOLE_HOST ? PlayedFlows.MAX_FLOWS + receiver : flow;
    return (socket << 47
            | (view + 1L) << 32
            | (receiver == SERVER ? 1L << 31 : 0)
            | (seq & Integer.MAX_VALUE))
        * 0x9E3779B97F4A7C15L;
  }

  private final class Sends extends Cursor {
    private final EndRecord end;
    private final Direction direction;
    private final DoneSteps steps;

    Sends(EndRecord end, int host) {
      this.end = end;
      this.direction = host == SERVER ? Direction.DOWN : Direction.UP;
      this.steps = new DoneSteps(end, run.settings().fromUs());
    }

    @Override
    boolean advance() throws IOException {
      boolean hasNext = steps.next();
      atUs = hasNext ? steps.step().dueUs() - LOOKAHEAD_US : atUs;
      return hasNext;
    }

    @Override
    void take() {
      Step step = steps.step();
      if (step.kind() == Step.Kind.SEND) {
        add(step, step.flow(), step.flow(), Datagrams.NO_VIEW);
      }
      for (int player : step.receivers()) {
        add(
            step,
            player,
            run.settings().scheme() == LiveScheme.NDN ? player : ReceiptLog.WHOLE_HOST,
            step.view());
      }
    }

    private void add(Step step, int flow, int socket, int view) {
      int host = run.assignment().hostOf(flow);
      if (step.dueUs() >= cutOffUs[host]) {
        return;
      }
      boolean isUp = direction == Direction.UP;
      boolean isSent = steps.entry().outcome() == SendLog.Outcome.DONE;
      long sentUs = run.matchUs(end, end.zeroUs() + step.dueUs() + steps.entry().latenessUs());
      PacketDelivery packet =
          new PacketDelivery(
              step,
              flow,
              direction,
              isUp ? step.seq() : downSequences.next(flow),
              view == Datagrams.NO_VIEW || socket == ReceiptLog.WHOLE_HOST,
              isSent
                  ? Math.max(0, Math.min(2 * StepReader.MAX_TIME_US, sentUs))
                  : PacketDelivery.NEVER);
      packet.key = key(isUp ? SERVER : host, socket, view, step.seq());
      unsettled.add(packet);
      if (isSent) {
        packet.sameEntry = awaited.put(packet.key, packet);
        listener.sent(packet);
      }
    }
  }

  private final class Receipts extends Cursor {
    private final EndRecord end;
    private final int host;
    private final InputStream log;
    private final ReceiptLog.Reader reader = new ReceiptLog.Reader();
    private long key;
    private int ofHost;

    Receipts(EndRecord end, int host) {
      this.end = end;
      this.host = host;
      this.log = end.files().received().read();
    }

    @Override
    boolean advance() throws IOException {
      ReceiptLog.Entry entry = reader.read(log);
      if (entry != null) {
        atUs = run.matchUs(end, entry.atUs());
        key = key(host, entry.flow(), entry.view(), entry.seq());
        ofHost =
            entry.flow() == ReceiptLog.WHOLE_HOST ? host : run.assignment().hostOf(entry.flow());
      }
      return entry != null;
    }

    @Override
    void take() {
      // A host can speak only for its own flows.
      if (host != SERVER && ofHost != host) {
        return;
      }
      PacketDelivery packet = awaited.remove(key);
      if (packet == null || atUs > packet.sentUs + UdpSockets.MAX_DELAY_US) {
        surplus += atUs < cutOffUs[ofHost] ? 1 : 0;
        return;
      }
      for (; packet != null; packet = packet.sameEntry) {
        // The clocks' error may put an arrival just before its sending.
        packet.receivedUs = Math.max(packet.sentUs, atUs);
        listener.arrived(packet);
      }
    }
  }
}
