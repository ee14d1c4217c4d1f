package org.stormtrace.study.experience;

import org.stormtrace.network.link.Picoseconds;

/**
 * Finds when a client is stalled, which is while a packet newer than any that it has received is
 * overdue by more than a threshold.
 *
 * <p>Packets are sent at whole microseconds, and several may share one. A packet's <i>key</i> is
 * therefore its time with its sequence number in the picoseconds, and a newer packet has a higher
 * key.
 */
final class Stalls {
  /** Hears of each stretch of a stall. One stall may come as several stretches that adjoin. */
  interface Listener {
    void stalled(long fromPs, long toPs);
  }

  private final long routePs;
  private final long thresholdPs;
  private final Listener listener;

  /** The keys of the packets that are newer than any received, in ascending order. */
  private long[] awaited = new long[16];

  private int first;
  private int end;
  private long newest = Long.MIN_VALUE;
  private long stallEndPs = -1;
  private int count;
  private long stalledPs;

  /** A packet is due {@code routePs} after it was sent. */
  Stalls(long routePs, long thresholdPs, Listener listener) {
    this.routePs = routePs;
    this.thresholdPs = thresholdPs;
    this.listener = listener;
  }

  private static long key(long sentPs, int sequence) {
    return sentPs + Math.min(sequence, (int) Picoseconds.MICROSECOND - 1);
  }

  /** Call it before any newer packet arrives. */
  void sent(long sentPs, int sequence) {
    long key = key(sentPs, sequence);
    if (key <= newest) {
      return;
    }
    if (end == awaited.length) {
      long[] moved = 2 * (end - first) < end ? awaited : new long[2 * end];
      System.arraycopy(awaited, first, moved, 0, end - first);
      awaited = moved;
      end -= first;
      first = 0;
    }
    int place = end++;
    for (; place > first && awaited[place - 1] > key; place--) {
      awaited[place] = awaited[place - 1];
    }
    awaited[place] = key;
  }

  /** Call it in the order of arrival. */
  void arrived(long sentPs, int sequence, long arrivedPs) {
    long key = key(sentPs, sequence);
    if (key <= newest) {
      return;
    }
    waitUntil(arrivedPs);
    newest = key;
    if (awaited[end - 1] <= key) {
      first = 0;
      end = 0;
    } else {
      while (awaited[first] <= key) {
        first++;
      }
    }
  }

  /** A stall that no packet ends lasts until the client's last packet was due. */
  void finish() {
    if (first < end) {
      waitUntil(duePs(awaited[end - 1]));
      first = end;
    }
  }

  private long duePs(long key) {
    return key - key % Picoseconds.MICROSECOND + routePs;
  }

  private void waitUntil(long timePs) {
    long overduePs = duePs(awaited[first]) + thresholdPs;
    if (timePs > overduePs && timePs > stallEndPs) {
      long fromPs = Math.max(overduePs, stallEndPs);
      count += overduePs > stallEndPs ? 1 : 0;
      stalledPs += timePs - fromPs;
      stallEndPs = timePs;
      listener.stalled(fromPs, timePs);
    }
  }

  int count() {
    return count;
  }

  long stalledPs() {
    return stalledPs;
  }

  /** The end of the last stall, less the route's delay; negative if there was none. */
  long lastEndAtServerPs() {
    return stallEndPs - routePs;
  }
}
