package org.stormtrace.study;

import org.stormtrace.traffic.PacketBatch;

/**
 * What the server sends in the current second to show the game as one living player sees it, and
 * who receives that. The object is reused for the next second.
 *
 * <p>Packets are numbered from 0 in time order. A UDP frame is a payload of at most {@link
 * PacketBatch#MAX_PAYLOAD_BYTES} with {@link PacketBatch#HEADER_BYTES} of headers; an empty payload
 * needs no frame.
 */
public interface View {
  /** The player whose view this is. */
  int player();

  /** The player, then its spectators; nobody once it is eliminated. The array is a copy. */
  int[] receivers();

  /** The links that stand for viewers and have one of this view, ascending. The array is a copy. */
  int[] viewerLinks();

  /** How many of this view's viewers one of those links stands for; 0 for any other link. */
  int viewers(int link);

  /** Of those viewers, how many came to this view in the given second or later. */
  int newViewers(int link, int sinceS);

  /** Whether it has a spectator or a viewer. */
  boolean isWatched();

  /**
   * Whether the receivers or the viewer links differ from those of the second before. True in
   * second 0.
   */
  boolean hasChanged();

  /**
   * The links on the routes to receivers and viewers, each once, in ascending order. The array is a
   * copy.
   */
  int[] links();

  /** How many packets it has in this second. */
  int packets();

  /** When the server sends a packet, in microseconds since the bus doors opened. */
  long timeUs(int packet);

  /** A packet's number among all of this view's packets in the match, from 0. */
  int sequence(int packet);

  int payloadBytes(int packet);

  /**
   * The part of a payload that is the same for all receivers, by the setting {@code shared_share}.
   * While the view is not watched, it is the whole payload.
   */
  int sharedPayloadBytes(int packet);

  /** The packets from {@code firstPacket} on, each as one UDP frame. Pass 0 for all of them. */
  long frameBytes(int firstPacket);

  /** As {@link #frameBytes}, for frames that hold only the shared parts. */
  long sharedFrameBytes(int firstPacket);

  /** As {@link #frameBytes}, for frames that hold only what one receiver does not share. */
  long ownFrameBytes(int firstPacket);
}
