package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.values.bitpacking.BytePacker;
import org.apache.parquet.column.values.bitpacking.Packer;

/**
 * Parquet's encoding of small numbers, for a whole page at once: a series of runs, each either one
 * number repeated or groups of eight packed into as many bits as they need.
 */
final class BitRuns {
  private static final int GROUP = 8;

  private BitRuns() {}

  /** An array for this many numbers, and for the rest of their last group. */
  static int[] roomFor(int count) {
    return new int[count + GROUP];
  }

  /** Makes one packed run. Zstandard takes care of repeats, and is quicker at finding them. */
  static BytesInput pack(int[] numbers, int count, int bits) {
    int groups = (count + GROUP - 1) / GROUP;
    Arrays.fill(numbers, count, groups * GROUP, 0);
    byte[] packed = new byte[groups * bits];
    BytePacker packer = Packer.LITTLE_ENDIAN.newBytePacker(bits);
    for (int group = 0; group < groups; group++) {
      packer.pack8Values(numbers, group * GROUP, packed, group * bits);
    }
    return BytesInput.concat(
        BytesInput.fromUnsignedVarInt(groups << 1 | 1), BytesInput.from(packed));
  }

  /** Reads runs of both kinds, until it has {@code count} numbers. */
  static void unpack(ByteBufferInputStream in, int bits, int[] numbers, int count)
      throws IOException {
    if (bits == 0) {
      // The library's packer for no bits would leave the array as it is.
      Arrays.fill(numbers, 0, count, 0);
      return;
    }
    BytePacker packer = Packer.LITTLE_ENDIAN.newBytePacker(bits);
    int done = 0;
    while (done < count) {
      int header = BytesUtils.readUnsignedVarInt(in);
      int length = header >>> 1;
      if ((header & 1) == 0) {
        int end = done + Math.min(length, count - done);
        Arrays.fill(numbers, done, end, BytesUtils.readIntLittleEndianPaddedOnBitWidth(in, bits));
        done = end;
      } else {
        int groups = Math.min(length, (count - done + GROUP - 1) / GROUP);
        unpackGroups(packer, in.slice(groups * bits), groups, numbers, done);
        done += groups * GROUP;
      }
    }
  }

  private static void unpackGroups(
      BytePacker packer, ByteBuffer packed, int groups, int[] numbers, int from) {
    int start = packed.position();
    for (int group = 0; group < groups; group++) {
      packer.unpack8Values(
          packed, start + group * packer.getBitWidth(), numbers, from + group * GROUP);
    }
  }
}
