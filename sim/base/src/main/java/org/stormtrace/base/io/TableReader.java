package org.stormtrace.base.io;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.CharBuffer;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/**
 * Reads a CSV table row by row, in constant memory, however an editor or spreadsheet saved it.
 *
 * <p>{@link TextFiles} decodes it, and the header shows the separator. Titles above the header,
 * blank rows and {@code # comments} are skipped. Cells that a short row lacks are empty, and so is
 * every cell of column -1. {@link CellNumbers} tells decimal marks from thousands marks.
 */
public final class TableReader implements AutoCloseable {
  private final String source;
  private final PushbackReader text;
  private final TableHeader header;
  private final RowBuffer row = new RowBuffer();
  private final Iterator<RowBuffer> rows;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final boolean[] readAsNumber;
  private final boolean[] readAsText;
  private final CellNumbers numbers;

  private TableReader(String source, Reader decoded, List<String> required) throws IOException {
    this.source = source;
    text = new PushbackReader(decoded, RowBuffer.MAX_CHARS);
    CharBuffer buffer = CharBuffer.allocate(RowBuffer.MAX_CHARS);
    while (buffer.hasRemaining() && text.read(buffer) >= 0) {}
    boolean isWholeFile = buffer.hasRemaining();
    String top = buffer.flip().toString();
    header = TableHeader.find(source, top, isWholeFile, required);
    readAsNumber = new boolean[header.names().size()];
    readAsText = new boolean[header.names().size()];
    String below = top.substring(header.end());
    text.unread(below.toCharArray());
    int wholeLines =
        isWholeFile
            ? below.length()
            : Math.max(below.lastIndexOf('\n'), below.lastIndexOf('\r')) + 1;
    numbers =
        new CellNumbers(header.separator(), below.substring(0, wholeLines), this::holdsNumbers);

    rows = TableHeader.parser(header.separator(), top).build(row, text).iterator();
    for (String name : required) {
      column(name);
    }
  }

  /** Opens a file, gzipped or not. Its header must name the required columns, in any order. */
  public static TableReader open(Path file, String... requiredColumns) {
    return open(file.toString(), () -> TextFiles.open(file), requiredColumns);
  }

  /**
   * As {@link #open(Path, String...)}, but in one pass: a long table that stormtrace wrote is
   * UTF-8, and needs no detection.
   */
  public static TableReader openStored(Path file, String... requiredColumns) {
    return open(file.toString(), () -> TextFiles.open(Files.newInputStream(file)), requiredColumns);
  }

  /** Reads from a stream, which the reader then owns. Errors name {@code source}. */
  public static TableReader open(String source, InputStream in, String... requiredColumns) {
    return open(source, () -> TextFiles.open(in), requiredColumns);
  }

  private interface Opener {
    Reader open() throws IOException;
  }

  private static TableReader open(String source, Opener opener, String... required) {
    try {
      Reader text = opener.open();
      try {
        return new TableReader(source, text, List.of(required));
      } catch (IOException | BadInputException e) {
        text.close();
        throw e;
      }
    } catch (IOException | UnsupportedCharsetException e) {
      throw TextFiles.unreadable(source, e);
    }
  }

  /** The header's names, as they were typed. */
  public List<String> columns() {
    return header.names();
  }

  /** A column's index, or -1 if it is absent. */
  public int column(String name) {
    return indexes.computeIfAbsent(name, this::find);
  }

  private int find(String name) {
    String key = TableHeader.key(name);
    int found = -1;
    for (int i = 0; i < columns().size(); i++) {
      if (TableHeader.key(columns().get(i)).equals(key)) {
        if (found >= 0) {
          throw new BadInputException(
              source + ": line " + header.line() + ": the column " + name + " is given twice");
        }
        found = i;
      }
    }
    return found;
  }

  /** Moves to the next row that holds data; false at the end. */
  public boolean next() {
    do {
      if (!advance()) {
        return false;
      }
    } while (row.filledCells() == 0 || row.isComment());
    if (row.filledCells() > columns().size()) {
      throw error(
          "has %s values, but the header names %s columns"
              .formatted(row.filledCells(), columns().size()));
    }
    return true;
  }

  /** The line of the file on which the current row starts, from 1. */
  public long line() {
    return header.line() + row.line();
  }

  /** A cell without its padding. */
  public String text(int column) {
    mark(readAsText, column);
    return row.text(column);
  }

  public boolean isEmpty(int column) {
    return row.isEmpty(column);
  }

  /** A whole number from {@code min} to {@code max}. {@code 3.0} and {@code 1e3} are whole. */
  public long wholeNumber(int column, long min, long max) {
    double plain = plainNumber(column);
    long whole = (long) plain;
    if ((double) whole == plain && whole >= min && whole <= max) {
      return whole;
    }
    BigDecimal exact = exactNumber(column);
    if (exact.stripTrailingZeros().scale() > 0) {
      throw error(column, Names.quote(text(column)) + " is not a whole number");
    }
    if (exact.compareTo(BigDecimal.valueOf(min)) < 0
        || exact.compareTo(BigDecimal.valueOf(max)) > 0) {
      throw error(
          column, "must be from " + min + " to " + max + ", not " + Names.quote(text(column)));
    }
    return exact.longValueExact();
  }

  /** A finite number. */
  public double number(int column) {
    double value = plainNumber(column);
    if (Double.isNaN(value)) {
      value = exactNumber(column).doubleValue();
      if (!Double.isFinite(value)) {
        throw error(column, Names.quote(text(column)) + " is too large");
      }
    }
    return value;
  }

  /** The number in a part of a cell, such as the part before a unit, read as the column's are. */
  public BigDecimal number(int column, String part) {
    mark(readAsNumber, column);
    try {
      return numbers.parse(column, part);
    } catch (BadInputException e) {
      throw error(column, String.valueOf(e.getMessage()));
    }
  }

  /** An error that names the file and the current line. */
  public BadInputException error(String cause) {
    return new BadInputException(source + ": line " + line() + ": " + cause);
  }

  /** An error that names the file, the current line and a column. */
  public BadInputException error(int column, String cause) {
    return column < 0
        ? error(cause)
        : error("column " + Names.quote(columns().get(column)) + ": " + cause);
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      // Nothing was written, so nothing is lost.
    }
  }

  private boolean advance() {
    try {
      if (!rows.hasNext()) {
        return false;
      }
      rows.next();
      return true;
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(source, requireNonNull(e.getCause()));
    } catch (CsvParseException | BadInputException e) {
      throw error(
          "a quote is out of place, or the row is beyond the limit of %s characters or %s cells"
              .formatted(RowBuffer.MAX_CHARS, RowBuffer.MAX_CELLS));
    }
  }

  private double plainNumber(int column) {
    mark(readAsNumber, column);
    return row.plainNumber(column, numbers);
  }

  private static void mark(boolean[] columns, int column) {
    if (column >= 0 && column < columns.length) {
      columns[column] = true;
    }
  }

  private BigDecimal exactNumber(int column) {
    if (isEmpty(column)) {
      throw error(column, "a number is missing");
    }
    return number(column, row.text(column));
  }

  /** A column that the caller has asked for, but not yet read, is taken to hold numbers too. */
  private boolean holdsNumbers(int column) {
    return column < readAsNumber.length
        && (readAsNumber[column] || (indexes.containsValue(column) && !readAsText[column]));
  }
}
