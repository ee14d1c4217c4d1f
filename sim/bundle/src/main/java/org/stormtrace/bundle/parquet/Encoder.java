package org.stormtrace.bundle.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;

/** Turns one column's values into bytes, a page at a time. */
interface Encoder {
  Encoding encoding();

  /**
   * The bytes for the first {@code count} values, valid until the next call.
   *
   * @param statistics is told the least and the greatest of them
   */
  BytesInput encode(long[] values, int count, Statistics<?> statistics) throws IOException;

  /** Called after the last page of each row group. */
  default void endGroup(PageWriter pages) throws IOException {}
}
