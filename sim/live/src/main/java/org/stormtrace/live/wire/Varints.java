package org.stormtrace.live.wire;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;

/** Unsigned integers in LEB128, which has seven bits in each byte. */
public final class Varints {
  private static final int MAX_SHIFT = 56;

  private Varints() {}

  public static void write(ByteArrayOutputStream out, long value) {
    long rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write((int) (rest | 0x80));
    }
    out.write((int) rest);
  }

  /** Refuses a value above {@code max}, and a stream that ends within the value. */
  public static long read(InputStream in, long max) throws IOException {
    long value = 0;
    for (int shift = 0; shift <= MAX_SHIFT; shift += 7) {
      int next = in.read();
      if (next < 0) {
        throw new ProtocolException("a number is cut off");
      }
      value |= (long) (next & 0x7F) << shift;
      if (value > max) {
        break;
      }
      if (next < 0x80) {
        return value;
      }
    }
    throw new ProtocolException("a number is above its limit of " + max);
  }

  public static int readInt(InputStream in, int max) throws IOException {
    return (int) read(in, max);
  }

  /** Writes 0, -1, 1, -2 and so on as 0, 1, 2, 3. */
  public static void writeSigned(ByteArrayOutputStream out, long value) {
    write(out, value << 1 ^ value >> 63);
  }

  public static long readSigned(InputStream in, long maxMagnitude) throws IOException {
    long folded = read(in, 2 * maxMagnitude);
    return folded >>> 1 ^ -(folded & 1);
  }
}
