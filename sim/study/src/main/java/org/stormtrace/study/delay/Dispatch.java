package org.stormtrace.study.delay;

import org.stormtrace.study.TrafficSecond;

/** How one scheme sends one match, packet by packet. Clients' own packets are always unicast. */
@FunctionalInterface
public interface Dispatch {
  /** Sends a view's packet to its receivers. */
  void send(ViewPacket packet);

  /** Sends what belongs to no view's packet, such as control messages, as a second begins. */
  default void begin(TrafficSecond second) {}

  /** Whether a client that the packet table still has is there under this scheme. */
  default boolean isConnected(int player, int second) {
    return true;
  }

  default Updates.Carrier updateCarrier() {
    return Updates.Carrier.VIEWS;
  }
}
