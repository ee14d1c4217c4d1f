package org.stormtrace.study.ndn;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.Routes;

/**
 * Follows the Interests for one packet, which is made at time 0, through pending-Interest tables
 * and caches. The viewers at one router ask at one instant, and so fare as one receiver does.
 *
 * <p>Data answers every pending Interest with one copy per link. An Interest that the forwarder
 * {@code nfd} repeats too late to be merged upstream brings a second Data, which is counted and
 * then dropped. The server answers as soon as the packet exists.
 */
public final class InterestForwarding {

  /** How many Interests and Data packets cross each of some links, by its place in their list. */
  public static final class Crossings {
    private final int[] interests;
    private final int[] data;

    private Crossings(int links) {
      interests = new int[links];
      data = new int[links];
    }

    public int interests(int at) {
      return interests[at];
    }

    public int data(int at) {
      return data[at];
    }
  }

  /**
   * An Interest reaches the upper end of a link, or Data its lower end. {@code at} is a place in
   * the list of links. Of one instant, Interests come first.
   */
  private record Arrival(long timeUs, boolean isData, int at) implements Comparable<Arrival> {
    @Override
    public int compareTo(Arrival other) {
      return timeUs == other.timeUs
          ? Boolean.compare(isData, other.isData)
          : Long.compare(timeUs, other.timeUs);
    }
  }

  private final Routes routes;
  private final long leadUs;
  private final long cacheUs;
  private final NdnSettings.Forwarder forwarder;

  /** Whether no Interest can come so late that a cache has let go of the Data. */
  private final boolean cachesSuffice;

  public InterestForwarding(Routes routes, NdnSettings settings) {
    this.routes = routes;
    leadUs = settings.leadUs();
    cacheUs = settings.cacheUs();
    forwarder = settings.forwarder();
    long[] routeUs = new long[routes.nodes()];
    for (int node = Routes.SERVER_LINK; node < routes.nodes(); node++) {
      routeUs[node] = routeUs[routes.parent(node)] + routes.upDelayUs(node);
    }
    cachesSuffice = Arrays.stream(routeUs).allMatch(delayUs -> delayUs - leadUs < cacheUs);
  }

  /** {@code links} lead to the receivers, and are in ascending order. */
  public Crossings fetch(int[] links) {
    Crossings crossings = new Crossings(links.length);
    if (cachesSuffice && forwarder == NdnSettings.Forwarder.IDEAL) {
      Arrays.fill(crossings.interests, 1);
      Arrays.fill(crossings.data, 1);
    } else {
      new Fetch(links, crossings).run();
    }
    return crossings;
  }

  private final class Fetch {
    private final int[] links;
    private final Crossings crossings;
    private final long[] cachedUntilUs;
    private final @Nullable PendingInterest[] pending;
    private final Queue<Arrival> arrivals = new PriorityQueue<>();

    Fetch(int[] links, Crossings crossings) {
      this.links = links;
      this.crossings = crossings;
      this.cachedUntilUs = new long[links.length];
      this.pending = new PendingInterest[links.length];
      Arrays.fill(cachedUntilUs, Long.MIN_VALUE);
    }

    void run() {
      for (int at = 0; at < links.length; at++) {
        if (routes.isClient(links[at])) {
          send(-leadUs, false, at);
        }
      }
      for (Arrival next = arrivals.poll(); next != null; next = arrivals.poll()) {
        if (next.isData()) {
          onData(next.timeUs(), next.at());
        } else if (links[next.at()] == Routes.SERVER_LINK) {
          atServer(next.timeUs(), next.at());
        } else {
          atRouter(next.timeUs(), next.at());
        }
      }
    }

    /** One Data answers all that have come by the time the packet is made. */
    private void atServer(long nowUs, int from) {
      if (nowUs > 0 || crossings.data[from] == 0) {
        send(Math.max(0, nowUs), true, from);
      }
    }

    private void atRouter(long nowUs, int from) {
      int router = Arrays.binarySearch(links, routes.parent(links[from]));
      if (nowUs < cachedUntilUs[router]) {
        send(nowUs, true, from);
        return;
      }
      PendingInterest entry = pending[router];
      if (entry == null) {
        entry = new PendingInterest(forwarder, 1);
        pending[router] = entry;
      }
      if (entry.add(from, nowUs)) {
        send(nowUs, false, router);
      }
    }

    /** Data that nobody waits for is dropped, and not cached. */
    private void onData(long nowUs, int at) {
      PendingInterest entry = pending[at];
      if (entry != null) {
        pending[at] = null;
        cachedUntilUs[at] = nowUs + cacheUs;
        entry.forEachWaiting(below -> send(nowUs, true, below));
      }
    }

    private void send(long nowUs, boolean isData, int at) {
      (isData ? crossings.data : crossings.interests)[at]++;
      long delayUs = isData ? routes.delayUs(links[at]) : routes.upDelayUs(links[at]);
      arrivals.add(new Arrival(nowUs + delayUs, isData, at));
    }
  }
}
