package org.stormtrace.bundle.parquet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.impl.ColumnWriteStoreV1;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.stormtrace.bundle.table.Labels;

/**
 * A flat Parquet table, written through the library's column writers. Its first column is a time.
 */
final class ParquetOut {
  private static final int GROUP_ROWS = 1 << 20;
  private static final int PAGE_ROWS = 1 << 16;

  private final MessageType schema;
  private final ParquetProperties properties;
  private final ParquetFileWriter file;
  private final ColumnWriter[] columns;
  private Group group;
  private int rows;

  private record Group(ColumnChunkPageWriteStore pages, ColumnWriteStore store) {}

  /** {@code manyValued} names the other columns whose values are too many for a dictionary. */
  ParquetOut(MessageType schema, OutputStream out, String... manyValued) {
    this.schema = schema;
    ParquetProperties.Builder builder = ParquetProperties.builder();
    for (String column : manyValued) {
      builder.withDictionaryEncoding(column, false);
    }
    // Version 2 encodings give delta-coded times; version 1 pages are what every reader takes.
    this.properties =
        builder
            .withWriterVersion(ParquetProperties.WriterVersion.PARQUET_2_0)
            .withDictionaryEncoding(schema.getFieldName(0), false)
            .withPageRowCountLimit(PAGE_ROWS)
            .withMinRowCountForPageSizeCheck(PAGE_ROWS)
            .withMaxRowCountForPageSizeCheck(PAGE_ROWS)
            .withSizeStatisticsEnabled(false)
            .withStatisticsEnabled(false)
            .withStatisticsEnabled(schema.getFieldName(0), true)
            .build();
    this.columns = new ColumnWriter[schema.getFieldCount()];
    try {
      this.file =
          new ParquetFileWriter(
              new Destination(out),
              schema,
              ParquetFileWriter.Mode.CREATE,
              Long.MAX_VALUE,
              0,
              null,
              properties);
      file.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.group = startGroup(schema, properties, columns);
  }

  /** The values for a text column's constants. */
  static <E extends Enum<E>> Map<E, Binary> binaries(Labels<E> labels) {
    Map<E, Binary> binaries = new EnumMap<>(labels.constants().get(0).getDeclaringClass());
    labels
        .constants()
        .forEach(
            constant -> binaries.put(constant, Binary.fromConstantByteArray(labels.of(constant))));
    return binaries;
  }

  ColumnWriter column(int index) {
    return columns[index];
  }

  void endRow() {
    group.store().endRecord();
    if (++rows == GROUP_ROWS) {
      endGroup();
      group = startGroup(schema, properties, columns);
    }
  }

  void finish() {
    endGroup();
    try {
      file.end(Map.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Group startGroup(
      MessageType schema, ParquetProperties properties, ColumnWriter[] columns) {
    ColumnChunkPageWriteStore pages =
        ColumnChunkPageWriteStore.builder()
            .withCompressorProvider(column -> new ZstdCodec())
            .withSchema(schema)
            .withAllocator(HeapByteBufferAllocator.getInstance())
            .withColumnIndexTruncateLength(properties.getColumnIndexTruncateLength())
            .build();
    ColumnWriteStore store = new ColumnWriteStoreV1(schema, pages, properties);
    Arrays.setAll(columns, index -> store.getColumnWriter(schema.getColumns().get(index)));
    return new Group(pages, store);
  }

  private void endGroup() {
    if (rows == 0) {
      return;
    }
    try {
      file.startBlock(rows);
      group.store().flush();
      group.pages().flushToFileWriter(file);
      file.endBlock();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    rows = 0;
  }

  /** Our output stream, in the shape that the library wants. */
  private static final class Destination extends PositionOutputStream implements OutputFile {
    private final OutputStream out;
    private long position;

    Destination(OutputStream out) {
      this.out = new BufferedOutputStream(out, 1 << 16);
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      position += length;
    }

    @Override
    public void close() throws IOException {
      out.flush();
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
      return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
      return this;
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
