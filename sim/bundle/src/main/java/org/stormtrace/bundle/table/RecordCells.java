package org.stormtrace.bundle.table;

import org.stormtrace.base.io.TableReader;

/** Reads the cells of a match record's tables by their columns' names. */
final class RecordCells {
  static final int MAX_S = 2_000_000;
  static final double MAX_M = 2e6;

  private RecordCells() {}

  static int whole(TableReader table, String column, int min, int max) {
    return (int) table.wholeNumber(table.column(column), min, max);
  }

  static double metres(TableReader table, String column) {
    double metres = table.number(table.column(column));
    if (Math.abs(metres) > MAX_M) {
      throw table.error(table.column(column), "is beyond any map");
    }
    return metres;
  }
}
