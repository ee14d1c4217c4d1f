package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.layout.Table;

/**
 * Reads a flat table. The library finds and decompresses the pages; the columns decode them. Ask
 * for the columns, and then call {@link #nextRows} until it gives 0.
 */
final class ParquetIn implements AutoCloseable {
  private final Path path;
  private final MessageType schema;
  private final ParquetFileReader file;
  private final List<ColumnIn> columns = new ArrayList<>();
  private long rowsLeftInGroup;
  private int rows;

  ParquetIn(Table table, Path path) {
    this.path = path;
    this.schema = Schemas.of(table);
    ZstdCodec codec = new ZstdCodec();
    try {
      file =
          ParquetFileReader.open(
              new LocalInputFile(path),
              ParquetReadOptions.builder(new PlainParquetConfiguration())
                  .withCodecFactory(codec)
                  .build());
      file.getFileMetaData().getSchema().checkContains(schema);
      file.setRequestedSchema(schema);
    } catch (IOException | RuntimeException e) {
      throw unreadable(path, e);
    }
  }

  ColumnIn numbers(String name) {
    return words(name, Integer::parseInt);
  }

  /** A text column with few values. {@code code} numbers a word, or refuses it. */
  ColumnIn words(String name, ToIntFunction<String> code) {
    ColumnIn column = new ColumnIn(path, schema.getColumnDescription(new String[] {name}), code);
    columns.add(column);
    return column;
  }

  /** Moves on to further rows, which the columns number from 0, and tells how many they are. */
  int nextRows() {
    columns.forEach(column -> column.skip(rows));
    rowsLeftInGroup -= rows;
    rows = 0;
    try {
      if (rowsLeftInGroup > 0 || nextGroup()) {
        long atHand = rowsLeftInGroup;
        for (ColumnIn column : columns) {
          atHand = Math.min(atHand, column.rowsAtHand());
        }
        rows = (int) atHand;
      }
      return rows;
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw unreadable(path, e);
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  private boolean nextGroup() throws IOException {
    // The library passes over groups without rows.
    PageReadStore group = file.readNextRowGroup();
    if (group == null) {
      return false;
    }
    columns.forEach(column -> column.startGroup(group));
    rowsLeftInGroup = group.getRowCount();
    return true;
  }

  private static BadInputException unreadable(Path path, Exception cause) {
    return new BadInputException(
        path + ": not a Parquet table of stormtrace's: " + cause.getMessage(), cause);
  }
}
