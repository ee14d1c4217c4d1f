package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.Spread;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** A campaign's results for the terminal. */
final class CampaignText {
  private static final int MAX_POINTS = 16;
  private static final int MATCHES_FOR_P99 = 100;

  /** A column of a point's table, with its two lines of heading. */
  private record Column(String head, String unit, Metric metric, Function<Spread, String> cell) {
    static Column saving(String head, Metric metric) {
      return new Column(head, "%", metric, saving -> StudyText.percent(saving.estimate()));
    }

    Spread of(CampaignFile.Result point, String scheme) {
      return Objects.requireNonNull(point.figures().get(nameFor(scheme)));
    }

    String nameFor(String scheme) {
      return Figures.column(scheme, Names.of(metric));
    }
  }

  private static final Column EGRESS =
      new Column(
          "server out",
          "MB",
          Metric.SERVER_EGRESS_BYTES,
          bytes -> StudyText.millions(bytes.estimate(), 1));
  private static final Column OF_MATCH = Column.saving("of match", Metric.MATCH_EGRESS_SAVING);
  private static final Column CHANGE =
      new Column(
          "change",
          "% points",
          Metric.EGRESS_SAVING,
          saving -> saving.change() == null ? "" : StudyText.percent(saving.change()));
  private static final List<Column> COLUMNS =
      List.of(
          EGRESS,
          Column.saving("saving", Metric.EGRESS_SAVING),
          OF_MATCH,
          new Column(
              "p05", "%", Metric.EGRESS_SAVING, saving -> Words.figure(100 * saving.p05(), 1)),
          Column.saving("link saving", Metric.LINK_SAVING),
          Column.saving("downstream", Metric.DOWN_LINK_SAVING),
          new Column(
              "peak",
              "Mbit/s",
              Metric.PEAK_EGRESS_BPS,
              peak -> StudyText.millions(peak.estimate(), 2)),
          new Column(
              "p99", "Mbit/s", Metric.PEAK_EGRESS_BPS, peak -> Numbers.fixed(peak.p99() / 1e6, 2)),
          CHANGE);

  private CampaignText() {}

  static String describe(CampaignFile file, Path out) {
    int points = file.points().size();
    boolean isWhole = file.shard().equals(Shard.WHOLE);
    return Words.count(file.matches(), "match")
        + (points > 1 ? " at each of " + points + " points" : "")
        + (isWhole ? "" : ", in shard " + file.shard().label())
        + "\n"
        + (file.matches() > 0 ? tables(file, out) : "")
        + breakEven(file)
        + (isWhole ? ReportCommand.written(out) : "  written  " + out + "\n");
  }

  private static String tables(CampaignFile file, Path out) {
    List<CampaignFile.Result> points = file.points();
    Assumptions assumptions =
        Assumptions.ofAll(
            Conditions.atEachPoint(
                new StoredScenario(file.scenario(), file.header().formatVersion()), out));
    StringBuilder text = new StringBuilder(StudyText.assumptions("the savings", assumptions));
    for (CampaignFile.Result point : points.stream().limit(MAX_POINTS).toList()) {
      text.append('\n');
      if (points.size() > 1) {
        text.append(
            "Point " + point.point() + ": " + StudyText.oneLine(point.label(points.get(0))) + "\n");
      }
      text.append(table(point, assumptions.hasBackground()));
      text.append(DelayText.ofPoint(point, studied(point)));
    }
    return text
        + "\n"
        + "± is the 95% confidence interval of the mean. p05 and p99 are quantiles over matches.\n"
        + fewMatches(file.matches())
        + StudyText.legend(schemes(points.get(0)), assumptions.hasBackground())
        + DelayText.campaignLegend(points)
        + (points.size() > 1
            ? "Change is the paired difference in the egress saving from point 0.\n"
            : "")
        + (points.size() > MAX_POINTS
            ? "The other points are in " + CampaignFile.NAME + ".\n"
            : "");
  }

  /** A further match exceeds all of n others with probability 1 / (n + 1). */
  private static String fewMatches(long matches) {
    return matches >= MATCHES_FOR_P99
        ? ""
        : "p99 needs %s matches or more: about 1 in %s would exceed even the highest peak seen here.\n"
            .formatted(MATCHES_FOR_P99, matches + 1);
  }

  private static String breakEven(CampaignFile file) {
    return file.breakEven().isEmpty()
        ? ""
        : file.breakEven().stream()
            .map(
                search ->
                    (file.points().size() > 1 ? "  Point " + search.point() + ": " : "  ")
                        + StudyText.oneLine(search.finding()))
            .collect(
                Collectors.joining(
                    "\n", "\nBreak-even, on the same seeds at every value:\n", "\n\n"));
  }

  private static TextTable table(CampaignFile.Result point, boolean hasBackground) {
    // A campaign of an earlier format version lacks some figures.
    List<Column> columns =
        COLUMNS.stream()
            .filter(column -> point.figures().containsKey(column.nameFor(BuiltInSchemes.BASELINE)))
            .filter(column -> hasBackground || !column.equals(OF_MATCH))
            .filter(column -> point.point() > 0 || !column.equals(CHANGE))
            .toList();
    TextTable table =
        new TextTable()
            .add("", columns.stream().map(Column::head))
            .add("scheme", columns.stream().map(Column::unit));
    for (String scheme : studied(point)) {
      table.add(
          scheme, columns.stream().map(column -> column.cell().apply(column.of(point, scheme))));
    }
    return table;
  }

  /** Without those that run only at other points. */
  private static List<String> studied(CampaignFile.Result point) {
    return schemes(point).stream()
        .filter(scheme -> !Double.isNaN(EGRESS.of(point, scheme).mean()))
        .toList();
  }

  /** Each scheme has one column of this figure, whatever the format version. */
  private static List<String> schemes(CampaignFile.Result point) {
    String ending = Figures.column("", Names.of(Metric.SERVER_EGRESS_BYTES));
    return point.figures().keySet().stream()
        .filter(column -> column.endsWith(ending))
        .map(column -> column.substring(0, column.length() - ending.length()).replace('_', '-'))
        .toList();
  }
}
