package org.stormtrace.capture.frames;

import java.nio.ByteBuffer;

/**
 * The fields by which a duplicate of a packet is told from another packet of the same ends and
 * size.
 *
 * @param ipId IPv4's identification; 0 where there is none
 * @param checksum that of UDP or TCP; 0 where it was not stored
 * @param content the first bytes after the ports, without the checksum
 * @param hasPayload whether enough of a payload was stored to tell packets apart, and not as zeros
 * @param place a hash of where the packet was seen: interface, link addresses and hops left
 * @param wifiSequence the number that a Wi-Fi frame shares with its retries
 */
public record Marks(
    int ipId,
    int checksum,
    ByteBuffer content,
    boolean hasPayload,
    int place,
    int wifiSequence,
    boolean wifiRetry) {
  /** The most bytes of {@link #content}. */
  public static final int CONTENT_BYTES = 96;

  /** The marks of a table's row, which has no identification, checksum or payload. */
  public static Marks ofRow(byte[] content, int place) {
    ByteBuffer kept = ByteBuffer.wrap(content, 0, Math.min(content.length, CONTENT_BYTES));
    return new Marks(0, 0, kept, false, place, 0, false);
  }
}
