package org.stormtrace.base.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/**
 * Reads the numbers of one table that are not plain: exponents, typeset signs, decimal commas and
 * thousands marks.
 *
 * <p>{@code 1.400} and {@code 1,400} are ambiguous. The table's other numbers, above or below, may
 * prove what the mark means. If they prove nothing, the separator decides two cases: a point
 * between commas and a comma between semicolons are decimal marks, as spreadsheets write them. Any
 * other ambiguous number is refused, and so is one in a table that shows both decimal marks.
 *
 * <p>Where the separator suggests 1.4, or the same column has a number like {@code 12,5}, the
 * reading 1400 also needs a number that proves the thousands mark, such as {@code 1.400,5}.
 */
final class CellNumbers {
  private enum Meaning {
    DECIMAL,
    THOUSANDS,
    UNKNOWN
  }

  private record ColumnMark(int column, char mark) {}

  private record Decision(Meaning meaning, String firstCell) {}

  private final char separator;
  private final String firstRows;
  private final IntPredicate holdsNumbers;
  private final Map<Integer, Set<MarkUse>> usesByColumn = new HashMap<>();
  private final Map<ColumnMark, Decision> decisions = new HashMap<>();
  private final BitSet decimalPointColumns = new BitSet();
  private boolean lookedAhead;

  /**
   * Takes the text in which to look ahead.
   *
   * @param firstRows whole lines from the top of the table, without the header
   * @param holdsNumbers the columns that count as proof; a name or a note may look like a number
   */
  CellNumbers(char separator, String firstRows, IntPredicate holdsNumbers) {
    this.separator = separator;
    this.firstRows = firstRows;
    this.holdsNumbers = holdsNumbers;
  }

  /** Whether an ambiguous point in this column is already known to be a decimal point. */
  boolean hasDecimalPoint(int column) {
    return decimalPointColumns.get(column);
  }

  BigDecimal parse(int column, String cell) {
    String text = withPlainSign(cell);
    if (MarkUse.isAmbiguous(text)) {
      char mark = text.charAt(text.length() - 4);
      return Numbers.parse(
          decide(new ColumnMark(column, mark), cell) == Meaning.DECIMAL
              ? text.replace(mark, '.')
              : text.replace(String.valueOf(mark), ""));
    }
    Set<MarkUse> uses = MarkUse.provedBy(text);
    if (note(column, uses)) {
      checkEarlierDecisions(cell);
    }
    if (uses.contains(MarkUse.DECIMAL_COMMA)) {
      return Numbers.parse(text.replace(".", "").replace(',', '.'));
    }
    return Numbers.parse(uses.contains(MarkUse.THOUSANDS_COMMA) ? text.replace(",", "") : text);
  }

  private Meaning decide(ColumnMark place, String cell) {
    Decision earlier = decisions.get(place);
    if (earlier != null) {
      return earlier.meaning();
    }
    lookAhead();
    Meaning meaning = meaning(place);
    if (meaning == Meaning.UNKNOWN) {
      String mark = String.valueOf(place.mark());
      throw new BadInputException(
          ("%s may have a decimal mark or a thousands mark; write every number with a"
                  + " decimal point and no thousands mark, and this one as %s or as %s0")
              .formatted(Names.quote(cell), cell.replace(mark, ""), cell.replace(mark, ".")));
    }
    decisions.put(place, new Decision(meaning, cell));
    if (place.mark() == '.' && meaning == Meaning.DECIMAL) {
      decimalPointColumns.set(place.column());
    }
    return meaning;
  }

  private Meaning meaning(ColumnMark place) {
    char mark = place.mark();
    MarkUse otherDecimal = MarkUse.decimal(mark == '.' ? ',' : '.');
    Set<MarkUse> uses = EnumSet.noneOf(MarkUse.class);
    usesByColumn.forEach(
        (column, proved) -> uses.addAll(holdsNumbers.test(column) ? proved : Set.of()));
    boolean usuallyDecimal = separator == (mark == '.' ? ',' : ';');
    if (uses.isEmpty()) {
      return usuallyDecimal ? Meaning.DECIMAL : Meaning.UNKNOWN;
    }
    if (uses.contains(MarkUse.decimal(mark))) {
      return uses.contains(otherDecimal) ? Meaning.UNKNOWN : Meaning.DECIMAL;
    }
    // A spreadsheet gives a column one format, so 1.234 below 2,5 may have been typed in later.
    boolean mixed =
        usuallyDecimal
            || usesByColumn.getOrDefault(place.column(), Set.of()).contains(otherDecimal);
    return mixed && !uses.contains(MarkUse.thousands(mark)) ? Meaning.UNKNOWN : Meaning.THOUSANDS;
  }

  /** A number beyond the first rows may contradict them. */
  private void checkEarlierDecisions(String cell) {
    decisions.forEach(
        (place, decision) -> {
          if (meaning(place) != decision.meaning()) {
            throw new BadInputException(
                ("beside %s, the earlier %s may have a decimal mark or a thousands mark;"
                        + " write every number with a decimal point and no thousands mark")
                    .formatted(Names.quote(cell), Names.quote(decision.firstCell())));
          }
        });
  }

  private void lookAhead() {

    // Between commas, only a cell in quotes can hold a comma.
    if (lookedAhead || (separator == ',' && firstRows.indexOf('"') < 0)) {
      return;
    }
    lookedAhead = true;
    try {
      for (RowBuffer row :
          TableHeader.parser(separator, firstRows).build(new RowBuffer(), firstRows)) {
        for (int column = 0; column < row.filledCells() && !row.isComment(); column++) {
          note(column, MarkUse.provedBy(withPlainSign(row.text(column))));
        }
      }
    } catch (CsvParseException | BadInputException e) {
      // The table's reader reports a damaged row when it gets there, with the line.
    }
  }

  /** Records what a cell proves, and returns whether any of it is new for the column. */
  private boolean note(int column, Set<MarkUse> uses) {
    return !uses.isEmpty()
        && usesByColumn
            .computeIfAbsent(column, unused -> EnumSet.noneOf(MarkUse.class))
            .addAll(uses);
  }

  private static String withPlainSign(String cell) {
    return cell.replace('\u2212', '-');
  }
}
