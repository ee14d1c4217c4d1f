package org.stormtrace.capture.conversation;

import static org.stormtrace.base.text.Words.grouped;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.frames.Packet;

/**
 * Counts one direction's packets that are too large for Ethernet and yet were not fragmented. With
 * offload (GSO, GRO, TSO) a capture shows several packets of the wire as one, and does not say how
 * many or when they came.
 *
 * <p>A fit is refused if more than 0.1% of the packets exceed 1,472 bytes, or if cutting them would
 * lose more than 1% of the bytes. Merged packets that stay within 1,472 bytes cannot be detected.
 */
final class OffloadCheck {
  // Up to these shares, cutting the large packets changes no fitted figure noticeably.
  private static final double MAX_PACKET_SHARE = 0.001;
  private static final double MAX_BYTE_SHARE = 0.01;

  private final String sender;
  private long packets;
  private long bytes;
  private long oversized;
  private long excessBytes;
  private int largestBytes;

  OffloadCheck(String sender) {
    this.sender = sender;
  }

  void add(int payloadBytes) {
    packets++;
    bytes += payloadBytes;
    if (payloadBytes > Packet.MAX_PAYLOAD_BYTES) {
      oversized++;
      excessBytes += payloadBytes - Packet.MAX_PAYLOAD_BYTES;
      largestBytes = Math.max(largestBytes, payloadBytes);
    }
  }

  /** Refuses more than a few oversized packets, and gives a warning of a few. */
  List<String> check(Path file) {
    if (oversized == 0) {
      return List.of();
    }
    String share = grouped(oversized) + " of " + grouped(packets) + " packets from " + sender;
    String found =
        "%s: %s have payloads above %s bytes (up to %s) and are no IP fragments"
            .formatted(file, share, grouped(Packet.MAX_PAYLOAD_BYTES), grouped(largestBytes));
    if ((double) oversized > MAX_PACKET_SHARE * (double) packets
        || (double) excessBytes > MAX_BYTE_SHARE * (double) bytes) {
      throw new BadInputException(
          found
              + ": segmentation offload (GSO, GRO or TSO) has merged packets, so their sizes and"
              + " times on the wire are lost; switch offload off and capture again: on Linux with"
              + " 'ethtool -K INTERFACE gro off gso off tso off lro off tx-udp-segmentation off',"
              + " on Windows with Disable-NetAdapterRsc, Disable-NetAdapterLso and"
              + " Disable-NetAdapterUso; on loopback or with jumbo frames, also set the MTU to"
              + " 1500");
    }
    return List.of(found + ", as with offload; they are cut, which loses under 1% of the bytes");
  }
}
