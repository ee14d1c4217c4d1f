package org.stormtrace.study;

/**
 * The routes from the server to a match's clients, which form a tree. Immutable.
 *
 * <p>Node 0 is the server. Routers follow, each after its parent, and then the players' clients.
 * Last, all viewers of one router and access class are one node. Every node but the server has one
 * link, which leads to its parent and has the node's own number. That of viewers stands for all
 * their own links, and is charged the sum over them.
 */
public interface Routes {
  /** The server's node. */
  int SERVER = 0;

  /** The server's router, and so the link between it and the server. */
  int SERVER_LINK = 1;

  /** How many nodes there are, the server included. */
  int nodes();

  /** The next node towards the server, which itself has none. */
  int parent(int node);

  /** The node of a player's client, and so its access link. */
  int client(int player);

  /** Whether a node is a player's client or stands for viewers. */
  boolean isClient(int node);

  /** How many viewers a node stands for; 0 for any other node. */
  int viewers(int node);

  /** A link's least one-way delay, away from the server. */
  long delayUs(int link);

  /** A link's delay towards the server, which differs only in a directed topology file. */
  default long upDelayUs(int link) {
    return delayUs(link);
  }

  /** A node's name, as {@code links.csv} has it. */
  String name(int node);
}
