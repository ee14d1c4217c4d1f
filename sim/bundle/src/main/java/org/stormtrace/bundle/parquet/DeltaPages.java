package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.values.bitpacking.Packer;

/**
 * Parquet's delta encoding, for a whole page at once: the first value, and then blocks of the steps
 * from each value to the next. A block holds its least step, and what each exceeds that by. Each
 * part of a block is packed into as many bits as it needs.
 */
final class DeltaPages {
  /** Parts are a multiple of this long, and the library packs so many at a time. */
  private static final int PART = 32;

  private static final int PARTS = 4;
  private static final int BLOCK = PARTS * PART;

  private DeltaPages() {}

  /** An array for this many values, and for the rest of their last part. */
  static long[] roomFor(int count) {
    return new long[count + PART];
  }

  /** Takes at least one value, with steps that differ by less than 2^32. */
  static BytesInput pack(long[] values, int count) {
    ByteBuffer out = ByteBuffer.allocate((count + BLOCK) * (Integer.BYTES + 1));
    BytesUtils.writeUnsignedVarLong(BLOCK, out);
    BytesUtils.writeUnsignedVarLong(PARTS, out);
    BytesUtils.writeUnsignedVarLong(count, out);
    putSigned(values[0], out);
    long[] excess = new long[BLOCK];
    for (int from = 1; from < count; from += BLOCK) {
      putSigned(leastStep(values, from, Math.min(BLOCK, count - from), excess), out);
      putParts(excess, out);
    }
    return BytesInput.from(out.array(), 0, out.position());
  }

  /** Reads blocks and parts of any size. A 32-bit column's values are in the low halves. */
  static void unpack(ByteBufferInputStream in, long[] values, int count) throws IOException {
    int block = BytesUtils.readUnsignedVarInt(in);
    int parts = BytesUtils.readUnsignedVarInt(in);
    if (BytesUtils.readUnsignedVarInt(in) != count || block < 1 || block % (parts * PART) != 0) {
      throw new IOException("a page of steps has a wrong header");
    }
    values[0] = BytesUtils.readZigZagVarLong(in);
    int done = 1;
    while (done < count) {
      int from = done;
      long leastStep = BytesUtils.readZigZagVarLong(in);
      ByteBuffer widths = in.slice(parts);
      for (int at = 0; at < block && done < count; at += PART) {
        takePart(in, widths.get(widths.position() + at / (block / parts)), values, done);
        done += PART;
      }
      addUp(values, from, done, leastStep);
    }
  }

  /** Finds a block's least step, and what each step exceeds it by. */
  private static long leastStep(long[] values, int from, int count, long[] excess) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      excess[i] = values[from + i] - values[from + i - 1];
      least = Math.min(least, excess[i]);
    }
    for (int i = 0; i < count; i++) {
      excess[i] -= least;
    }
    Arrays.fill(excess, count, BLOCK, 0);
    return least;
  }

  private static void putParts(long[] excess, ByteBuffer out) {
    int widthsAt = out.position();
    int at = widthsAt + PARTS;
    for (int part = 0; part < PARTS; part++) {
      long anyBits = 0;
      for (int i = 0; i < PART; i++) {
        anyBits |= excess[part * PART + i];
      }
      int bits = Long.SIZE - Long.numberOfLeadingZeros(anyBits);
      out.put(widthsAt + part, (byte) bits);
      Packer.LITTLE_ENDIAN
          .newBytePackerForLong(bits)
          .pack32Values(excess, part * PART, out.array(), out.arrayOffset() + at);
      at += bits * PART / Byte.SIZE;
    }
    out.position(at);
  }

  private static void putSigned(long value, ByteBuffer out) {
    BytesUtils.writeUnsignedVarLong((value << 1) ^ (value >> (Long.SIZE - 1)), out);
  }

  private static void takePart(ByteBufferInputStream in, int bits, long[] values, int from)
      throws IOException {
    if (bits == 0) {
      Arrays.fill(values, from, from + PART, 0);
    } else {
      ByteBuffer packed = in.slice(bits * PART / Byte.SIZE);
      Packer.LITTLE_ENDIAN
          .newBytePackerForLong(bits)
          .unpack32Values(packed, packed.position(), values, from);
    }
  }

  private static void addUp(long[] values, int from, int to, long leastStep) {
    long value = values[from - 1];
    for (int i = from; i < to; i++) {
      value += leastStep + values[i];
      values[i] = value;
    }
  }
}
