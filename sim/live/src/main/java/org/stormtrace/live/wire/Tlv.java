package org.stormtrace.live.wire;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** One element of NDN's type-length-value encoding. */
record Tlv(long type, ByteBuffer value) {
  private static final int TWO_BYTES = 253;

  /** Reads the next element, and moves past it. */
  static Tlv read(ByteBuffer in) throws ProtocolException {
    long type = readNumber(in);
    return new Tlv(type, take(in, readNumber(in)));
  }

  /** The value of the next element, which must have this type. */
  static ByteBuffer read(ByteBuffer in, int type) throws ProtocolException {
    Tlv next = read(in);
    if (next.type != type) {
      throw new ProtocolException("an element has the type " + next.type + ", not " + type);
    }
    return next.value;
  }

  private static long readNumber(ByteBuffer in) throws ProtocolException {
    long first = readInteger(take(in, 1));
    return first < TWO_BYTES ? first : readInteger(take(in, 2L << (first - TWO_BYTES)));
  }

  private static ByteBuffer take(ByteBuffer in, long bytes) throws ProtocolException {
    if (bytes > in.remaining()) {
      throw new ProtocolException("an element is cut off");
    }
    ByteBuffer part = in.slice(in.position(), (int) bytes);
    in.position(in.position() + (int) bytes);
    return part;
  }

  /** Reads a whole value as a NonNegativeInteger. Nothing in a run needs more than 31 bits. */
  static int readInteger(ByteBuffer value) throws ProtocolException {
    long number =
        switch (value.remaining()) {
          case 1 -> Byte.toUnsignedLong(value.get());
          case 2 -> Short.toUnsignedLong(value.getShort());
          case 4 -> value.getInt();
          case 8 -> value.getLong();
          default -> -1;
        };
    if (number < 0 || number > Integer.MAX_VALUE) {
      throw new ProtocolException("a number is malformed or too large");
    }
    return (int) number;
  }

  /** An element of a type below 253, whose value is the parts in turn. */
  static byte[] of(int type, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    ByteBuffer out =
        length < TWO_BYTES
            ? ByteBuffer.allocate(2 + length).put((byte) type).put((byte) length)
            : ByteBuffer.allocate(4 + length)
                .put((byte) type)
                .put((byte) TWO_BYTES)
                .putShort((short) length);
    for (byte[] part : parts) {
      out.put(part);
    }
    return out.array();
  }

  /** An element whose value is a NonNegativeInteger, in as few bytes as will hold it. */
  static byte[] ofInteger(int type, int number) {
    byte[] all = ByteBuffer.allocate(4).putInt(number).array();
    return of(type, Arrays.copyOfRange(all, number < 0x100 ? 3 : number < 0x10000 ? 2 : 0, 4));
  }
}
