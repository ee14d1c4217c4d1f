package org.stormtrace.study.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import org.stormtrace.network.link.Capacity;

/**
 * The reference's links with queues, done slowly: a step for every frame at every node. Of one
 * instant, frames go by their {@code rank}, which they keep on their whole way.
 */
final class SlowLinks {
  static final long US = 1_000_000;

  /** Hears of a copy that has reached a node. */
  interface Listener {
    void at(int node, long timePs);
  }

  private record Step(long timePs, long rank, Runnable action) {}

  /** A frame that has come to the link down to a host. */
  private record LastHop(int link, long sentPs, long timePs, long rank, LongConsumer crossing) {}

  private final List<LastHop> lastHops = new ArrayList<>();
  private final Hosts hosts;
  private final IntFunction<Capacity> capacities;
  private final boolean isEthernet;
  private final Queue<Step> steps =
      new PriorityQueue<>(Comparator.comparingLong(Step::timePs).thenComparingLong(Step::rank));

  /** By link, negated for the way up: when each frame on it will have left. */
  private final Map<Integer, Deque<Long>> leavesPs = new HashMap<>();

  SlowLinks(Hosts hosts, IntFunction<Capacity> capacities, boolean isEthernet) {
    this.isEthernet = isEthernet;
    this.hosts = hosts;
    this.capacities = capacities;
  }

  private void at(long timePs, long rank, Runnable action) {
    steps.add(new Step(timePs, rank, action));
  }

  /**
   * Takes all steps. The last links, down to the hosts, come after the others.
   *
   * @param inOrderOfSending whether a frame waits at such a link for all that were sent before it
   */
  void run(boolean inOrderOfSending) {
    takeSteps();
    lastHops.sort(
        Comparator.comparingLong((LastHop hop) -> inOrderOfSending ? hop.sentPs() : hop.timePs())
            .thenComparingLong(LastHop::rank));
    Map<Integer, Long> latestPs = new HashMap<>();
    for (LastHop hop : lastHops) {
      hop.crossing().accept(latestPs.merge(hop.link(), hop.timePs(), Math::max));
      takeSteps();
    }
  }

  private void takeSteps() {
    while (!steps.isEmpty()) {
      steps.remove().action().run();
    }
  }

  /** From a node, one copy over each of some links that lie below it. */
  void down(long timePs, long rank, int bytes, int from, Set<Integer> tree, Listener listener) {
    down(timePs, timePs, rank, bytes, from, tree, listener);
  }

  private void down(
      long sentPs,
      long nowPs,
      long rank,
      int bytes,
      int from,
      Set<Integer> tree,
      Listener listener) {
    for (int link : tree) {
      if (hosts.parent(link) == from) {
        LongConsumer onward =
            atPs -> {
              listener.at(link, atPs);
              down(sentPs, atPs, rank, bytes, link, tree, listener);
            };
        LongConsumer crossing = timePs -> cross(timePs, rank, bytes, link, onward);
        if (hosts.isHost(link)) {
          lastHops.add(new LastHop(link, sentPs, nowPs, rank, crossing));
        } else {
          crossing.accept(nowPs);
        }
      }
    }
  }

  /** From a node to one above it. */
  void up(long timePs, long rank, int bytes, int from, int to, LongConsumer arrived) {
    if (from == to) {
      arrived.accept(timePs);
    } else {
      cross(
          timePs,
          rank,
          bytes,
          -from,
          atPs -> up(atPs, rank, bytes, hosts.parent(from), to, arrived));
    }
  }

  private void cross(long nowPs, long rank, int bytes, int way, LongConsumer arrived) {
    Capacity capacity = capacities.apply(hosts.inStudy(Math.abs(way)));
    Deque<Long> onLink = leavesPs.computeIfAbsent(way, unused -> new ArrayDeque<>());
    at(
        nowPs,
        rank,
        () -> {
          onLink.removeIf(leftPs -> leftPs <= nowPs);
          if (onLink.size() <= capacity.queuePackets()) {
            long startPs = onLink.isEmpty() ? nowPs : onLink.getLast();
            int onWire = isEthernet ? Math.max(bytes + 4, 64) + 20 : bytes;
            onLink.add(startPs + Math.round(onWire * 8e12 / capacity.rateBps()));
            arrived.accept(onLink.getLast() + hosts.delayUs(Math.abs(way)) * US);
          }
        });
  }
}
