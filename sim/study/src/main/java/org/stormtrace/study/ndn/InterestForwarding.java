package org.stormtrace.study.ndn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.Hops;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Routes;

/**
 * Counts the Interests and Data of one {@link InterestExchange} on links without queues. The
 * viewers of one node ask at one instant, and so fare as one receiver does.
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

  /** Of one instant, frames from above come last. */
  private record Action(long timePs, boolean isLast, LongConsumer action) {
    static final Comparator<Action> IN_ORDER =
        Comparator.comparingLong(Action::timePs).thenComparing(Action::isLast);
  }

  private final Routes routes;
  private final NdnSettings settings;

  /** Whether no Interest can come so late that a cache has let go of the Data. */
  private final boolean cachesSuffice;

  public InterestForwarding(Routes routes, NdnSettings settings) {
    this.routes = routes;
    this.settings = settings;
    long[] routeUs = new long[routes.nodes()];
    for (int node = Routes.SERVER_LINK; node < routes.nodes(); node++) {
      routeUs[node] = routeUs[routes.parent(node)] + routes.upDelayUs(node);
    }
    cachesSuffice =
        Arrays.stream(routeUs)
            .allMatch(delayUs -> delayUs - settings.leadUs() < settings.cacheUs());
  }

  /** {@code links} lead to the receivers, and are in ascending order. */
  public Crossings fetch(int[] links) {
    Crossings crossings = new Crossings(links.length);
    if (cachesSuffice && settings.forwarder() == NdnSettings.Forwarder.IDEAL) {
      Arrays.fill(crossings.interests, 1);
      Arrays.fill(crossings.data, 1);
    } else {
      new CountingHops(links, crossings).run();
    }
    return crossings;
  }

  /** Here a host has the number of its node. */
  private final class CountingHops implements Hops {
    private final int[] links;
    private final Crossings crossings;
    private final Queue<Action> actions = new PriorityQueue<>(Action.IN_ORDER);

    CountingHops(int[] links, Crossings crossings) {
      this.links = links;
      this.crossings = crossings;
    }

    void run() {
      int[] clients = IntStream.of(links).filter(routes::isClient).toArray();
      new InterestExchange(
              this, settings, new InterestExchange.Branches(clients, this), 0, 1, 1, Receipt.NONE)
          .start();
      for (Action next = actions.poll(); next != null; next = actions.poll()) {
        next.action().accept(next.timePs());
      }
    }

    @Override
    public void at(long timePs, LongConsumer action) {
      actions.add(new Action(timePs, false, action));
    }

    @Override
    public int node(int host) {
      return host;
    }

    @Override
    public int parent(int node) {
      return routes.parent(node);
    }

    @Override
    public void up(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
      crossings.interests[Arrays.binarySearch(links, link)]++;
      at(nowPs + routes.upDelayUs(link) * Picoseconds.MICROSECOND, onArrival);
    }

    @Override
    public void down(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
      crossings.data[Arrays.binarySearch(links, link)]++;
      actions.add(
          new Action(nowPs + routes.delayUs(link) * Picoseconds.MICROSECOND, true, onArrival));
    }

    @Override
    public void toHost(int host, long nowPs, int frameBytes, Receipt receipt) {
      crossings.data[Arrays.binarySearch(links, host)]++;
    }
  }
}
