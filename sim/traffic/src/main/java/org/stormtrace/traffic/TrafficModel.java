package org.stormtrace.traffic;

import org.stormtrace.base.Plugin;
import org.stormtrace.world.MatchRecord;

/**
 * Makes the packets of a finished match. The setting {@code traffic.model} chooses one. stormtrace
 * puts the packets in time order, and copies each view's to all who watch it.
 */
public interface TrafficModel extends Plugin {
  /**
   * Starts the packets of one match. It is called anew whenever they are needed, and must then give
   * the same ones.
   *
   * @param seed this match's own; draw every random number from a generator made with it
   */
  Run start(MatchRecord match, long seed);

  /**
   * One match's streams. Each is asked once a second, in order of seconds and then of players, on
   * one thread.
   */
  interface Run {
    /** Adds what a client sends in this second. It is asked until the client leaves. */
    void up(int player, int second, State state, Packets out);

    /** Adds what the server sends in this second to everyone who sees a living player's view. */
    void down(int view, int second, Activity activity, Packets out);

    /** The first second whose activity is no longer {@link Activity#OPENING}. */
    default int openingEndS() {
      return 0;
    }

    /**
     * The time between the copies of one packet, from 0 to 100,000 microseconds: the player's copy
     * is sent first, and then each spectator's. The setting {@code traffic.fanout_gap_us} overrides
     * it.
     */
    default int fanoutGapUs() {
      return 0;
    }
  }

  /**
   * Takes one stream's packets of one second, in any order, and at most 10,000 of them. It is valid
   * only during the call that it is passed to.
   */
  interface Packets {
    /**
     * Adds a packet.
     *
     * @param offsetUs its time within the second, from 0 to 999,999
     * @param payloadBytes from 1 to {@link PacketBatch#MAX_PAYLOAD_BYTES}
     */
    void add(int offsetUs, int payloadBytes);
  }
}
