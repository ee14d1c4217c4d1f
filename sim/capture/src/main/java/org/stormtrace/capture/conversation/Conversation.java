package org.stormtrace.capture.conversation;

/**
 * The packets between a server and one client, in time order. Only {@code Captures.atServer} gives
 * several clients.
 *
 * @param packets with times in microseconds since 1970 on the capture's clock, and clients numbered
 *     from 0
 * @param description one line for the user: which flow this is, and which end was taken for the
 *     server
 */
public record Conversation(PacketSeries packets, String description, CaptureNotes reading) {
  public int size() {
    return packets.size();
  }

  public long timeUs(int packet) {
    return packets.timeUs(packet);
  }

  /** Whether the server sent the packet. */
  public boolean isDown(int packet) {
    return packets.isDown(packet);
  }

  public int payloadBytes(int packet) {
    return packets.payloadBytes(packet);
  }
}
