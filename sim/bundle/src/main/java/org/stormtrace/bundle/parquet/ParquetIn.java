package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.Function;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.stormtrace.base.BadInputException;

/**
 * Reads a table that {@link ParquetOut} wrote, row by row. Every column must be read in every row.
 */
final class ParquetIn implements AutoCloseable {
  private final Path path;
  private final MessageType schema;
  private final ParquetFileReader file;
  private final ColumnReader[] columns;

  // A dictionary hands out the same object for the same text, which saves decoding it in each row.
  private final IdentityHashMap<Binary, Object> known = new IdentityHashMap<>();
  private long rowsLeftInGroup;
  private long row;

  ParquetIn(Path path, MessageType schema) {
    this.path = path;
    this.schema = schema;
    this.columns = new ColumnReader[schema.getFieldCount()];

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

  boolean next() {
    try {
      while (rowsLeftInGroup == 0) {
        PageReadStore pages = file.readNextRowGroup();
        if (pages == null) {
          return false;
        }
        ColumnReadStore store =
            new ColumnReadStoreImpl(
                pages,
                new DummyRecordConverter(schema).getRootConverter(),
                schema,
                file.getFileMetaData().getCreatedBy());
        Arrays.setAll(columns, index -> store.getColumnReader(schema.getColumns().get(index)));
        known.clear();
        rowsLeftInGroup = pages.getRowCount();
      }
    } catch (IOException | RuntimeException e) {
      throw unreadable(path, e);
    }
    rowsLeftInGroup--;
    row++;
    return true;
  }

  long int64(int column, long min, long max) {
    return checked(column, present(column).getLong(), min, max);
  }

  int int32(int column, int min, int max) {
    return (int) checked(column, present(column).getInteger(), min, max);
  }

  /** Passes over a column that must be empty in this row. */
  void empty(int column) {
    if (columns[column].getCurrentDefinitionLevel() > 0) {
      throw error(column, "must be empty");
    }
    columns[column].consume();
  }

  /** A text column with few values. */
  @SuppressWarnings("unchecked") // A column is always read with the same parser.
  <T> T text(int column, Function<String, T> parser) {
    Binary text = columns[column].getBinary();
    T value = (T) known.get(text);
    if (value == null) {
      try {
        value = parser.apply(text.toStringUsingUTF8());
      } catch (BadInputException e) {
        throw error(column, String.valueOf(e.getMessage()));
      }
      known.put(text, value);
    }
    columns[column].consume();
    return value;
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  private ColumnReader present(int column) {
    ColumnReader reader = columns[column];
    if (reader.getCurrentDefinitionLevel() < reader.getDescriptor().getMaxDefinitionLevel()) {
      throw error(column, "is empty");
    }
    return reader;
  }

  private long checked(int column, long value, long min, long max) {
    if (value < min || value > max) {
      throw error(column, "must be from " + min + " to " + max + ", not " + value);
    }
    columns[column].consume();
    return value;
  }

  private BadInputException error(int column, String cause) {
    return new BadInputException(
        path + ": row " + row + ": " + schema.getFieldName(column) + ": " + cause);
  }

  private static BadInputException unreadable(Path path, Exception cause) {
    return new BadInputException(
        path + ": not a Parquet table of stormtrace's: " + cause.getMessage(), cause);
  }
}
