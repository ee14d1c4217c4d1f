package org.stormtrace.study.experience;

/**
 * Finds when a client is stalled, which is while a packet newer than any that it has received is
 * overdue by more than a threshold.
 */
final class Stalls {
  /** Hears of each stretch of a stall. One stall may come as several stretches that adjoin. */
  interface Listener {
    void stalled(long fromPs, long toPs);
  }

  private final long routePs;
  private final long thresholdPs;
  private final Listener listener;

  /** When the packets were sent that are newer than any received, in ascending order. */
  private long[] awaitedPs = new long[64];

  private int first;
  private int end;
  private long newestPs = Long.MIN_VALUE;
  private long stallEndPs = Long.MIN_VALUE;
  private int count;
  private long stalledPs;

  /** A packet is due {@code routePs} after it was sent. */
  Stalls(long routePs, long thresholdPs, Listener listener) {
    this.routePs = routePs;
    this.thresholdPs = thresholdPs;
    this.listener = listener;
  }

  /** Call it before any newer packet arrives. */
  void sent(long sentPs) {
    if (sentPs <= newestPs) {
      return;
    }
    if (end == awaitedPs.length) {
      long[] moved = 2 * (end - first) < end ? awaitedPs : new long[2 * end];
      System.arraycopy(awaitedPs, first, moved, 0, end - first);
      awaitedPs = moved;
      end -= first;
      first = 0;
    }
    int place = end++;
    for (; place > first && awaitedPs[place - 1] > sentPs; place--) {
      awaitedPs[place] = awaitedPs[place - 1];
    }
    awaitedPs[place] = sentPs;
  }

  /** Call it in the order of arrival. */
  void arrived(long sentPs, long arrivedPs) {
    if (sentPs > newestPs) {
      waitUntil(arrivedPs);
      newestPs = sentPs;
      if (awaitedPs[end - 1] <= sentPs) {
        first = 0;
        end = 0;
      } else {
        while (awaitedPs[first] <= sentPs) {
          first++;
        }
      }
    }
  }

  /** A stall that no packet ends lasts until the client's last packet was due. */
  void finish() {
    if (first < end) {
      waitUntil(awaitedPs[end - 1] + routePs);
      first = end;
    }
  }

  private void waitUntil(long timePs) {
    long overduePs = awaitedPs[first] + routePs + thresholdPs;
    long fromPs = Math.max(overduePs, stallEndPs);
    if (timePs > fromPs) {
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
}
