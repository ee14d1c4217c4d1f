package org.stormtrace.network.queue;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Lets events happen in time order, and those of one instant in the order in which they were added.
 *
 * <p>It is a timing wheel. An event waits unsorted in the slot of its time, and only the few of the
 * current slot are sorted. So adding one costs the same however many wait.
 */
public final class EventQueue {
  /** A slot is 67 microseconds, and a turn of the wheel 2.2 s. */
  private static final int SLOT_BITS = 26;

  private static final int SLOTS = 1 << 15;
  private static final long LAST_OF_INSTANT = 1L << 62;

  private static final Comparator<Event> IN_ORDER = (a, b) -> a.isBefore(b) ? -1 : 1;

  private final @Nullable Event[] wheel = new Event[SLOTS];
  private final PriorityQueue<Event> due = new PriorityQueue<>(IN_ORDER);
  private final PriorityQueue<Event> beyondWheel = new PriorityQueue<>(IN_ORDER);
  private long slot;
  private long onWheel;
  private long added;
  private long nowPs;

  public EventQueue(long startPs) {
    nowPs = startPs;
    slot = (startPs >> SLOT_BITS) - 1;
  }

  public void add(Event event, long timePs) {
    add(event, timePs, added++);
  }

  /** Adds an event with the place that it, or one that it continues, already had among others. */
  void add(Event event, long timePs, long order) {
    if (timePs < nowPs) {
      throw new IllegalStateException("an event is in the past");
    }
    event.timePs = timePs;
    event.order = order;
    long ahead = (timePs >> SLOT_BITS) - slot;
    if (ahead == 0) {
      due.add(event);
    } else if (ahead < SLOTS) {
      int at = (int) (slot + ahead) & (SLOTS - 1);
      event.next = wheel[at];
      wheel[at] = event;
      onWheel++;
    } else {
      beyondWheel.add(event);
    }
  }

  /** Adds an event that lets all others of its instant go first, even those added later. */
  public void addLast(Event event, long timePs) {
    add(event, timePs, LAST_OF_INSTANT + added++);
  }

  /** Runs the slots that end by this time. Events may still be added for it, or any later one. */
  public void runBefore(long endPs) {
    long lastSlot = (endPs >> SLOT_BITS) - 1;
    while (slot < lastSlot) {
      long farSlot =
          beyondWheel.isEmpty() ? Long.MAX_VALUE : beyondWheel.element().timePs >> SLOT_BITS;
      slot = onWheel > 0 ? slot + 1 : Math.min(farSlot, lastSlot);
      while (!beyondWheel.isEmpty() && beyondWheel.element().timePs >> SLOT_BITS == slot) {
        due.add(beyondWheel.remove());
      }
      runSlot();
      nowPs = (slot + 1) << SLOT_BITS;
    }
  }

  /** Runs until nothing is left. */
  public void finish() {
    runBefore(Long.MAX_VALUE);
  }

  private void runSlot() {
    int at = (int) slot & (SLOTS - 1);
    Event waiting = wheel[at];
    wheel[at] = null;
    while (waiting != null) {
      Event event = waiting;
      waiting = event.next;
      event.next = null;
      due.add(event);
      onWheel--;
    }
    for (Event event = due.poll(); event != null; event = due.poll()) {
      nowPs = event.timePs;
      event.happen(nowPs);
    }
  }
}
