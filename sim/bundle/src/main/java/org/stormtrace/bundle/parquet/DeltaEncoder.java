package org.stormtrace.bundle.parquet;

import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.apache.parquet.schema.PrimitiveType;

/** Stores each value as its step from the one before. It suits times and counters. */
final class DeltaEncoder implements Encoder {
  private static final int SLAB_BYTES = 1 << 16;
  private static final int PAGE_BYTES = 1 << 20;

  private final boolean isLong;
  private final ValuesWriter steps;

  DeltaEncoder(PrimitiveType type) {
    HeapByteBufferAllocator heap = HeapByteBufferAllocator.getInstance();
    isLong = type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT64;
    steps =
        isLong
            ? new DeltaBinaryPackingValuesWriterForLong(SLAB_BYTES, PAGE_BYTES, heap)
            : new DeltaBinaryPackingValuesWriterForInteger(SLAB_BYTES, PAGE_BYTES, heap);
  }

  @Override
  public Encoding encoding() {
    return Encoding.DELTA_BINARY_PACKED;
  }

  @Override
  public BytesInput encode(long[] values, int count, Statistics<?> statistics) {
    steps.reset();
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      least = Math.min(least, values[i]);
      greatest = Math.max(greatest, values[i]);
      if (isLong) {
        steps.writeLong(values[i]);
      } else {
        steps.writeInteger((int) values[i]);
      }
    }
    if (count > 0) {
      note(least, statistics);
      note(greatest, statistics);
    }
    return steps.getBytes();
  }

  private void note(long value, Statistics<?> statistics) {
    if (isLong) {
      statistics.updateStats(value);
    } else {
      statistics.updateStats((int) value);
    }
  }
}
