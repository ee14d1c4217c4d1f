package org.stormtrace.base.io;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import org.stormtrace.base.BadInputException;

/** The cells of the row just parsed, without padding, in one buffer that every row reuses. */
final class RowBuffer extends CsvCallbackHandler<RowBuffer> {
  static final int MAX_CHARS = 1 << 17;
  static final int MAX_CELLS = 1 << 14;

  private static final int MAX_EXACT_DIGITS = 15;
  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private char[] chars = new char[256];
  // Cell i runs from bounds[i] to bounds[i + 1].
  private int[] bounds = new int[16];
  private int cells;
  private int filledCells;
  private long line;

  long line() {
    return line;
  }

  /** The count of cells up to the last one that holds anything. */
  int filledCells() {
    return filledCells;
  }

  boolean isEmpty(int cell) {
    return cell < 0 || cell >= filledCells || bounds[cell] == bounds[cell + 1];
  }

  // A spreadsheet's #N/A in the first column is no comment.
  boolean isComment() {
    return !isEmpty(0)
        && chars[0] == '#'
        && (filledCells == 1 || (bounds[1] > 1 && chars[1] == ' '));
  }

  String text(int cell) {
    if (isEmpty(cell)) {
      return "";
    }
    String text = new String(chars, bounds[cell], bounds[cell + 1] - bounds[cell]);
    for (int i = bounds[cell]; i < bounds[cell + 1]; i++) {
      if (chars[i] >= 0x80) {
        // Tables that were joined end to end have the invisible U+FEFF in the middle.
        return text.replace("\uFEFF", "").replace('\u00A0', ' ').replace('\u202F', ' ').strip();
      }
    }
    return text;
  }

  /**
   * A short plain decimal, correctly rounded; NaN for anything else. The point in 1.400 may mark
   * thousands, so such a cell gives NaN until {@code numbers} knows that its column has decimal
   * points.
   */
  double plainNumber(int cell, CellNumbers numbers) {
    if (isEmpty(cell)) {
      return Double.NaN;
    }
    int end = bounds[cell + 1];
    boolean negative = chars[bounds[cell]] == '-';
    long value = 0;
    int digits = 0;
    int point = -1;
    for (int i = bounds[cell] + (negative ? 1 : 0); i < end; i++) {
      char next = chars[i];
      if (next >= '0' && next <= '9' && digits < MAX_EXACT_DIGITS) {
        value = value * 10 + (next - '0');
        digits++;
      } else if (next == '.' && point < 0) {
        point = digits;
      } else {
        return Double.NaN;
      }
    }
    int decimals = point < 0 ? 0 : digits - point;
    boolean maybeThousands = decimals == 3 && point <= 3 && value >= 1000;
    if (digits == 0 || (maybeThousands && !numbers.hasDecimalPoint(cell))) {
      return Double.NaN;
    }
    return (negative ? -value : value) / POWERS_OF_TEN[decimals];
  }

  @Override
  protected void beginRecord(long startingLine) {
    line = startingLine;
    cells = 0;
    filledCells = 0;
  }

  @Override
  protected void addField(char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && buffer[from] <= ' ') {
      from++;
    }
    while (from < to && buffer[to - 1] <= ' ') {
      to--;
    }
    int start = bounds[cells];
    int end = start + to - from;
    if (end > chars.length || cells + 1 == bounds.length) {
      grow(end);
    }
    System.arraycopy(buffer, from, chars, start, to - from);
    bounds[++cells] = end;
    if (end > start) {
      filledCells = cells;
    }
  }

  private void grow(int neededChars) {
    if (neededChars > MAX_CHARS || cells >= MAX_CELLS) {
      throw new BadInputException("row too long");
    }
    chars = Arrays.copyOf(chars, Math.min(MAX_CHARS, Math.max(chars.length, 2 * neededChars)));
    bounds = Arrays.copyOf(bounds, Math.min(MAX_CELLS + 1, Math.max(bounds.length, 2 * cells + 2)));
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return cells;
  }

  @Override
  protected void setComment(char[] buffer, int offset, int length) {}

  @Override
  protected void setEmpty() {}

  @Override
  protected RowBuffer buildRecord() {
    return this;
  }
}
