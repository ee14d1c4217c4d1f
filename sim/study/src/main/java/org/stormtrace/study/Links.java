package org.stormtrace.study;

/**
 * Counts the bytes that a scheme puts on links in the current second. Bytes are those on the wire,
 * headers included, and are never negative. Nodes and links are numbered as in {@link Routes}.
 */
public interface Links {
  /** Charges every link from the server down to a player's client. */
  void toClient(int player, long bytes);

  /** Charges every link from a player's client up to the server. */
  void fromClient(int player, long bytes);

  /** Charges every link from the server down to a router or a client. */
  void toNode(int node, long bytes);

  /** Charges one link, away from the server. */
  void down(int link, long bytes);

  /** Charges one link, towards the server. */
  void up(int link, long bytes);
}
