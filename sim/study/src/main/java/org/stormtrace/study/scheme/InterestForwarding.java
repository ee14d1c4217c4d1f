package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.stormtrace.study.Routes;

/**
 * Follows the Interests for one packet, which is made at time 0, through pending-Interest tables
 * and caches.
 */
final class InterestForwarding {
  /**
   * An Interest reaches the upper end of a link, or Data its lower end. {@code at} is a place in
   * the list of links.
   */
  private record Arrival(long timeUs, boolean isData, int at) {}

  private final Routes routes;
  private final int[] links;
  private final long cacheUs;
  private final int[] exchanges;
  private final long[] cachedUntilUs;

  /** For each router, the links below it whose Interests wait there. */
  private final Map<Integer, List<Integer>> pending = new HashMap<>();

  private final Queue<Arrival> arrivals =
      new PriorityQueue<>(Comparator.comparingLong(Arrival::timeUs).thenComparing(Arrival::isData));

  /** {@code links} lead to the receivers, and are in ascending order. */
  InterestForwarding(Routes routes, int[] links, long cacheUs) {
    this.routes = routes;
    this.links = links;
    this.cacheUs = cacheUs;
    this.exchanges = new int[links.length];
    this.cachedUntilUs = new long[links.length];
    Arrays.fill(cachedUntilUs, Long.MIN_VALUE);
  }

  /** How many Interests each link carries; each is answered by one Data packet. */
  int[] exchanges(long leadUs) {
    for (int at = 0; at < links.length; at++) {
      if (routes.isClient(links[at])) {
        send(-leadUs, false, at);
      }
    }
    for (Arrival next = arrivals.poll(); next != null; next = arrivals.poll()) {
      if (next.isData()) {
        onData(next.timeUs(), next.at());
      } else {
        onInterest(next.timeUs(), next.at());
      }
    }
    return exchanges;
  }

  private void onInterest(long nowUs, int from) {
    exchanges[from]++;
    if (links[from] == Routes.SERVER_LINK) {
      send(Math.max(0, nowUs), true, from);
      return;
    }
    int router = Arrays.binarySearch(links, routes.parent(links[from]));
    if (nowUs < cachedUntilUs[router]) {
      send(nowUs, true, from);
      return;
    }
    if (!pending.containsKey(router)) {
      send(nowUs, false, router);
    }
    pending.computeIfAbsent(router, unused -> new ArrayList<>()).add(from);
  }

  private void onData(long nowUs, int at) {
    cachedUntilUs[at] = nowUs + cacheUs;
    for (int waiting : Objects.requireNonNullElse(pending.remove(at), List.<Integer>of())) {
      send(nowUs, true, waiting);
    }
  }

  private void send(long nowUs, boolean isData, int at) {
    arrivals.add(new Arrival(nowUs + routes.delayUs(links[at]), isData, at));
  }
}
