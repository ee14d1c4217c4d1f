package org.stormtrace.study;

/**
 * The network on which a {@link PacketScheme} sends one match's frames. {@link Hops} explains
 * times, hosts and nodes.
 */
public interface Transit extends Hops {
  long MICROSECOND_PS = 1_000_000;
  long SECOND_PS = 1_000_000 * MICROSECOND_PS;

  /** Some hosts, and the tree of routes from the server to them. */
  interface Group {}

  /** A group may have any number of hosts. Keep it for as long as they stay the same. */
  Group group(int... hosts);

  /**
   * A group whose frames also cross the links to some {@code bystanders}, such as hosts that have
   * just left it. No receipt hears of a bystander. Nothing is sent to a group without hosts.
   */
  Group group(int[] hosts, int[] bystanders);

  /** Sends a frame from the server to a group, with one copy on each link. */
  void send(Group group, long timePs, int frameBytes, Receipt receipt);

  /**
   * Sends a frame from a player to the server, whose router also sends a copy to a group. The
   * scheme must declare {@link PacketScheme#sendsFromRouters}.
   */
  void publish(int player, Group group, long timePs, int frameBytes, Receipt receipt);

  /**
   * Sends control messages over one link towards the server, spread evenly over the second that
   * {@link PacketScheme.Dispatch#begin} is beginning. They load the link, and are not measured.
   */
  void control(int link, long count, int frameBytes);

  /**
   * The same away from the server. Unless the scheme {@link PacketScheme#sendsFromRouters}, a
   * message waits for the frames that have left the server for its link.
   */
  void controlDown(int link, long count, int frameBytes);

  /** The updates of the second that began last. */
  NearbyUpdates updates();

  /** The seed for the scheme's random choices in this match. */
  long seed();
}
