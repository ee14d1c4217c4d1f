package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;

/** One Data packet's fetch as a discrete-event simulation. The packet is made at time 0. */
final class NdnEvents {
  /**
   * Something that arrives over the link above {@code link}: Data at its foot, Interests on top.
   */
  private record Event(long timeUs, boolean data, int link) {}

  private final Tree tree;
  private final long cacheUs;
  private final IntConsumer onInterest;
  private final IntConsumer onData;
  // Interests go first, as Data satisfies those of the same instant.
  private final PriorityQueue<Event> queue =
      new PriorityQueue<>(Comparator.comparingLong(Event::timeUs).thenComparing(Event::data));
  private final Map<Integer, List<Integer>> pendingFaces = new HashMap<>();
  private final Map<Integer, Long> cachedAtUs = new HashMap<>();

  /** The two consumers hear of each link that an Interest or a Data packet crosses. */
  NdnEvents(Tree tree, long cacheUs, IntConsumer onInterest, IntConsumer onData) {
    this.tree = tree;
    this.cacheUs = cacheUs;
    this.onInterest = onInterest;
    this.onData = onData;
  }

  void fetch(List<Integer> clients, long leadUs) {
    clients.forEach(client -> send(-leadUs, false, client));
    List<Integer> served = new ArrayList<>();
    while (!queue.isEmpty()) {
      Event event = queue.remove();
      if (!event.data()) {
        interestArrives(event.timeUs(), tree.parent(event.link()), event.link());
      } else if (clients.contains(event.link())) {
        served.add(event.link());
      } else {
        cachedAtUs.put(event.link(), event.timeUs());
        for (int face : Objects.requireNonNull(pendingFaces.remove(event.link()))) {
          send(event.timeUs(), true, face);
        }
      }
    }
    if (served.size() != clients.size() || !served.containsAll(clients)) {
      throw new AssertionError("the reference served " + served + " of " + clients);
    }
  }

  private void interestArrives(long nowUs, int node, int face) {
    Long cachedUs = cachedAtUs.get(node);
    List<Integer> pending = pendingFaces.get(node);
    if (node == 0) {
      send(Math.max(0, nowUs), true, face);
    } else if (cachedUs != null && nowUs - cachedUs < cacheUs) {
      send(nowUs, true, face);
    } else if (pending != null) {
      pending.add(face);
    } else {
      pendingFaces.put(node, new ArrayList<>(List.of(face)));
      send(nowUs, false, node);
    }
  }

  private void send(long nowUs, boolean data, int link) {
    (data ? onData : onInterest).accept(link);
    queue.add(new Event(nowUs + tree.delayUs(link), data, link));
  }
}
