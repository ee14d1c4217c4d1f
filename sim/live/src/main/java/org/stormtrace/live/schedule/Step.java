package org.stormtrace.live.schedule;

/**
 * One thing that an end does at one time. A field that a kind does not use is 0.
 *
 * @param dueUs in match time
 * @param flow a player, or a flow of the background; see {@link PlayedFlows}
 * @param seq the packet's number in its flow for {@code SEND}, and otherwise in its view
 * @param isInFight whether the packet is of a living player in an encounter
 * @param receivers the players who are owed a shared packet
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and its array never changes.
public record Step(
    Kind kind,
    long dueUs,
    int flow,
    int view,
    int seq,
    int payloadBytes,
    boolean isInFight,
    int[] receivers) {
  /** No step is due earlier than this before the start of the stretch that is played. */
  public static final long MAX_LEAD_US = 1_000_000;

  static final int[] NOBODY = {};

  /** What is done. */
  public enum Kind {
    /** Send a packet of a flow by unicast. */
    SEND,
    /** Send a view's packet to its group, or publish it as Data. Only the server does this. */
    SHARE,
    /** Ask for a view's packet on behalf of a player. */
    INTEREST,
    /** Join a view's group. */
    JOIN,
    /**
     * Leave a view's group, once the packets before {@code seq} have had their chance to arrive.
     */
    LEAVE,
    /** Open the NAT again for a flow that begins late. */
    HELLO
  }

  static Step send(long dueUs, int flow, int payloadBytes, boolean isInFight) {
    return new Step(Kind.SEND, dueUs, flow, 0, 0, payloadBytes, isInFight, NOBODY);
  }

  static Step signal(Kind kind, long dueUs, int flow, int view, int seq) {
    return new Step(kind, dueUs, flow, view, seq, 0, false, NOBODY);
  }

  /** Whether the step puts a packet of the game, or an Interest for one, on the network. */
  public boolean isTraffic() {
    return kind == Kind.SEND || kind == Kind.SHARE || kind == Kind.INTEREST;
  }
}
