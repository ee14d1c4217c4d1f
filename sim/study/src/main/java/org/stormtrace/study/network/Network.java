package org.stormtrace.study.network;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A connected network of routers, with the route from the server's router to each. Hosts are not
 * part of it.
 *
 * @param name {@code star}, {@code isp}, or the file's name without its folder
 * @param sha256 of the routers, links and delays as they were read, so equal for any way of saving
 *     one file
 * @param links no two join the same routers, and none joins a router to itself
 * @param serverRouter the router to which the server's link leads
 * @param warnings one line each, on what was missing or left out
 */
public record Network(
    String name,
    String sha256,
    List<Router> routers,
    List<Link> links,
    int serverRouter,
    List<String> warnings) {
  /** The parent of the server's router. */
  public static final int NO_PARENT = -1;

  public Network {
    routers = List.copyOf(routers);
    links = List.copyOf(links);
    warnings = List.copyOf(warnings);
  }

  /** Whether every edge router's route has the same delay. */
  public boolean hasEdgesEquallyFar() {
    return routers.stream().filter(Router::edge).map(this::routeDelayUs).distinct().count() == 1;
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
   * @param parentDelayUs the delay of the link to the parent; 0 without one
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
   * A link between the routers with these places in the list, with its one-way delay. It has its
   * file's rate and queue, if any, only in a study of latency.
   */
  public record Link(
      int a, int b, long delayUs, Optional<Double> rateBps, OptionalInt queuePackets) {
    public Link(int a, int b, long delayUs) {
      this(a, b, delayUs, Optional.empty(), OptionalInt.empty());
    }

    /** The same link between other places. */
    public Link between(int from, int to) {
      return new Link(from, to, delayUs, rateBps, queuePackets);
    }
  }
}
