package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntConsumer;

/** One Data packet's fetch as a discrete-event simulation. The packet is made at time 0. */
final class NdnEvents {
  /** NFD's waits before it forwards an Interest for the second time, the third, and so on. */
  private static final int[] NFD_WAITS_MS = {10, 20, 40, 80, 160, 250};

  /**
   * Something that arrives over the link above {@code link}: Data at its foot, Interests on top.
   * Data on "link" 0 is the server's making of the packet.
   */
  private record Event(long timeUs, boolean data, int link) {}

  private final Hosts hosts;
  private final Knobs knobs;
  private final IntConsumer onInterest;
  private final IntConsumer onData;
  // Interests go first, as Data satisfies those of the same instant.
  private final PriorityQueue<Event> queue =
      new PriorityQueue<>(Comparator.comparingLong(Event::timeUs).thenComparing(Event::data));
  private final Map<Integer, Set<Integer>> pendingFaces = new HashMap<>();
  private final Map<Integer, List<Long>> forwardedAtUs = new HashMap<>();
  private final Map<Integer, Long> cachedAtUs = new HashMap<>();

  /** The two consumers hear of each link that an Interest or a Data packet crosses. */
  NdnEvents(Hosts hosts, Knobs knobs, IntConsumer onInterest, IntConsumer onData) {
    this.hosts = hosts;
    this.knobs = knobs;
    this.onInterest = onInterest;
    this.onData = onData;
  }

  void fetch(List<Integer> clients) {
    clients.forEach(client -> send(-knobs.micros("ndn.lead_s"), false, client));
    queue.add(new Event(0, true, 0));
    List<Integer> served = new ArrayList<>();
    while (!queue.isEmpty()) {
      Event event = queue.remove();
      if (!event.data()) {
        interestArrives(event.timeUs(), hosts.parent(event.link()), event.link());
      } else if (clients.contains(event.link())) {
        served.add(event.link());
      } else if (pendingFaces.containsKey(event.link())) {
        cachedAtUs.put(event.link(), event.timeUs());
        forwardedAtUs.remove(event.link());
        pendingFaces.remove(event.link()).forEach(face -> send(event.timeUs(), true, face));
      }
    }
    if (served.size() != clients.size() || !served.containsAll(clients)) {
      throw new AssertionError("the reference served " + served + " of " + clients);
    }
  }

  private void interestArrives(long nowUs, int node, int face) {
    Long cachedUs = cachedAtUs.get(node);
    if (node == 0
        ? nowUs > 0
        : cachedUs != null && nowUs - cachedUs < knobs.micros("ndn.cache_s")) {
      send(nowUs, true, face);
      return;
    }
    pendingFaces.computeIfAbsent(node, unused -> new LinkedHashSet<>()).add(face);
    List<Long> earlierUs = forwardedAtUs.computeIfAbsent(node, unused -> new ArrayList<>());
    if (node != 0 && (earlierUs.isEmpty() || forwardsAgain(nowUs, earlierUs))) {
      earlierUs.add(nowUs);
      send(nowUs, false, node);
    }
  }

  private boolean forwardsAgain(long nowUs, List<Long> earlierUs) {
    int last = earlierUs.size() - 1;
    return knobs.text("ndn.forwarder").equals("nfd")
        && nowUs - earlierUs.get(last)
            >= 1000L * NFD_WAITS_MS[Math.min(last, NFD_WAITS_MS.length - 1)];
  }

  private void send(long nowUs, boolean data, int link) {
    (data ? onData : onInterest).accept(link);
    queue.add(new Event(nowUs + hosts.delayUs(link), data, link));
  }
}
