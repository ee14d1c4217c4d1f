package org.stormtrace.bundle.parquet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;

/** One column of a {@link ParquetIn}. It hands out the values of a page, and checks them. */
final class ColumnIn {
  private final Path path;
  private final ColumnDescriptor column;
  private final PageDecoder decoder;
  private @Nullable PageReader pages;
  private long[] values = {};
  private int pageRows;
  private int at;
  private long rowsBeforePage;

  ColumnIn(Path path, ColumnDescriptor column, ToIntFunction<String> codeOfWord) {
    this.path = path;
    this.column = column;
    this.decoder = new PageDecoder(column, text -> code(text, codeOfWord));
  }

  /** A row's value, which must lie from {@code min} to {@code max}. */
  long int64(int row, long min, long max) {
    long value = values[at + row];
    if (value < min || value > max) {
      throw outOfRange(row, min, max);
    }
    return value;
  }

  int int32(int row, int min, int max) {
    return (int) int64(row, min, max);
  }

  /** The code of a row's word. */
  int word(int row) {
    return (int) values[at + row];
  }

  void checkEmpty(int row) {
    if (values[at + row] != PageDecoder.EMPTY) {
      throw error(row, "must be empty");
    }
  }

  void startGroup(PageReadStore group) {
    pages = group.getPageReader(column);
    decoder.startGroup(pages.readDictionaryPage());
    rowsBeforePage += at;
    at = 0;
    pageRows = 0;
  }

  /** Passes over rows that have been read. */
  void skip(int rows) {
    at += rows;
  }

  /** How many rows can be read without another page; at least one. */
  int rowsAtHand() throws IOException {
    while (at == pageRows) {
      DataPage page = pages == null ? null : pages.readPage();
      if (page == null) {
        throw new IOException("the column " + name() + " ends early");
      }
      values = decoder.decode(page);
      rowsBeforePage += at;
      at = 0;
      pageRows = page.getValueCount();
    }
    return pageRows - at;
  }

  private int code(String text, ToIntFunction<String> codeOfWord) {
    try {
      return codeOfWord.applyAsInt(text);
    } catch (BadInputException e) {
      throw new BadInputException(path + ": " + name() + ": " + e.getMessage(), e);
    }
  }

  private BadInputException outOfRange(int row, long min, long max) {
    long value = values[at + row];
    return error(
        row,
        value == PageDecoder.EMPTY
            ? "is empty"
            : "must be from " + min + " to " + max + ", not " + value);
  }

  private BadInputException error(int row, String cause) {
    long number = rowsBeforePage + at + row + 1;
    return new BadInputException(path + ": row " + number + ": " + name() + ": " + cause);
  }

  private String name() {
    return column.getPrimitiveType().getName();
  }
}
