package org.stormtrace.capture.conversation;

import java.util.BitSet;

/**
 * The packets between a server and one client, in time order. Only {@code Captures.atServer} gives
 * several clients. Immutable.
 */
public final class Conversation {
  /** The most packets held; later ones are left out, with a warning. */
  public static final int MAX_PACKETS = 3_000_000;

  private final long[] timeUs;
  private final BitSet down;
  private final int[] payloadBytes;
  private final int[] client;
  private final String description;
  private final CaptureNotes reading;
  private final long leftOut;

  /** Takes ownership of the arrays. Times are microseconds since 1970 on the capture's clock. */
  public Conversation(
      long[] timeUs,
      BitSet down,
      int[] payloadBytes,
      int[] client,
      String description,
      CaptureNotes reading,
      long leftOut) {
    this.leftOut = leftOut;
    this.timeUs = timeUs;
    this.down = down;
    this.payloadBytes = payloadBytes;
    this.client = client;
    this.description = description;
    this.reading = reading;
  }

  public int size() {
    return timeUs.length;
  }

  public long timeUs(int packet) {
    return timeUs[packet];
  }

  /** Whether the server sent the packet. */
  public boolean isDown(int packet) {
    return down.get(packet);
  }

  public int payloadBytes(int packet) {
    return payloadBytes[packet];
  }

  /** The client's number, from 0. */
  public int client(int packet) {
    return client[packet];
  }

  /** One line for the user: which flow this is, and which end was taken for the server. */
  public String description() {
    return description;
  }

  /** The packets beyond {@link #MAX_PACKETS}. */
  public long leftOut() {
    return leftOut;
  }

  public CaptureNotes reading() {
    return reading;
  }
}
