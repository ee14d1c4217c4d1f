package org.stormtrace.study;

/**
 * A delivery scheme that also gives its single packets, and so has delays and loss. This is all
 * that unicast adds to its count of bytes:
 *
 * <pre>{@code
 * public Dispatch dispatch(Context match, Transit transit) {
 *   return packet -> packet.unicastToAll(packet.payloadBytes());
 * }
 * }</pre>
 *
 * <p>The study itself sends the clients' packets, by unicast, and the background traffic.
 */
public interface PacketScheme extends DeliveryScheme {
  /**
   * Begins one match packet by packet. Without loss, that should put the bytes on each link that
   * {@link #start} counts.
   */
  Dispatch dispatch(Context match, Transit transit);

  /**
   * The second from which a player's client sends and needs nothing, if the scheme makes it leave
   * early.
   */
  default int leavesS(Context match, int player) {
    return Integer.MAX_VALUE;
  }

  /**
   * Whether the scheme sends frames from routers or clients, by {@link Transit#publish} or link by
   * link as in {@link Hops}. Such a scheme takes about twice as long to simulate.
   */
  default boolean sendsFromRouters() {
    return false;
  }

  /**
   * One scheme at work on one match. It is called in time order, and may send frames and set
   * actions for the time of its packet or second, or any later one. If the scheme sends from
   * routers, those times may also be up to a second earlier, because it is then called that far
   * ahead of its actions. An action may then find packets that are not yet made. Calls never
   * overlap, but may run beside those of the match's {@link DeliveryScheme.Delivery}, so the two
   * must share nothing that changes.
   */
  @FunctionalInterface
  interface Dispatch {
    /** Sends a view's packet to its receivers, or keeps the packet to send it later. */
    void send(ViewPacket packet);

    /**
     * Sends what belongs to no view's packet, such as control messages, as a second begins. {@code
     * second} says who gets which view, and lists no packets.
     */
    default void begin(TrafficSecond second) {}

    /** What tells a player of the players nearby. It must not change during a match. */
    default NearbyUpdates.Carrier updateCarrier() {
      return NearbyUpdates.Carrier.VIEWS;
    }
  }
}
