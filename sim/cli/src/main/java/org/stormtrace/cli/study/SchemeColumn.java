package org.stormtrace.cli.study;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.Metric;

/** A column of a table that has a row for each delivery scheme, with its two lines of heading. */
record SchemeColumn(String head, String unit, Metric metric) {
  /** {@code cell} gives the text for a scheme's name and a column. */
  static TextTable table(
      List<SchemeColumn> columns,
      Collection<String> schemes,
      BiFunction<String, SchemeColumn, String> cell) {
    TextTable table = new TextTable();
    table.add("", columns.stream().map(SchemeColumn::head));
    table.add("scheme", columns.stream().map(SchemeColumn::unit));
    for (String scheme : schemes) {
      table.add(scheme, columns.stream().map(column -> cell.apply(scheme, column)));
    }
    return table;
  }

  /** A figure in this column's unit. A share also shows its confidence interval, if it has one. */
  String text(Estimate figure) {
    if (!unit.startsWith("%")) {
      return Numbers.fixed(figure.mean() / 1e6, unit.equals("MB") ? 1 : 2);
    }
    String mean = Words.figure(100 * figure.mean(), 1);
    double margin = figure.high() - figure.mean();
    return Double.isNaN(margin) ? mean : mean + " ± " + Numbers.fixed(100 * margin, 1);
  }
}
