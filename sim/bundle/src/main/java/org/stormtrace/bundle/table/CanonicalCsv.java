package org.stormtrace.bundle.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.layout.Column;
import org.stormtrace.bundle.layout.Table;

/**
 * Turns a CSV table in any style back into the bytes that stormtrace stored, to compare with their
 * checksum. It uses only the table's layout, so no change to a writer or to the match record can
 * make a stored table look damaged.
 *
 * <p>A style may change the separator, the decimal mark, the spelling of numbers, letter case and
 * the order of columns, and may add columns. {@code movement.csv} may be sorted by player, and
 * {@code players.csv} may have its rows in any order.
 */
public final class CanonicalCsv {
  private static final int TURN_BUFFER_BYTES = 256;

  /** Up to here a double holds every thousandth. */
  private static final double MAX_DECIMAL = 1e12;

  private final TableReader in;
  private final List<Cell> cells;

  /** A column, with its place in the file and that of the column on which it depends. */
  private record Cell(Column column, List<String> words, int at, int conditionAt) {}

  /** The rows so far of one value of the column that takes turns. */
  private record Turn(ByteArrayOutputStream rows, TextOut out) {}

  private CanonicalCsv(Table table, List<String> sources, TableReader in) {
    this.in = in;
    this.cells = table.columns().stream().map(column -> find(column, sources, in)).toList();
  }

  /**
   * Copies a table from its CSV file in {@code folder}.
   *
   * @param sources the names of the folder's background sources
   */
  public static void copy(Table table, Path folder, List<String> sources, OutputStream target) {
    TextOut out = new TextOut(target).put(table.header());
    try (TableReader in = table.openCsv(folder)) {
      CanonicalCsv csv = new CanonicalCsv(table, sources, in);
      if (table.inTurnsBy() != null) {
        csv.copyInTurns(in.column(table.inTurnsBy()), out);
      } else {
        while (in.next()) {
          csv.copyRow(out);
        }
      }
    }
    out.flush();
  }

  private static Cell find(Column column, List<String> sources, TableReader in) {
    return new Cell(
        column,
        column.type() == Column.Type.SOURCE ? sources : column.words(),
        in.column(column.name()),
        column.onlyIf() == null ? -1 : in.column(column.onlyIf().column()));
  }

  /** Undoes a sort by that column, which loses nothing. */
  private void copyInTurns(int keyAt, TextOut out) {
    SortedMap<Long, Turn> turns = new TreeMap<>();
    while (in.next()) {
      copyRow(turns.computeIfAbsent(whole(keyAt), key -> newTurn()).out());
    }
    Queue<Iterator<String>> waiting = new ArrayDeque<>();
    for (Turn turn : turns.values()) {
      turn.out().flush();
      waiting.add(turn.rows().toString(US_ASCII).lines().iterator());
    }
    while (!waiting.isEmpty()) {
      Iterator<String> rows = waiting.remove();
      out.put(rows.next()).put('\n');
      if (rows.hasNext()) {
        waiting.add(rows);
      }
    }
  }

  private static Turn newTurn() {
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    return new Turn(rows, new TextOut(rows, TURN_BUFFER_BYTES));
  }

  private void copyRow(TextOut out) {
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      Column.Condition onlyIf = cell.column().onlyIf();
      // What stands in a cell that has no value is passed over: R saves it as NA.
      if (onlyIf == null || onlyIf.word().equalsIgnoreCase(in.text(cell.conditionAt()).strip())) {
        switch (cell.column().type()) {
          case INT32, INT64 -> out.number(whole(cell.at()));
          case THOUSANDTHS -> out.decimal(thousandths(cell.at()), 3);
          case DECIMAL -> out.put(Numbers.text(in.number(cell.at())));
          case WORD, SOURCE -> out.put(word(cell));
        }
      }
      out.put(i < cells.size() - 1 ? ',' : '\n');
    }
  }

  private long whole(int at) {
    return in.wholeNumber(at, -Long.MAX_VALUE, Long.MAX_VALUE);
  }

  private long thousandths(int at) {
    double value = in.number(at);
    if (Math.abs(value) > MAX_DECIMAL) {
      throw in.error(at, "is too large");
    }
    return Math.round(value * 1000);
  }

  private String word(Cell cell) {
    String text = in.text(cell.at()).strip();
    for (String word : cell.words()) {
      if (word.equalsIgnoreCase(text)) {
        return word;
      }
    }
    throw in.error(cell.at(), Names.unknown(cell.column().name(), text, cell.words()));
  }
}
