package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/**
 * Reads {@code summary.csv} in any style. Its figures are then held to the checksum. The cells that
 * say whose figures they are follow from the campaign, and are held to that here.
 */
final class SummaryTable {
  private SummaryTable() {}

  static List<double[]> readRows(
      Path file, CampaignDefinition outline, List<CampaignPlan.Job> jobs) {
    List<double[]> rows = new ArrayList<>();
    try (TableReader table = TableReader.open(file, names(outline))) {
      int[] columns = outline.columns().stream().mapToInt(table::column).toArray();
      while (table.next()) {
        if (rows.size() == jobs.size()) {
          throw table.error("the campaign has only " + jobs.size() + " rows");
        }
        labels(outline, jobs.get(rows.size()))
            .forEach((name, written) -> check(table, table.column(name), written));
        rows.add(
            IntStream.of(columns)
                .mapToDouble(column -> table.isEmpty(column) ? Double.NaN : table.number(column))
                .toArray());
      }
    }
    return rows;
  }

  static boolean hasOtherColumns(Path file, CampaignDefinition outline) {
    String[] names = names(outline);
    try (TableReader table = TableReader.open(file, names)) {
      return table.columns().size() > names.length;
    }
  }

  private static String[] names(CampaignDefinition outline) {
    Stream<String> labels = labels(outline, new CampaignPlan.Job(0, 0)).keySet().stream();
    return Stream.concat(labels, outline.columns().stream()).toArray(String[]::new);
  }

  /** The cells before a row's figures, by column. */
  private static Map<String, String> labels(CampaignDefinition outline, CampaignPlan.Job job) {
    CampaignDefinition.Point point = outline.points().get(job.point());
    Map<String, String> labels = new LinkedHashMap<>();
    labels.put("match", Integer.toString(job.match()));
    labels.put("point", Integer.toString(job.point()));
    labels.put("seed", Long.toString(point.seed()));
    for (String key : outline.points().get(0).values().keySet()) {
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

  /** Exactly, since a seed has more digits than a double. */
  private static boolean isSameNumber(String cell, String written) {
    try {
      String withPoint = cell.replace(',', '.').replace('\u2212', '-');
      return Numbers.parse(withPoint).compareTo(Numbers.parse(written)) == 0;
    } catch (BadInputException e) {
      return false;
    }
  }
}
