package org.stormtrace.bundle.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against the library's own coder, which takes a value at a time. */
class DeltaPagesTest {
  private static final int[] COUNTS = {1, 2, 32, 33, 34, 128, 129, 130, 5000};
  private static final HeapByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();

  /** A walk whose steps, up and down, lie in a range of so many bits. */
  private static long[] walk(int bits, int count) {
    Random random = new Random(bits + 64L * count);
    return LongStream.iterate(
            1L << 45, value -> value + random.nextLong(1L << bits) - (1L << bits) / 2)
        .limit(count)
        .toArray();
  }

  private static long[] unpacked(BytesInput page, int count) throws IOException {
    long[] values = DeltaPages.roomFor(count);
    Arrays.fill(values, -1);
    DeltaPages.unpack(page.toInputStream(), values, count);
    return Arrays.copyOf(values, count);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 9, 28, 32})
  void theLibraryReadsWhatIsPacked(int bits) throws IOException {
    for (int count : COUNTS) {
      long[] values = walk(bits, count);
      DeltaBinaryPackingValuesReader reader = new DeltaBinaryPackingValuesReader();

      reader.initFromPage(count, DeltaPages.pack(values, count).toInputStream());

      assertThat(LongStream.generate(reader::readLong).limit(count).toArray()).isEqualTo(values);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 128, 4", "1, 128, 4", "9, 256, 4", "33, 128, 4", "62, 2048, 8"})
  void whatTheLibraryWritesIsUnpacked(int bits, int block, int parts) throws IOException {
    for (int count : COUNTS) {
      long[] values = walk(bits, count);
      ValuesWriter writer =
          new DeltaBinaryPackingValuesWriterForLong(block, parts, 64, 1 << 20, HEAP);
      Arrays.stream(values).forEach(writer::writeLong);

      assertThat(unpacked(writer.getBytes(), count)).isEqualTo(values);
    }
  }

  @Test
  void stepsThatWrapAt32BitsGiveTheLowHalves() throws IOException {
    int[] values = new Random(1).ints(1000).toArray();
    ValuesWriter writer = new DeltaBinaryPackingValuesWriterForInteger(64, 1 << 20, HEAP);
    Arrays.stream(values).forEach(writer::writeInteger);

    assertThat(
            Arrays.stream(unpacked(writer.getBytes(), 1000))
                .mapToInt(value -> (int) value)
                .toArray())
        .isEqualTo(values);
  }

  @Test
  void aPageOfAnotherLengthIsRefused() {
    assertThatThrownBy(() -> unpacked(DeltaPages.pack(walk(9, 100), 100), 101))
        .isInstanceOf(IOException.class);
  }
}
