package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.stormtrace.bundle.layout.Table;

/**
 * Writes a flat table. The columns encode their own pages; the library compresses those, and makes
 * the row groups, the indexes and the footer. Ask for every column, and then set each in every row.
 */
public final class ParquetOut {
  private static final int GROUP_ROWS = 16 * ColumnOut.PAGE_ROWS;

  private final MessageType schema;
  private final ParquetFileWriter file;
  private final List<ColumnOut> columns = new ArrayList<>();
  private ColumnChunkPageWriteStore group;
  private int groupRows;
  private int pageRows;

  ParquetOut(Table table, OutputStream out) {
    this(Schemas.of(table), out);
  }

  /** For a table that no bundle has. {@code schema} is in Parquet's own notation. */
  public ParquetOut(String schema, OutputStream out) {
    this(MessageTypeParser.parseMessageType(schema), out);
  }

  private ParquetOut(MessageType schema, OutputStream out) {
    this.schema = schema;
    group = newGroup(schema);
    try {
      file =
          new ParquetFileWriter(
              new StreamAsFile(out),
              schema,
              ParquetFileWriter.Mode.CREATE,
              Long.MAX_VALUE,
              0,
              null,
              ParquetProperties.builder().build());
      file.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A column of numbers of any size. */
  public ColumnOut numbers(String name) {
    return add(name, new DeltaEncoder(describe(name).getPrimitiveType()));
  }

  /** A column of 32-bit numbers from 0 to {@code greatest}, which is some thousands at most. */
  public ColumnOut smallNumbers(String name, int greatest) {
    return add(name, DictionaryEncoder.ofNumbers(greatest));
  }

  /** A text column, whose values are given as places in {@code words}. */
  public ColumnOut words(String name, List<String> words) {
    return add(name, DictionaryEncoder.ofWords(words));
  }

  /** The place in the page of the row to set next. */
  public int row() {
    return pageRows;
  }

  /** How many rows can be set before {@link #endRows} is due. */
  int room() {
    return ColumnOut.PAGE_ROWS - pageRows;
  }

  /** Takes this many rows as set. */
  public void endRows(int count) {
    pageRows += count;
    if (room() == 0) {
      write(false);
    }
  }

  public void finish() {
    write(true);
  }

  private ColumnOut add(String name, PageEncoder encoder) {
    ColumnOut column = new ColumnOut(describe(name), encoder);
    columns.add(column);
    return column;
  }

  private ColumnDescriptor describe(String name) {
    return schema.getColumnDescription(new String[] {name});
  }

  private void write(boolean isLast) {
    try {
      if (pageRows > 0) {
        endPage();
      }
      if (groupRows == GROUP_ROWS || (isLast && groupRows > 0)) {
        endGroup();
      }
      if (isLast) {
        file.end(Map.of());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void endPage() throws IOException {
    for (ColumnOut column : columns) {
      column.endPage(pageRows, group);
    }
    groupRows += pageRows;
    pageRows = 0;
  }

  private void endGroup() throws IOException {
    for (ColumnOut column : columns) {
      column.endGroup(group);
    }
    file.startBlock(groupRows);
    group.flushToFileWriter(file);
    file.endBlock();
    group = newGroup(schema);
    groupRows = 0;
  }

  private static ColumnChunkPageWriteStore newGroup(MessageType schema) {
    return ColumnChunkPageWriteStore.builder()
        .withCompressorProvider(column -> new ZstdCodec())
        .withSchema(schema)
        .withAllocator(HeapByteBufferAllocator.getInstance())
        .withColumnIndexTruncateLength(ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH)
        .build();
  }
}
