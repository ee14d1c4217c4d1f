package org.stormtrace.runner.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.study.result.Spread;

/**
 * {@code summary.csv}: a row of figures for each job of a shard, in order. It may lack the last
 * ones.
 */
public record Summary(CampaignPlan plan, Shard shard, List<double[]> rows) {
  public static final String FILE = "summary.csv";

  /** Reads the campaign in a folder, as far as it has come. */
  public static Summary read(Path folder) {
    Path file = folder.resolve(CampaignFile.NAME);
    StoredFolder stored = CampaignFile.open(file);
    CampaignPlan plan = CampaignPlan.load(file, List.of());
    Shard shard = Binder.read(stored.manifest().get("shard"), Shard.class);
    if (!stored.files().contains(FILE)) {
      return new Summary(plan, shard, Journal.read(folder, plan.jobs(shard)));
    }
    Summary summary =
        new Summary(
            plan,
            shard,
            readRows(folder.resolve(FILE), plan.figures().names(), plan.jobs(shard).size()));
    stored.verified(FILE, summary::write);
    if (!summary.isWhole()) {
      throw stored
          .manifest()
          .get("scenario")
          .get("matches")
          .error(
              "is more than "
                  + FILE
                  + " holds; to add matches, run the campaign again with --matches");
    }
    return summary;
  }

  /** As {@link #read}, but refuses a campaign that is not finished. */
  public static Summary readWhole(Path folder) {
    Summary summary = read(folder);
    if (!summary.isWhole()) {
      throw new BadInputException(
          folder
              + ": is not finished, with "
              + summary.rows.size()
              + " of "
              + summary.plan.jobs(summary.shard).size()
              + " rows; run its campaign command again to resume");
    }
    return summary;
  }

  private static List<double[]> readRows(Path file, List<String> names, int maxRows) {
    List<double[]> rows = new ArrayList<>();
    try (TableReader table = TableReader.open(file, names.toArray(String[]::new))) {
      int[] columns = names.stream().mapToInt(table::column).toArray();
      while (table.next()) {
        if (rows.size() == maxRows) {
          throw table.error("the campaign has only " + maxRows + " rows");
        }
        rows.add(
            IntStream.of(columns)
                .mapToDouble(column -> table.isEmpty(column) ? Double.NaN : table.number(column))
                .toArray());
      }
    }
    return rows;
  }

  boolean isWhole() {
    return rows.size() == plan.jobs(shard).size();
  }

  void write(OutputStream file) {
    List<String> keys =
        plan.points().get(0).values().keySet().stream().filter(key -> !key.equals("seed")).toList();
    PrintWriter out = new PrintWriter(file, false, UTF_8);
    out.print(
        Stream.of(List.of("match", "point", "seed"), keys, plan.figures().names())
            .flatMap(List::stream)
            .collect(Collectors.joining(",", "", "\n")));
    List<CampaignPlan.Job> jobs = plan.jobs(shard);
    for (int row = 0; row < rows.size(); row++) {
      CampaignPlan.Job job = jobs.get(row);
      CampaignPlan.Point point = plan.points().get(job.point());
      out.print(job.match() + "," + job.point() + "," + point.seed() + ",");
      keys.forEach(key -> out.print(cell(point.values().getOrDefault(key, "")) + ","));
      out.print(Journal.cells(rows.get(row)) + "\n");
    }
    if (out.checkError()) {
      throw new UncheckedIOException(new IOException("the disk may be full"));
    }
  }

  private static String cell(String value) {
    return value.matches("-?[\\d.]+") ? value : CsvText.cell(value);
  }

  /** One figure of every match at a point. */
  public double[] column(int point, int figure) {
    int points = plan.points().size();
    return IntStream.range(0, rows.size() / points)
        .mapToDouble(match -> rows.get(match * points + point)[figure])
        .toArray();
  }

  public List<CampaignFile.Result> results() {
    List<String> names = plan.figures().names();
    return IntStream.range(0, plan.points().size())
        .mapToObj(
            point -> {
              Map<String, Spread> figures = new LinkedHashMap<>();
              for (int figure = 0; figure < names.size(); figure++) {
                figures.put(
                    names.get(figure),
                    Spread.of(column(point, figure), point == 0 ? null : column(0, figure)));
              }
              return new CampaignFile.Result(point, plan.points().get(point).values(), figures);
            })
        .toList();
  }
}
