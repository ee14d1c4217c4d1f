package org.stormtrace.study.result;

import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import org.stormtrace.base.store.OutputFile;
import org.stormtrace.base.store.OutputFolder;

/**
 * One of a study's CSV tables, whose first column is the match. It collects rows for one write,
 * since an {@link OutputFile} opens its file for every write.
 */
final class StudyTable {
  private final OutputFile file;
  private final StringBuilder rows = new StringBuilder();

  StudyTable(OutputFolder folder, String name, String... columns) {
    file = folder.create(name);
    row("match", String.join(",", columns));
    flush();
  }

  void row(Object... values) {
    rows.append(cells(values)).append('\n');
  }

  void flush() {
    file.write(rows.toString().getBytes(StandardCharsets.UTF_8));
    rows.setLength(0);
  }

  /** Values with commas between them. A figure that is NaN leaves its cell empty. */
  static String cells(Object... values) {
    StringJoiner cells = new StringJoiner(",");
    for (Object value : values) {
      cells.add(value instanceof Double figure ? Metric.cell(figure) : value.toString());
    }
    return cells.toString();
  }
}
