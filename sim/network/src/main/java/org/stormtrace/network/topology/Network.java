package org.stormtrace.network.topology;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A connected network of routers, with the route from the server's router to each. Hosts are not
 * part of it.
 *
 * @param name {@code star}, {@code isp}, or the file's name without its folder
 * @param sha256 of the routers, links and delays as they were read, so equal for any way of saving
 *     one file
 * @param links one for each pair of routers that are joined; where the two directions differ, a
 *     second one follows for the way back
 * @param hostRates for the routers whose file gives them, in a study of latency
 * @param serverRouter the router to which the server's link leads
 * @param warnings one line each, on what was missing or left out
 */
public record Network(
    String name,
    String sha256,
    List<Router> routers,
    List<Link> links,
    List<HostRates> hostRates,
    int serverRouter,
    List<String> warnings) {
  /** The parent of the server's router. */
  public static final int NO_PARENT = -1;

  public Network {
    routers = List.copyOf(routers);
    links = List.copyOf(links);
    hostRates = List.copyOf(hostRates);
    warnings = List.copyOf(warnings);
  }

  /** Each direction of each link, by the places of the routers that it leads from and to. */
  public Map<List<Integer>, Link> directions() {
    return directions(links);
  }

  public static Map<List<Integer>, Link> directions(List<Link> links) {
    Map<List<Integer>, Link> directions = new HashMap<>();
    for (Link link : links) {
      directions.put(List.of(link.a(), link.b()), link);
      directions.putIfAbsent(List.of(link.b(), link.a()), link.reversed());
    }
    return directions;
  }

  /** Whether every edge router's route has the same delay, which is the same both ways. */
  public boolean hasEdgesEquallyFar() {
    return directions().size() == 2 * links.size()
        && routers.stream().filter(Router::edge).map(this::routeDelayUs).distinct().count() == 1;
  }

  private long routeDelayUs(Router from) {
    long delayUs = 0;
    for (Router at = from; at.parent() != NO_PARENT; at = routers.get(at.parent())) {
      delayUs += at.parentDelayUs();
    }
    return delayUs;
  }

  /**
   * A router.
   *
   * @param name unique in its network
   * @param edge whether clients may be placed here
   * @param latitude degrees, or NaN if unknown; so too the longitude
   * @param parent the next router towards the server, or {@link #NO_PARENT}
   * @param parentDelayUs the delay from the parent to this router; 0 without one
   * @param weight clients are placed in proportion to it; 0 unless this is an edge router
   */
  public record Router(
      String name,
      boolean edge,
      double latitude,
      double longitude,
      int parent,
      long parentDelayUs,
      double weight) {}

  /**
   * A link from the router at one place in the list to another, with its one-way delay. It has its
   * file's rate, queue, loss and jitter, if any, only in a study of latency.
   *
   * @param loss the share of frames that are lost at random
   * @param jitterUs the standard deviation of a further, random delay
   */
  public record Link(
      int a,
      int b,
      long delayUs,
      Optional<Double> rateBps,
      OptionalInt queuePackets,
      double loss,
      long jitterUs) {
    public Link(int a, int b, long delayUs) {
      this(a, b, delayUs, Optional.empty(), OptionalInt.empty(), 0, 0);
    }

    public Link reversed() {
      return new Link(b, a, delayUs, rateBps, queuePackets, loss, jitterUs);
    }
  }

  /** The rates at which each host at a router receives (down) and sends (up). */
  public record HostRates(int router, Optional<Double> downBps, Optional<Double> upBps) {}
}
