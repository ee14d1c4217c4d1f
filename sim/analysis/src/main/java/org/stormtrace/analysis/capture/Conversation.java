package org.stormtrace.analysis.capture;

import java.util.BitSet;
import org.stormtrace.traffic.Direction;

/** The packets between one client and its server, in time order. Immutable. */
public final class Conversation {
  private final long[] timeUs;
  private final BitSet down;
  private final int[] payloadBytes;
  private final String description;

  /** Takes the arrays over. Times are microseconds since 1970 on the capture's clock. */
  public Conversation(long[] timeUs, BitSet down, int[] payloadBytes, String description) {
    this.timeUs = timeUs;
    this.down = down;
    this.payloadBytes = payloadBytes;
    this.description = description;
  }

  public int size() {
    return timeUs.length;
  }

  public long timeUs(int packet) {
    return timeUs[packet];
  }

  public Direction direction(int packet) {
    return down.get(packet) ? Direction.DOWN : Direction.UP;
  }

  public int payloadBytes(int packet) {
    return payloadBytes[packet];
  }

  /** One line for the user: which flow this is, and which end was taken for the server. */
  public String description() {
    return description;
  }
}
