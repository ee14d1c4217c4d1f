package org.stormtrace.study;

import java.util.OptionalDouble;
import org.stormtrace.base.Plugin;
import org.stormtrace.world.MatchRecord;

/**
 * A way to deliver a match's packets. It sees the match a second at a time, and says how many bytes
 * cross each link. This is all of unicast:
 *
 * <pre>{@code
 * public Delivery start(Context match) {
 *   return (second, links) -> {
 *     for (View view : second.views()) {
 *       for (int receiver : view.receivers()) {
 *         links.toClient(receiver, view.frameBytes(0));
 *       }
 *     }
 *   };
 * }
 * }</pre>
 *
 * <p>The study itself adds background traffic to the server's link, and works out every figure.
 */
public interface DeliveryScheme extends Plugin {
  /** Begins one match. Whatever must be remembered from second to second belongs in the result. */
  Delivery start(Context match);

  /**
   * Whether this scheme delivers to the outside audience too. If it does not, it is shown the views
   * as they would be without viewers, and the study sends each viewer a copy by unicast.
   */
  default boolean servesViewers() {
    return false;
  }

  /** What is known of a match before its first packet. */
  interface Context {
    /** The whole battle: positions, eliminations, and who watches whom. */
    MatchRecord record();

    Routes routes();

    /** The server's tick rate; empty if that is not known, as under a plug-in's traffic model. */
    OptionalDouble tickHz();

    /** How many get a view in a second: its player, spectators and viewers; 0 once it has ended. */
    int receivers(int view, int second);

    /**
     * All payload that unicast brings to clients and viewers. The first call in a match takes a
     * pass over its packets.
     */
    long downPayloadBytes();
  }

  /**
   * One scheme at work on one match. Both methods are called once for each second, in order, on one
   * thread. Their arguments are valid only during the call.
   */
  @FunctionalInterface
  interface Delivery {
    /** Charges what the server sends in this second, and any control messages in either way. */
    void sendViews(TrafficSecond second, Links links);

    /** Charges what the clients send. By default, each one's packets take its route unchanged. */
    default void sendInputs(TrafficSecond second, Links links) {
      for (int player = 0; player < second.players(); player++) {
        links.fromClient(player, second.inputFrameBytes(player));
      }
    }
  }
}
