package org.stormtrace.capture.wireshark;

import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;

/**
 * Reads the cells of tshark's tables. A cell has a value for each layer of a tunnel, with commas,
 * semicolons or spaces between them, and the last is the innermost.
 */
final class FieldCells {
  private static final String AGGREGATORS = ",; ";

  private FieldCells() {}

  static long layers(TableReader table, int column) {
    String text = table.text(column);
    return text.isEmpty() ? 0 : 1 + text.chars().filter(FieldCells::isAggregator).count();
  }

  static String innermost(TableReader table, int column) {
    String text = table.text(column);
    int start = text.length();
    while (start > 0 && !isAggregator(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start);
  }

  /** The innermost value. */
  static int number(TableReader table, int column, int min, int max) {
    if (layers(table, column) < 2) {
      return (int) table.wholeNumber(column, min, max);
    }
    String text = innermost(table, column);
    int value = text.matches("[0-9]{1,8}") ? Integer.parseInt(text) : -1;
    if (value < min || value > max) {
      throw table.error(column, Names.quote(text) + " is not a number from " + min + " to " + max);
    }
    return value;
  }

  private static boolean isAggregator(int letter) {
    return AGGREGATORS.indexOf(letter) >= 0;
  }
}
