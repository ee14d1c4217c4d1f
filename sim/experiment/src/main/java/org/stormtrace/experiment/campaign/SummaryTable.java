package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.result.Metric;

/**
 * Writes {@code summary.csv}, and reads it even after a spreadsheet has saved it again. Such a
 * table is checked by writing its figures again and comparing checksums, so the way in which cells
 * are written must never change.
 */
final class SummaryTable {
  private SummaryTable() {}

  static void write(Summary summary, OutputStream file) {
    CampaignDefinition definition = summary.definition();
    List<CampaignPlan.Job> jobs = summary.jobs();
    try {
      Writer out = new BufferedWriter(new OutputStreamWriter(file, UTF_8));
      out.write(String.join(",", names(definition)) + "\n");
      for (int row = 0; row < summary.rows().size(); row++) {
        for (String label : labels(definition, jobs.get(row)).values()) {
          out.write(labelCell(label) + ",");
        }
        out.write(figureCells(summary.rows().get(row)) + "\n");
      }
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String figureCells(double[] row) {
    return DoubleStream.of(row).mapToObj(Metric::cell).collect(Collectors.joining(","));
  }

  /** An apostrophe keeps a spreadsheet from taking text for a formula. */
  private static String labelCell(String text) {
    if (text.matches("-?[\\d.]+")) {
      return text;
    }
    String safe = text.matches("(?s)\\s*[=+@-].*") ? "'" + text : text;
    return safe.matches("(?s).*[,;\"\\p{Cc}].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }

  /** Refuses a row whose match, point, seed or swept values are not those of its job. */
  static List<double[]> readRows(
      Path file, CampaignDefinition definition, List<CampaignPlan.Job> jobs) {
    List<double[]> rows = new ArrayList<>();
    try (TableReader table = TableReader.open(file, names(definition))) {
      int[] columns = definition.columns().stream().mapToInt(table::column).toArray();
      while (table.next()) {
        if (rows.size() == jobs.size()) {
          throw table.error("the campaign has only " + jobs.size() + " rows");
        }
        labels(definition, jobs.get(rows.size()))
            .forEach((name, written) -> check(table, table.column(name), written));
        rows.add(
            IntStream.of(columns)
                .mapToDouble(column -> table.isEmpty(column) ? Double.NaN : table.number(column))
                .toArray());
      }
    }
    return rows;
  }

  static boolean hasOtherColumns(Path file, CampaignDefinition definition) {
    String[] names = names(definition);
    try (TableReader table = TableReader.open(file, names)) {
      return table.columns().size() > names.length;
    }
  }

  private static String[] names(CampaignDefinition definition) {
    Stream<String> labels = labels(definition, new CampaignPlan.Job(0, 0)).keySet().stream();
    return Stream.concat(labels, definition.columns().stream()).toArray(String[]::new);
  }

  /** The cells before a row's figures, by column. */
  private static Map<String, String> labels(CampaignDefinition definition, CampaignPlan.Job job) {
    CampaignDefinition.Point point = definition.points().get(job.point());
    Map<String, String> labels = new LinkedHashMap<>();
    labels.put("match", Integer.toString(job.match()));
    labels.put("point", Integer.toString(job.point()));
    labels.put("seed", Long.toString(point.seed()));
    for (String key : definition.points().get(0).values().keySet()) {
      labels.putIfAbsent(key, point.values().getOrDefault(key, ""));
    }
    return labels;
  }

  private static void check(TableReader table, int column, String written) {
    String cell = table.text(column);
    if (!plain(cell).equalsIgnoreCase(plain(written)) && !isSameNumber(cell, written)) {
      throw table.error(
          column,
          "damaged or edited: it is %s, where the campaign wrote %s; restore the file"
              .formatted(Names.quote(cell), Names.quote(written)));
    }
  }

  /** Without the apostrophe that keeps text from being a formula, which a spreadsheet may drop. */
  private static String plain(String cell) {
    return (cell.startsWith("'") ? cell.substring(1) : cell).strip();
  }

  /** Compares decimals, since a seed has more digits than a double. */
  private static boolean isSameNumber(String cell, String written) {
    try {
      String withPoint = cell.replace(',', '.').replace('\u2212', '-');
      return Numbers.parse(withPoint).compareTo(Numbers.parse(written)) == 0;
    } catch (BadInputException e) {
      return false;
    }
  }
}
