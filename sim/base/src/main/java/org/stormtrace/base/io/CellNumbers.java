package org.stormtrace.base.io;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/** Reads the numbers of one table that are not plain: exponents, decimal commas, typeset signs. */
final class CellNumbers {
  private static final Pattern COMMA = Pattern.compile("[+-]?\\d*,\\d+([eE][+-]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

  private final char separator;
  private boolean decimalComma;

  CellNumbers(char separator) {
    this.separator = separator;
  }

  boolean usesDecimalComma() {
    return decimalComma;
  }

  BigDecimal parse(String cell) {
    String text = cell.replace('\u2212', '-');
    boolean comma = COMMA.matcher(text).matches();
    // Spreadsheets separate with semicolons exactly where the comma is the decimal mark.
    boolean doubtful = comma ? !decimalComma && separator != ';' : decimalComma;
    if (doubtful && MAYBE_THOUSANDS.matcher(text).matches()) {
      throw new BadInputException(
          Names.quote(cell)
              + " may have a decimal mark or a thousands mark; write every number with a decimal"
              + " point and no thousands mark");
    }
    decimalComma |= comma;
    return Numbers.parse(comma ? text.replace(',', '.') : text);
  }
}
