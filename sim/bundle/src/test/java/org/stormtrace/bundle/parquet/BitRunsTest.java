package org.stormtrace.bundle.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against the library's own coder, which takes a number at a time. */
class BitRunsTest {
  private static final int[] COUNTS = {1, 7, 8, 9, 504, 505, 5000};

  /** With stretches of one number, so that the library makes runs of both kinds. */
  private static int[] numbers(int bits, int count) {
    Random random = new Random(bits + 31L * count);
    int[] numbers = new int[count];
    for (int at = 0; at < count; ) {
      int end = Math.min(count, at + (random.nextInt(20) == 0 ? random.nextInt(40) : 1));
      Arrays.fill(numbers, at, end, random.nextInt(1 << bits));
      at = end;
    }
    return numbers;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8, 16})
  void theLibraryReadsWhatIsPacked(int bits) throws IOException {
    for (int count : COUNTS) {
      int[] numbers = numbers(bits, count);
      var decoder =
          new RunLengthBitPackingHybridDecoder(
              bits, BitRuns.pack(Arrays.copyOf(numbers, count + 8), count, bits).toInputStream());

      int[] read = new int[count];
      for (int i = 0; i < count; i++) {
        read[i] = decoder.readInt();
      }

      assertThat(read).isEqualTo(numbers);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 7, 8, 9, 14, 17, 25})
  void whatTheLibraryWritesIsUnpacked(int bits) throws IOException {
    for (int count : COUNTS) {
      int[] numbers = numbers(bits, count);
      var encoder =
          new RunLengthBitPackingHybridEncoder(
              bits, 64, 1 << 20, HeapByteBufferAllocator.getInstance());
      for (int number : numbers) {
        encoder.writeInt(number);
      }

      int[] read = BitRuns.roomFor(count);
      Arrays.fill(read, -1);
      BitRuns.unpack(encoder.toBytes().toInputStream(), bits, read, count);

      assertThat(Arrays.copyOf(read, count)).isEqualTo(numbers);
    }
  }
}
