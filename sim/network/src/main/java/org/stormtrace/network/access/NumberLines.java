package org.stormtrace.network.access;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/**
 * Reads a file with one number on each line, gzipped or not. It skips blank lines, {@code #
 * comments} and one title above the first number, and the quotes and separators that a spreadsheet
 * puts around a cell.
 */
final class NumberLines implements AutoCloseable {
  private static final int MAX_LINE_CHARS = 1000;
  private static final int MAX_PLAIN_DIGITS = 9;
  private static final Pattern AROUND_CELL = Pattern.compile("^[\\h\"]++|[\\h\",;]++$");
  private static final Pattern TITLE =
      Pattern.compile("(?i)(?![#+-]?(nan|inf|infinity|n/?a|null)$)[^\\d]*\\p{L}.*");

  private final Path file;
  private final Reader text;
  private final char[] buffer = new char[1 << 16];
  private final StringBuilder cell = new StringBuilder();
  private int at;
  private int end;
  private int line;
  private boolean followsReturn;
  private boolean mayHaveTitle = true;

  /** The line's number if that is only a few digits, as nearly all are; otherwise -1. */
  private int plain;

  NumberLines(Path file) throws IOException {
    this.file = file;
    this.text = TextFiles.open(file);
  }

  /** Moves to the next line that has a number; false at the end. */
  boolean next() throws IOException {
    while (readLine()) {
      if (plain < 0) {
        String content = AROUND_CELL.matcher(cell.toString().split("#", 2)[0]).replaceAll("");
        if (content.isEmpty()) {
          continue;
        }
        if (mayHaveTitle && TITLE.matcher(content).matches()) {
          mayHaveTitle = false;
          continue;
        }
        cell.replace(0, cell.length(), content);
      }
      mayHaveTitle = false;
      return true;
    }
    return false;
  }

  private boolean readLine() throws IOException {
    cell.setLength(0);
    plain = 0;
    int letter = read();
    if (followsReturn && letter == '\n') {
      letter = read();
    }
    if (letter < 0) {
      return false;
    }
    if (++line > TraceFiles.MAX_LINES) {
      throw new BadInputException(
          String.format(
              Locale.ROOT, "%s: has more than the limit of %,d lines", file, TraceFiles.MAX_LINES));
    }
    for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = read()) {
      if (cell.length() == MAX_LINE_CHARS) {
        throw error("is longer than the limit of " + MAX_LINE_CHARS + " characters");
      }
      boolean isPlain =
          plain >= 0 && letter >= '0' && letter <= '9' && cell.length() < MAX_PLAIN_DIGITS;
      plain = isPlain ? 10 * plain + letter - '0' : -1;
      cell.append((char) letter);
    }
    followsReturn = letter == '\r';
    plain = cell.isEmpty() ? -1 : plain;
    return true;
  }

  private int read() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, text.read(buffer));
    }
    return at < end ? buffer[at++] : -1;
  }

  double number() {
    if (plain >= 0) {
      return plain;
    }
    try {
      return Numbers.parse(cell.toString()).doubleValue();
    } catch (BadInputException e) {
      String comma = cell.indexOf(",") < 0 ? "" : ", with a decimal point and no thousands mark";
      throw error(
          quoted()
              + " is not a number; a trace has one number of milliseconds on each line"
              + comma);
    }
  }

  String quoted() {
    return Names.quote(cell.toString());
  }

  BadInputException error(String cause) {
    return new BadInputException(file + ": line " + line + ": " + cause);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
