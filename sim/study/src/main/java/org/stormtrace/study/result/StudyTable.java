package org.stormtrace.study.result;

import java.nio.charset.StandardCharsets;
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
    append(rows, values).append('\n');
  }

  void flush() {
    file.write(rows.toString().getBytes(StandardCharsets.UTF_8));
    rows.setLength(0);
  }

  /** Values with commas between them. A figure that is NaN leaves its cell empty. */
  static String cells(Object... values) {
    return append(new StringBuilder(), values).toString();
  }

  private static StringBuilder append(StringBuilder text, Object[] values) {
    for (int at = 0; at < values.length; at++) {
      text.append(at == 0 ? "" : ",")
          .append(values[at] instanceof Double figure ? Metric.cell(figure) : values[at]);
    }
    return text;
  }
}
