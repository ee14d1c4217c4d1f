package org.stormtrace.fit.capture.frames;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;
import org.stormtrace.base.BadInputException;

/** The kinds of link whose frames are read, and where IP begins in each. */
enum LinkType {
  ETHERNET,
  LOOPBACK,
  RAW_IP,
  LINUX_SLL,
  LINUX_SLL2;

  /** What {@link #ipStart} gives for a frame of another protocol. */
  static final int NOT_IP = -1;

  // AF_INET, and AF_INET6 as various systems number it.
  private static final Set<Integer> IP_FAMILIES = Set.of(2, 10, 23, 24, 28, 30);

  static LinkType of(Path file, int type) {
    return switch (type) {
      case 1 -> ETHERNET;
      case 0, 108 -> LOOPBACK;
      case 12, 14, 101, 228, 229 -> RAW_IP;
      case 113 -> LINUX_SLL;
      case 276 -> LINUX_SLL2;
      default ->
          throw new BadInputException(
              file
                  + ": has link type "
                  + type
                  + ", which is not read; capture on Ethernet, loopback, raw IP or Linux's 'any'"
                  + " (SLL, SLL2)");
    };
  }

  /** The offset of the IP header. It is at or past the limit if the frame ends before it. */
  int ipStart(ByteBuffer frame) {
    return switch (this) {
      case ETHERNET -> afterEtherType(frame, 12, 14);
      case LINUX_SLL -> afterEtherType(frame, 14, 16);
      case LINUX_SLL2 -> afterEtherType(frame, 0, 20);
      case RAW_IP -> 0;
      // The family is in the byte order of the machine that captured, which need not be the file's.
      case LOOPBACK ->
          frame.limit() < 4 || IP_FAMILIES.contains(frame.get(0) | frame.get(3)) ? 4 : NOT_IP;
    };
  }

  private static int afterEtherType(ByteBuffer frame, int firstTypeAt, int headerBytes) {
    int typeAt = firstTypeAt;
    int at = headerBytes;
    while (at <= frame.limit()) {
      switch (Short.toUnsignedInt(frame.getShort(typeAt))) {
        // IPv4 and IPv6; after PPPoE, as PPP numbers them.
        case 0x0800, 0x86DD -> {
          return at;
        }
        case 0x0021, 0x0057 -> {
          return at > headerBytes ? at : NOT_IP;
        }
        case 0x8100, 0x88A8, 0x9100 -> at += 4; // a VLAN tag
        case 0x8864 -> at += 8; // a PPPoE session
        default -> {
          return NOT_IP;
        }
      }
      typeAt = at - 2;
    }
    return at;
  }
}
