package org.stormtrace.study;

import java.util.stream.IntStream;

/**
 * One packet of a view, which a {@link PacketScheme} must bring to the view's receivers. Its delay
 * counts from the time at which the server makes it. It is lost for each receiver that never gets
 * it, unless the scheme {@link #skip}s that receiver.
 *
 * <p>A receiver may get it in several parts. The packet then arrives with the last part, and is
 * lost if any part is lost. {@link #unicast} and {@link #multicast} send a part at once. To send a
 * part in another way, call {@link #expect}, and give this packet as the frame's {@link Receipt}.
 * Announce all of a receiver's parts in the call or action that sends the first. Arrivals beyond
 * the expected number are duplicates, and are ignored.
 */
public interface ViewPacket extends Receipt {
  /**
   * The hosts that get a view. The object is immutable, and the view's packets share it until the
   * receivers may have changed, so a scheme can keep what it has worked out for them.
   */
  interface Receivers {
    int count();

    /** Place 0 has the view's player. Spectators and then viewers follow, in ascending order. */
    int host(int place);

    /** The second in which a receiver joined the group of a view that is watched. */
    int joinedS(int place);

    /** All hosts, by place. The array is a copy. */
    default int[] hosts() {
      return IntStream.range(0, count()).map(this::host).toArray();
    }

    /** Whether the view has a spectator or a viewer. */
    default boolean isWatched() {
      return count() > 1;
    }
  }

  /** The player whose view this is. */
  int view();

  Receivers receivers();

  /** When the server makes it, in picoseconds since the bus doors opened. */
  long timePs();

  /** Its number among the view's packets, from 0. */
  int sequence();

  int payloadBytes();

  /** As {@link View#sharedPayloadBytes}. */
  int sharedPayloadBytes();

  /**
   * Sends a receiver some payload in a UDP frame of its own, unless that would be empty. A
   * spectator's frame leaves when the match's packet table says, which may be a little later. Call
   * it only while the packet is being dispatched.
   */
  void unicast(int host, int payloadBytes);

  default void unicastToAll(int payloadBytes) {
    Receivers receivers = receivers();
    for (int place = 0; payloadBytes > 0 && place < receivers.count(); place++) {
      unicast(receivers.host(place), payloadBytes);
    }
  }

  /** Sends one frame, headers included, to a group of the receivers. */
  void multicast(Transit.Group group, int frameBytes);

  /** Announces one more part that a receiver needs. */
  void expect(int host);

  /**
   * Says that a receiver does not need this packet, which then counts as neither sent nor lost.
   * Call it only while the packet is being dispatched.
   */
  void skip(int host);
}
