package org.stormtrace.study;

import java.util.function.LongConsumer;

/**
 * A match's network link by link, for a scheme whose routers take decisions, as NDN's do.
 *
 * <p>Times are in picoseconds since the bus doors opened. <i>Hosts</i> are the players, by their
 * numbers, and then the viewers. Nodes and links are numbered as in {@link Routes}, and further
 * nodes follow, one for each viewer. A frame's bytes include its headers.
 *
 * <p>Only an action may send a frame over a single link, and {@code nowPs} must be the time that
 * the action was given. The scheme must declare {@link PacketScheme#sendsFromRouters}.
 */
public interface Hops {
  /**
   * Schedules an action, which is given the time at which it runs. An action that would have to
   * wait until over a minute after the match's end never runs.
   */
  void at(long timePs, LongConsumer action);

  /** A host's node, and so its own link. */
  int node(int host);

  /** The next node towards the server. */
  int parent(int node);

  /** Sends a frame over one link towards the server. The action runs if and when it arrives. */
  void up(int link, long nowPs, int frameBytes, LongConsumer onArrival);

  /** The same away from the server. Frames from below that arrive at the same instant go first. */
  void down(int link, long nowPs, int frameBytes, LongConsumer onArrival);

  /** Sends a frame over a host's own link to that host. */
  void toHost(int host, long nowPs, int frameBytes, Receipt receipt);
}
