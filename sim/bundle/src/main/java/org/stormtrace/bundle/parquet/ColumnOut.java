package org.stormtrace.bundle.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.PageWriteStore;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;

/** Gathers one column's values, and hands them to the library as whole pages. */
public final class ColumnOut {
  static final int PAGE_ROWS = 1 << 16;

  /** Stands for no value, in a column that may have none. */
  public static final long EMPTY = -1;

  private final ColumnDescriptor column;
  private final PageEncoder encoder;
  private final long[] values = new long[PAGE_ROWS];
  private final boolean isOptional;

  /** By row: 1 if it has a value. Parquet calls these definition levels. */
  private final int[] present;

  ColumnOut(ColumnDescriptor column, PageEncoder encoder) {
    this.column = column;
    this.encoder = encoder;
    this.isOptional = column.getMaxDefinitionLevel() > 0;
    this.present = BitRuns.roomFor(isOptional ? PAGE_ROWS : 0);
  }

  /** Gives a row of the page its value, which is not negative, or else {@link #EMPTY}. */
  public void set(int row, long value) {
    values[row] = value;
  }

  void endPage(int rows, PageWriteStore group) throws IOException {
    int count = rows;
    BytesInput levels = BytesInput.empty();
    if (isOptional) {
      count = closeGaps(rows);
      BytesInput packed = BitRuns.pack(present, rows, 1);
      levels = BytesInput.concat(BytesInput.fromInt((int) packed.size()), packed);
    }
    Statistics<?> statistics = Statistics.createStats(column.getPrimitiveType());
    statistics.incrementNumNulls(rows - count);
    PageEncoder.Encoded encoded = encoder.encode(values, count, statistics);
    BytesInput page = BytesInput.concat(levels, encoded.bytes());
    // Pages of version 1 are those that every reader takes.
    PageWriter pages = group.getPageWriter(column);
    pages.writePage(
        page, rows, rows, statistics, null, null, Encoding.RLE, Encoding.RLE, encoded.encoding());
  }

  void endGroup(PageWriteStore group) throws IOException {
    encoder.endGroup(group.getPageWriter(column));
  }

  /** Packs the non-empty values together and counts them, without a branch to mispredict. */
  private int closeGaps(int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
      long value = values[row];
      present[row] = (int) (~value >>> (Long.SIZE - 1));
      values[count] = value;
      count += present[row];
    }
    return count;
  }
}
