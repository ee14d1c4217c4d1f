package org.stormtrace.network.queue;

import org.jspecify.annotations.Nullable;

/**
 * Frames that wait for {@link Uplinks}, in the order of their keys. Frames come nearly in that
 * order, so a sorted array takes most of them in one step. A {@link TimingWheel} takes the others.
 */
final class Stage {
  // A frame takes four places of the array.
  static final int KEY = 0;
  static final int ORDER = 1;
  static final int DETAILS = 2;
  static final int SENT = 3;
  private static final int WIDTH = 4;

  static final int NONE = -1;

  private static final int MAX_STEPS = 12;

  /** A frame that was added out of order. The event queue sorts it by its key. */
  private static final class Straggler extends Event {
    final long details;
    final long sentPs;

    Straggler(long key, long order, long details, long sentPs) {
      this.timePs = key;
      this.order = order;
      this.details = details;
      this.sentPs = sentPs;
    }

    @Override
    protected void happen(long nowPs) {
      throw new UnsupportedOperationException("a straggler is only sorted, never run");
    }
  }

  /** One frame's room before {@link #first} is kept free, for a straggler that is taken. */
  long[] frames = new long[64 * WIDTH];

  private int first = WIDTH;
  private int end = WIDTH;

  /** Null until there is one. */
  private @Nullable TimingWheel stragglers;

  private int straggling;
  private long firstKey = Long.MAX_VALUE;

  /** Frames with one key go by their order. */
  void add(long key, long order, long details, long sentPs) {
    firstKey = Math.min(firstKey, key);
    if (end == frames.length) {
      makeRoom();
    }
    int at = end;
    if (at > first && key <= frames[at - WIDTH + KEY]) {
      at = makeGap(key, order);
      if (at == NONE) {
        stragglers = stragglers == null ? new TimingWheel(firstKey) : stragglers;
        stragglers.add(new Straggler(key, order, details, sentPs));
        straggling++;
        return;
      }
    }
    put(at, key, order, details, sentPs);
    end += WIDTH;
  }

  private void put(int at, long key, long order, long details, long sentPs) {
    long[] to = frames;
    to[at + KEY] = key;
    to[at + ORDER] = order;
    to[at + DETAILS] = details;
    to[at + SENT] = sentPs;
  }

  /** Where a frame belongs, after moving the later ones on; {@link #NONE} if those are too many. */
  private int makeGap(long key, long order) {
    int furthest = end - MAX_STEPS * WIDTH;
    if (furthest >= first && !isBefore(furthest, key, order)) {
      return NONE;
    }
    long[] all = frames;
    int at = end;
    for (; at > first && !isBefore(at - WIDTH, key, order); at -= WIDTH) {
      put(
          at,
          all[at - WIDTH + KEY],
          all[at - WIDTH + ORDER],
          all[at - WIDTH + DETAILS],
          all[at - WIDTH + SENT]);
    }
    return at;
  }

  private void makeRoom() {
    int used = end - first;
    long[] moved = 2 * used < frames.length ? frames : new long[2 * frames.length];
    System.arraycopy(frames, first, moved, WIDTH, used);
    frames = moved;
    first = WIDTH;
    end = WIDTH + used;
  }

  /**
   * Removes the first frame if it is before a key and order, and gives its place in {@link
   * #frames}, which holds until the next call. Otherwise gives {@link #NONE}.
   */
  int takeBefore(long key, long order) {
    if (firstKey > key) {
      return NONE;
    }
    int at = first < end && isBefore(first, key, order) ? first : NONE;
    long leastKey = Long.MAX_VALUE;
    if (straggling > 0 && stragglers != null) {
      Event event =
          at == NONE
              ? stragglers.pollBefore(key, order)
              : stragglers.pollBefore(frames[at + KEY], frames[at + ORDER]);
      if (event instanceof Straggler straggler) {
        at = first - WIDTH;
        put(at, straggler.timePs, straggler.order, straggler.details, straggler.sentPs);
        straggling--;
      }
      leastKey = stragglers.lowerBoundPs();
    }
    first += at == first ? WIDTH : 0;
    firstKey = first == end ? leastKey : Math.min(leastKey, frames[first + KEY]);
    return at;
  }

  /** No frame has a lower key than this. */
  long firstKey() {
    return firstKey;
  }

  private boolean isBefore(int at, long key, long order) {
    long own = frames[at + KEY];
    return own < key || (own == key && frames[at + ORDER] < order);
  }
}
