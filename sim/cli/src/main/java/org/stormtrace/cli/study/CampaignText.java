package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.campaign.Shard;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.Spread;

/** A campaign's results for the terminal. */
final class CampaignText {
  private static final int MAX_POINTS = 12;

  private CampaignText() {}

  static String describe(CampaignFile file, Path out) {
    StringBuilder text = new StringBuilder(Words.count(file.matches(), "match", "matches"));
    int points = file.points().size();
    text.append(points > 1 ? " at each of " + points + " points" : "")
        .append(file.shard().equals(Shard.WHOLE) ? "" : ", in shard " + file.shard().label())
        .append('\n');
    if (file.matches() > 0) {
      file.points().stream()
          .limit(MAX_POINTS)
          .forEach(
              point ->
                  text.append(
                          points > 1
                              ? "\nPoint "
                                  + point.point()
                                  + ": "
                                  + point.label().replaceAll("\\p{Cc}", " ")
                                  + "\n"
                              : "\n")
                      .append(table(point)));
      text.append(
              "\n"
                  + "± is the 95% confidence interval of the mean. p05 and p99 are quantiles over"
                  + " matches.\n")
          .append(
              points > 1
                  ? "Change is the paired difference in the egress saving from point 0.\n"
                  : "")
          .append(
              points > MAX_POINTS ? "The other points are in " + CampaignFile.NAME + ".\n" : "");
    }
    return text
        + "  written  "
        + out
        + "\n"
        + (file.shard().equals(Shard.WHOLE) ? ReportCommand.hint(out) : "");
  }

  private static TextTable table(CampaignFile.Result point) {
    boolean paired = point.point() > 0;
    TextTable table =
        new TextTable()
            .add(
                "",
                "server out",
                "saving",
                "p05",
                "link saving",
                "peak",
                "p99",
                paired ? "change" : "")
            .add("scheme", "MB", "%", "%", "%", "Mbit/s", "Mbit/s", paired ? "% points" : "");
    for (String scheme : schemes(point)) {
      Function<Metric, Spread> figure =
          metric ->
              Objects.requireNonNull(point.figures().get(Figures.column(scheme, Names.of(metric))));
      if (!Double.isNaN(figure.apply(Metric.SERVER_EGRESS_BYTES).mean())) {
        Spread saving = figure.apply(Metric.EGRESS_SAVING);
        Spread peak = figure.apply(Metric.PEAK_EGRESS_BPS);
        table.add(
            scheme,
            StudyText.millions(figure.apply(Metric.SERVER_EGRESS_BYTES).estimate(), 1),
            StudyText.percent(saving.estimate()),
            Double.isNaN(saving.p05()) ? "-" : Numbers.fixed(100 * saving.p05(), 1),
            StudyText.percent(figure.apply(Metric.LINK_SAVING).estimate()),
            StudyText.millions(peak.estimate(), 2),
            Numbers.fixed(peak.p99() / 1e6, 2),
            saving.change() == null ? "" : StudyText.percent(saving.change()));
      }
    }
    return table;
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
