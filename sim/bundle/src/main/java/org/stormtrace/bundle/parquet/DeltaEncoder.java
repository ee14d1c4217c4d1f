package org.stormtrace.bundle.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.schema.PrimitiveType;

/**
 * Stores each value as its step from the one before, which suits times and counters. A page whose
 * steps differ widely, as TCP's sequence numbers do among flows, gets the values themselves.
 */
final class DeltaEncoder implements PageEncoder {
  /** Wider steps save little, and fastparquet misreads them without a word. */
  private static final long STEP_RANGE = 1 << 28;

  private final boolean isLong;

  DeltaEncoder(PrimitiveType type) {
    isLong = type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT64;
  }

  @Override
  public Encoded encode(long[] values, int count, Statistics<?> statistics) {
    if (count == 0) {
      return plain(values, 0);
    }
    long least = values[0];
    long greatest = values[0];
    long leastStep = 0;
    long greatestStep = 0;
    for (int i = 1; i < count; i++) {
      least = Math.min(least, values[i]);
      greatest = Math.max(greatest, values[i]);
      leastStep = Math.min(leastStep, values[i] - values[i - 1]);
      greatestStep = Math.max(greatestStep, values[i] - values[i - 1]);
    }
    note(least, statistics);
    note(greatest, statistics);
    return greatestStep - leastStep < STEP_RANGE
        ? new Encoded(Encoding.DELTA_BINARY_PACKED, DeltaPages.pack(values, count))
        : plain(values, count);
  }

  private Encoded plain(long[] values, int count) {
    ByteBuffer bytes =
        ByteBuffer.allocate(count * (isLong ? Long.BYTES : Integer.BYTES))
            .order(ByteOrder.LITTLE_ENDIAN);
    if (isLong) {
      bytes.asLongBuffer().put(values, 0, count);
    } else {
      Arrays.stream(values, 0, count).forEach(value -> bytes.putInt((int) value));
    }
    return new Encoded(Encoding.PLAIN, BytesInput.from(bytes.array()));
  }

  private void note(long value, Statistics<?> statistics) {
    if (isLong) {
      statistics.updateStats(value);
    } else {
      statistics.updateStats((int) value);
    }
  }
}
