package org.stormtrace.network.queue;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of events, by time and then by order. An event waits unsorted in the slot of its
 * time, and only the few of the first slot are sorted. So adding one costs the same however many
 * wait.
 */
final class TimingWheel {
  /** A slot is 67 microseconds, and a turn of the wheel 2.2 s. */
  private static final int SLOT_BITS = 26;

  private static final int SLOTS = 1 << 15;
  private static final long NO_SLOT = Long.MAX_VALUE >> SLOT_BITS;

  /** So many events are sorted by insertion. */
  private static final int FEW = 32;

  /** Each slot holds a list, from the event that was added last. */
  private final @Nullable Event[] wheel = new Event[SLOTS];

  /** A bit for each slot that is not empty. */
  private final long[] occupied = new long[SLOTS / Long.SIZE];

  /** Those beyond the wheel's turn, and those added for a slot that has already been sorted. */
  private final PriorityQueue<Event> offWheel = new PriorityQueue<>(Event.IN_ORDER);

  /** What is left of the slot that was sorted last, with its first event last. */
  private Event[] sorted = new Event[FEW];

  private int sortedLeft;

  /** The wheel holds the slots after this one, for one turn. */
  private long passedSlot;

  private long firstOccupied = NO_SLOT;
  private long onWheel;

  TimingWheel(long startPs) {
    passedSlot = (startPs >> SLOT_BITS) - 1;
  }

  void add(Event event) {
    long slot = event.timePs >> SLOT_BITS;
    if (slot <= passedSlot || slot - passedSlot >= SLOTS) {
      offWheel.add(event);
      return;
    }
    int at = (int) slot & (SLOTS - 1);
    event.next = wheel[at];
    wheel[at] = event;
    occupied[at >> 6] |= 1L << at;
    firstOccupied = Math.min(firstOccupied, slot);
    onWheel++;
  }

  /** No event is earlier than this. */
  long lowerBoundPs() {
    long boundPs = sortedLeft > 0 ? sorted[sortedLeft - 1].timePs : firstOccupied << SLOT_BITS;
    Event other = offWheel.peek();
    return other == null ? boundPs : Math.min(boundPs, other.timePs);
  }

  /** Removes and gives the first event, if it is before a time and order. */
  @Nullable Event pollBefore(long endPs, long endOrder) {
    Event other = offWheel.peek();
    if (sortedLeft == 0) {
      long slot = (other == null ? endPs : Math.min(endPs, other.timePs)) >> SLOT_BITS;
      if (onWheel > 0 && firstOccupied <= slot) {
        sortFirstSlot();
      } else {
        passedSlot = Math.max(passedSlot, slot - 1);
      }
    }
    boolean isSorted = sortedLeft > 0 && (other == null || sorted[sortedLeft - 1].isBefore(other));
    Event event = isSorted ? sorted[sortedLeft - 1] : other;
    if (event == null
        || event.timePs > endPs
        || (event.timePs == endPs && event.order >= endOrder)) {
      return null;
    }
    if (isSorted) {
      sortedLeft--;
    } else {
      offWheel.remove();
    }
    return event;
  }

  /** A slot's events are nearly in order already. */
  private void sortFirstSlot() {
    passedSlot = firstOccupied;
    int at = (int) passedSlot & (SLOTS - 1);
    int count = 0;
    for (Event event = wheel[at]; event != null; count++) {
      if (count == sorted.length) {
        sorted = Arrays.copyOf(sorted, 2 * count);
      }
      int place = count;
      for (; place > 0 && count < FEW && sorted[place - 1].isBefore(event); place--) {
        sorted[place] = sorted[place - 1];
      }
      sorted[place] = event;
      event = event.next;
      sorted[place].next = null;
    }
    if (count > FEW) {
      Arrays.sort(sorted, 0, count, Event.IN_ORDER.reversed());
    }
    wheel[at] = null;
    occupied[at >> 6] &= ~(1L << at);
    onWheel -= count;
    sortedLeft = count;
    firstOccupied = onWheel == 0 ? NO_SLOT : nextOccupied();
  }

  private long nextOccupied() {
    for (long next = passedSlot + 1; ; next = (next | (Long.SIZE - 1)) + 1) {
      long bits = occupied[((int) next & (SLOTS - 1)) >> 6] >>> next;
      if (bits != 0) {
        return next + Long.numberOfTrailingZeros(bits);
      }
    }
  }
}
