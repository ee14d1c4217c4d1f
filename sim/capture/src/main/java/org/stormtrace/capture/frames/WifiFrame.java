package org.stormtrace.capture.frames;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** An IEEE 802.11 frame that begins at {@code start}. */
record WifiFrame(ByteBuffer bytes, int start) {
  private static final int PLAIN_HEADER_BYTES = 24;
  private static final int SNAP_BYTES = 8;
  private static final int SUBFRAME_HEADER_BYTES = 14;
  private static final int CIPHER_HEADER_BYTES = 8;
  private static final int NOWHERE = -1;

  // Bits of the second byte.
  private static final int BOTH_WAYS = 0x03;
  private static final int RETRY = 0x08;
  private static final int PROTECTED = 0x40;
  private static final int HT_CONTROL = 0x80;

  /** Whether it is of version 0 and the type data, and of a subtype that has a body. */
  boolean isData() {
    return has(2) && (u8(0) & 0x4F) == 0x08;
  }

  /** Whether it is data whose body can be read. */
  boolean isPlainData() {
    return bodyAt() != NOWHERE;
  }

  boolean isRetry() {
    return (u8(1) & RETRY) != 0;
  }

  int sequence() {
    return bytes.getShort(start + 22);
  }

  /** Where the type of each packet in it stands. Only an aggregate (A-MSDU) has several. */
  int[] etherTypeOffsets() {
    int body = bodyAt();
    if (body == NOWHERE) {
      return new int[0];
    }
    if (isSnap(body)) {
      return new int[] {start + body + SNAP_BYTES - 2};
    }
    return IntStream.iterate(body, at -> isSnap(at + SUBFRAME_HEADER_BYTES), this::nextSubframe)
        .map(at -> start + at + SUBFRAME_HEADER_BYTES + SNAP_BYTES - 2)
        .toArray();
  }

  Skipped whyNotPlain() {
    if (!has(2)) {
      return Skipped.UNREADABLE;
    }
    if (!isData()) {
      return (u8(0) & 3) == 0 ? Skipped.WIFI_NO_DATA : Skipped.UNREADABLE;
    }
    if ((u8(1) & PROTECTED) != 0) {
      return Skipped.WIFI_ENCRYPTED;
    }
    return has(headerBytes() + SNAP_BYTES) ? Skipped.WIFI_UNKNOWN : Skipped.UNREADABLE;
  }

  // Drivers pad the header to 4 bytes, and some decrypt a frame but leave its flag or even its
  // cipher's header. So the body is known by how it begins.
  private int bodyAt() {
    if (!isData()) {
      return NOWHERE;
    }
    int header = headerBytes();
    int mostCipherBytes = (u8(1) & PROTECTED) == 0 ? 0 : CIPHER_HEADER_BYTES;
    for (int cipher = 0; cipher <= mostCipherBytes; cipher += CIPHER_HEADER_BYTES) {
      for (int at = header + cipher; at <= padded(header) + cipher; at += 2) {
        if (isSnap(at) || (isSnap(at + SUBFRAME_HEADER_BYTES) && isAggregate())) {
          return at;
        }
      }
    }
    return NOWHERE;
  }

  private int headerBytes() {
    return afterAddresses() + (!hasQos() ? 0 : (u8(1) & HT_CONTROL) == 0 ? 2 : 6);
  }

  private int afterAddresses() {
    return PLAIN_HEADER_BYTES + ((u8(1) & BOTH_WAYS) == BOTH_WAYS ? 6 : 0);
  }

  private boolean hasQos() {
    return (u8(0) & 0x80) != 0;
  }

  private boolean isAggregate() {
    return hasQos() && (u8(afterAddresses()) & 0x80) != 0;
  }

  private int nextSubframe(int at) {
    return at + padded(SUBFRAME_HEADER_BYTES + 256 * u8(at + 12) + u8(at + 13));
  }

  // LLC and SNAP, which say that an Ethernet type follows.
  private boolean isSnap(int at) {
    return has(at + SNAP_BYTES) && bytes.getInt(start + at) == 0xAAAA0300 && u8(at + 4) == 0;
  }

  private static int padded(int length) {
    return (length + 3) & ~3;
  }

  private boolean has(int length) {
    return start + length <= bytes.limit();
  }

  private int u8(int at) {
    return Byte.toUnsignedInt(bytes.get(start + at));
  }
}
