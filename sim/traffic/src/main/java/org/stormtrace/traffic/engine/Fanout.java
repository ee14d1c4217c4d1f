package org.stormtrace.traffic.engine;

import java.util.PriorityQueue;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.State;

/**
 * Sends a view's packets on to its spectators, in the order of their numbers and a gap apart.
 *
 * <p>Copies may run on into later seconds, but not past a change of the view's audience or the end
 * of the match: those that would are moved closer together. So a spectator gets just the packets of
 * the time that it watches, within that time and in their order.
 */
final class Fanout {
  /** The copies of one packet that are still to be sent. */
  private final class Pending implements Comparable<Pending> {
    final long number = added++;
    final long timeUs;
    final int view;
    final int seq;
    final int payloadBytes;
    final Activity activity;
    final int copies;
    final long spanUs;
    int sent;
    int watcher;
    long dueUs;

    Pending(long timeUs, int view, int seq, int payloadBytes, Activity activity) {
      this.timeUs = timeUs;
      this.view = view;
      this.seq = seq;
      this.payloadBytes = payloadBytes;
      this.activity = activity;
      this.copies = audience.watchers(view);
      long lastUs = (long) audience.nextChangeS(view) * SecondOfPackets.MICROS - 1;
      this.spanUs = Math.min((long) copies * gapUs, lastUs - timeUs);
      this.watcher = audience.firstWatcher(view);
      this.dueUs = timeUs + spanUs / copies;
    }

    /** Sends the copy that is due and those that follow it before a time. */
    void sendBefore(long endUs) {
      boolean evenGaps = spanUs == (long) copies * gapUs;
      do {
        out.add(dueUs, watcher, payloadBytes, State.SPECTATE, activity, view, seq);
        watcher = audience.nextWatcher(watcher);
        sent++;
        dueUs = evenGaps ? dueUs + gapUs : timeUs + spanUs * (sent + 1) / copies;
      } while (sent < copies && dueUs < endUs);
    }

    @Override
    public int compareTo(Pending other) {
      return dueUs == other.dueUs
          ? Long.compare(number, other.number)
          : Long.compare(dueUs, other.dueUs);
    }
  }

  private final Audience audience;
  private final int gapUs;
  private final PacketCollector out;
  private final PriorityQueue<Pending> queue = new PriorityQueue<>();
  private long added;
  private long nextDueUs = Long.MAX_VALUE;

  Fanout(Audience audience, int gapUs, PacketCollector out) {
    this.audience = audience;
    this.gapUs = gapUs;
    this.out = out;
  }

  /** Takes a packet that has just been sent to the view's own player. */
  void add(long timeUs, int view, int seq, int payloadBytes, Activity activity) {
    int watcher = audience.firstWatcher(view);
    if (gapUs == 0) {
      for (; watcher != Audience.NOBODY; watcher = audience.nextWatcher(watcher)) {
        out.add(timeUs, watcher, payloadBytes, State.SPECTATE, activity, view, seq);
      }
    } else if (watcher != Audience.NOBODY) {
      Pending pending = new Pending(timeUs, view, seq, payloadBytes, activity);
      queue.add(pending);
      nextDueUs = Math.min(nextDueUs, pending.dueUs);
    }
  }

  /** Sends, in time order, every copy that is due at or before a time. */
  void sendUpTo(long timeUs) {
    while (nextDueUs <= timeUs) {
      Pending first = queue.remove();
      first.sendBefore(Math.min(timeUs + 1, firstDueUs()));
      if (first.sent < first.copies) {
        queue.add(first);
      }
      nextDueUs = firstDueUs();
    }
  }

  private long firstDueUs() {
    return queue.isEmpty() ? Long.MAX_VALUE : queue.element().dueUs;
  }
}
