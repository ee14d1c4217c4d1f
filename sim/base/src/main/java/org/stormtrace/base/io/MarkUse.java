package org.stormtrace.base.io;

import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;

/** A use of the point or the comma, as a number can prove it by its own spelling. */
enum MarkUse {
  DECIMAL_POINT,
  DECIMAL_COMMA,
  THOUSANDS_POINT,
  THOUSANDS_COMMA;

  private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d*[.,]\\d+([eE][+-]?\\d+)?");
  private static final Pattern POINTS =
      Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3}){1,9}(,\\d+)?");
  private static final Pattern COMMAS =
      Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3}){1,9}(\\.\\d+)?");

  static MarkUse decimal(char mark) {
    return mark == '.' ? DECIMAL_POINT : DECIMAL_COMMA;
  }

  static MarkUse thousands(char mark) {
    return mark == '.' ? THOUSANDS_POINT : THOUSANDS_COMMA;
  }

  /** Whether the number's only mark could be of either kind, as in 1.400 and 1,400. */
  static boolean isAmbiguous(String number) {
    return AMBIGUOUS.matcher(number).matches();
  }

  /** Empty for an ambiguous number, for a number without a mark, and for any other text. */
  static Set<MarkUse> provedBy(String cell) {
    boolean point = cell.indexOf('.') >= 0;
    boolean comma = cell.indexOf(',') >= 0;
    if (!(point || comma) || isAmbiguous(cell)) {
      return Set.of();
    }
    if (DECIMAL.matcher(cell).matches()) {
      return EnumSet.of(point ? DECIMAL_POINT : DECIMAL_COMMA);
    }
    if (POINTS.matcher(cell).matches()) {
      return EnumSet.of(THOUSANDS_POINT, DECIMAL_COMMA);
    }
    return COMMAS.matcher(cell).matches() ? EnumSet.of(THOUSANDS_COMMA, DECIMAL_POINT) : Set.of();
  }
}
