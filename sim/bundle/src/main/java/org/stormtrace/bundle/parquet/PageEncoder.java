package org.stormtrace.bundle.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;

/** Turns one column's values into bytes, a page at a time. */
interface PageEncoder {
  /** A page's values. The bytes are valid until the next page is encoded. */
  record Encoded(Encoding encoding, BytesInput bytes) {}

  /**
   * Encodes the first {@code count} values.
   *
   * @param statistics is told the least and the greatest of them
   */
  Encoded encode(long[] values, int count, Statistics<?> statistics);

  /** Called after the last page of each row group. */
  default void endGroup(PageWriter pages) throws IOException {}
}
