package org.stormtrace.network.queue;

import java.util.Arrays;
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

  /** So many events are sorted by insertion. */
  private static final int FEW = 32;

  /** Each slot holds a list, from the event that was added last. */
  private final @Nullable Event[] wheel = new Event[SLOTS];

  /** A bit for each slot that is not empty. */
  private final long[] occupied = new long[SLOTS / Long.SIZE];

  /** Those beyond the wheel's turn, and those added for the slot that is running. */
  private final PriorityQueue<Event> offWheel = new PriorityQueue<>(Event.IN_ORDER);

  /** The slot that is running, with its first event last. */
  private Event[] running = new Event[FEW];

  private long slot;
  private long onWheel;
  private long added;
  private long nowPs;

  public EventQueue(long startPs) {
    nowPs = startPs;
    slot = (startPs >> SLOT_BITS) - 1;
  }

  /** No event can be added for an earlier time. */
  public long nowPs() {
    return nowPs;
  }

  public void add(Event event, long timePs) {
    add(event, timePs, nextOrder());
  }

  /** The place of a new event among those of its instant. */
  long nextOrder() {
    return added++;
  }

  /** Adds an event with the place that it, or one that it continues, already had among others. */
  void add(Event event, long timePs, long order) {
    if (timePs < nowPs) {
      throw new IllegalStateException("an event is in the past");
    }
    event.timePs = timePs;
    event.order = order;
    long ahead = (timePs >> SLOT_BITS) - slot;
    if (ahead == 0 || ahead >= SLOTS) {
      offWheel.add(event);
      return;
    }
    int at = (int) (slot + ahead) & (SLOTS - 1);
    event.next = wheel[at];
    wheel[at] = event;
    occupied[at >> 6] |= 1L << at;
    onWheel++;
  }

  /** Adds an event that lets all others of its instant go first, even those added later. */
  public void addLast(Event event, long timePs) {
    add(event, timePs, LAST_OF_INSTANT + nextOrder());
  }

  /** Runs the slots that end by this time. Events may still be added for it, or any later one. */
  public void runBefore(long endPs) {
    long lastSlot = (endPs >> SLOT_BITS) - 1;
    while (slot < lastSlot) {
      long offSlot = offWheel.isEmpty() ? lastSlot : offWheel.element().timePs >> SLOT_BITS;
      slot = Math.min(Math.min(offSlot, lastSlot), onWheel > 0 ? nextOccupied() : lastSlot);
      runSlot();
      nowPs = (slot + 1) << SLOT_BITS;
    }
  }

  /** Runs until nothing is left. */
  public void finish() {
    runBefore(Long.MAX_VALUE);
  }

  private long nextOccupied() {
    for (long next = slot + 1; ; next = (next | (Long.SIZE - 1)) + 1) {
      long bits = occupied[((int) next & (SLOTS - 1)) >> 6] >>> next;
      if (bits != 0) {
        return next + Long.numberOfTrailingZeros(bits);
      }
    }
  }

  private void runSlot() {
    for (int left = takeSlot(); ; ) {
      Event other = offWheel.peek();
      boolean isOtherFirst =
          other != null
              && (left > 0 ? other.isBefore(running[left - 1]) : other.timePs >> SLOT_BITS == slot);
      if (!isOtherFirst && left == 0) {
        return;
      }
      Event event = isOtherFirst ? offWheel.remove() : running[--left];
      nowPs = event.timePs;
      event.happen(nowPs);
    }
  }

  /** Moves the slot's events to {@link #running}, and counts them. They are nearly in order. */
  private int takeSlot() {
    int at = (int) slot & (SLOTS - 1);
    int count = 0;
    for (Event event = wheel[at]; event != null; count++) {
      if (count == running.length) {
        running = Arrays.copyOf(running, 2 * count);
      }
      int place = count;
      for (; place > 0 && count < FEW && running[place - 1].isBefore(event); place--) {
        running[place] = running[place - 1];
      }
      running[place] = event;
      event = event.next;
      running[place].next = null;
    }
    if (count > FEW) {
      Arrays.sort(running, 0, count, Event.IN_ORDER.reversed());
    }
    wheel[at] = null;
    occupied[at >> 6] &= ~(1L << at);
    onWheel -= count;
    return count;
  }
}
