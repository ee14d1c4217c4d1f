package org.stormtrace.cli.study;

import static org.stormtrace.study.scheme.BuiltInSchemes.BASELINE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.experiment.campaign.BreakEven;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.Spread;

/** A campaign's results for the terminal. */
final class CampaignText {
  private static final int MAX_POINTS = 16;
  private static final int MATCHES_FOR_P99 = 100;

  private static final List<SchemeColumn> COLUMNS =
      List.of(
          new SchemeColumn("server out", "MB", Metric.SERVER_EGRESS_BYTES),
          new SchemeColumn("saving", "%", Metric.EGRESS_SAVING),
          new SchemeColumn("of match", "%", Metric.MATCH_EGRESS_SAVING),
          new SchemeColumn("p05", "%", Metric.EGRESS_SAVING),
          new SchemeColumn("link saving", "%", Metric.LINK_SAVING),
          new SchemeColumn("downstream", "%", Metric.DOWN_LINK_SAVING),
          new SchemeColumn("peak", "Mbit/s", Metric.PEAK_EGRESS_BPS),
          new SchemeColumn("p99", "Mbit/s", Metric.PEAK_EGRESS_BPS),
          new SchemeColumn("change", "% points", Metric.EGRESS_SAVING));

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
    StoredScenario stored =
        new StoredScenario(
            file.scenario(),
            new ModelNames(file.header().formatVersion(), file.header().release()));
    Assumptions assumptions = Assumptions.ofAll(Conditions.atEachPoint(stored, out));
    List<List<String>> classes = stored.accessClassesAtEachPoint();
    StringBuilder text = new StringBuilder(StudyText.assumptions("the savings", assumptions));
    for (CampaignFile.Result point : points.stream().limit(MAX_POINTS).toList()) {
      text.append('\n');
      if (points.size() > 1) {
        String label = StudyText.oneLine(point.label(points.get(0)));
        text.append("Point " + point.point() + ": " + label + "\n");
      }
      text.append(table(point, assumptions.hasBackground()));
      text.append(DelayText.ofPoint(point, studied(point)));
      text.append(ClassText.ofPoint(point, studied(point), classes.get(point.point())));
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
    if (file.breakEven().isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder("\nBreak-even, on the same seeds at every value:\n");
    for (BreakEven search : file.breakEven()) {
      text.append(file.points().size() > 1 ? "  Point " + search.point() + ": " : "  ");
      text.append(StudyText.oneLine(search.finding()) + "\n");
    }
    return text + "\n";
  }

  private static TextTable table(CampaignFile.Result point, boolean hasBackground) {
    List<SchemeColumn> columns = new ArrayList<>(COLUMNS);
    // A campaign of an earlier format version lacks some figures.
    columns.removeIf(column -> !point.figures().containsKey(key(BASELINE, column.metric())));
    columns.removeIf(column -> !hasBackground && column.metric() == Metric.MATCH_EGRESS_SAVING);
    columns.removeIf(column -> point.point() == 0 && column.head().equals("change"));
    return SchemeColumn.table(
        columns,
        studied(point),
        (scheme, column) -> cell(column, figure(point, scheme, column.metric())));
  }

  private static String cell(SchemeColumn column, Spread spread) {
    return switch (column.head()) {
      case "p05" -> Words.figure(100 * spread.p05(), 1);
      case "p99" -> Numbers.fixed(spread.p99() / 1e6, 2);
      case "change" -> spread.change() == null ? "" : column.text(spread.change());
      default -> column.text(spread.estimate());
    };
  }

  private static Spread figure(CampaignFile.Result point, String scheme, Metric metric) {
    return Objects.requireNonNull(point.figures().get(key(scheme, metric)));
  }

  private static String key(String scheme, Metric metric) {
    return Figures.column(scheme, Names.of(metric));
  }

  /** The schemes of this point, without those that run only at other points. */
  private static List<String> studied(CampaignFile.Result point) {
    return schemes(point).stream()
        .filter(scheme -> !Double.isNaN(figure(point, scheme, Metric.SERVER_EGRESS_BYTES).mean()))
        .toList();
  }

  /** Finds the schemes by their egress columns, which every format version has. */
  private static List<String> schemes(CampaignFile.Result point) {
    String ending = key("", Metric.SERVER_EGRESS_BYTES);
    return point.figures().keySet().stream()
        .filter(column -> column.endsWith(ending))
        .map(column -> column.substring(0, column.length() - ending.length()).replace('_', '-'))
        .toList();
  }
}
