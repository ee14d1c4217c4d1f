package org.stormtrace.cli.study;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.result.ClassFigures;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.Spread;

/** What the players of each access class get, for the terminal. */
public final class ClassText {
  static final String LEGEND =
      "The figures by class are of the packets down to players. 'duel' is the mean round trip in"
          + " a\n"
          + "fight, and 'gap' is its excess over the opponent's. Delay does not change who wins.\n";

  private record Column(String head, String unit, String figure, DoubleFunction<String> text) {}

  private static final List<Column> COLUMNS =
      List.of(
          new Column(
              "", "players", "players", count -> Words.figure(count, count % 1 == 0 ? 0 : 1)),
          ms("median", "p50_ms"),
          ms("p99", "p99_ms"),
          ms("jitter", "jitter_ms"),
          new Column("lost", "%", "loss", DelayText::lossPercent),
          new Column(
              "stalls",
              "a min",
              "stalls_per_min",
              rate -> rate > 0 && rate < 0.01 ? "<0.01" : Words.figure(rate, 2)),
          new Column("stalled", "%", "stalled_share", DelayText::lossPercent),
          ms("fight p99", "fight_p99_ms"),
          ms("duel", "duel_rtt_ms"),
          ms("gap", "duel_gap_ms"));

  private final TextTable table = new TextTable();

  private ClassText(String heading) {
    table
        .add("", COLUMNS.stream().map(Column::head))
        .add(heading, COLUMNS.stream().map(Column::unit));
  }

  private static Column ms(String head, String figure) {
    return new Column(head, "ms", figure, ms -> Words.figure(ms, 1));
  }

  /** Over the players of all matches of a scenario. */
  static String ofStudy(LatencySummary latency) {
    ClassText text = new ClassText("scheme, class");
    latency
        .schemes()
        .forEach(
            (scheme, own) ->
                own.access().forEach((name, summary) -> text.add(scheme + ", " + name, summary)));
    return "\n" + text.table;
  }

  /** The players of each host of a live run, by the host's name. */
  public static String ofHosts(Map<String, ClassSummary> hosts) {
    ClassText text = new ClassText("players at");
    hosts.forEach(text::add);
    return text.table.toString();
  }

  /** Means over the matches of one point; nothing if it has no figures by class. */
  static String ofPoint(CampaignFile.Result point, List<String> schemes, List<String> classes) {
    ClassText text = new ClassText("scheme, class");
    boolean hasRows = false;
    for (String scheme : schemes) {
      for (String name : classes) {
        ToDoubleFunction<String> means =
            figure -> {
              Spread spread =
                  point.figures().get(Figures.column(scheme, ClassFigures.name(name, figure)));
              return spread == null ? Double.NaN : spread.mean();
            };
        if (!Double.isNaN(means.applyAsDouble("players"))) {
          text.add(scheme + ", " + name, means);
          hasRows = true;
        }
      }
    }
    return hasRows ? "\n" + text.table : "";
  }

  private void add(String label, ClassSummary summary) {
    Map<String, Double> figures = ClassFigures.of(summary);
    add(label, figure -> figures.getOrDefault(figure, Double.NaN));
  }

  private void add(String label, ToDoubleFunction<String> figures) {
    table.add(
        label,
        COLUMNS.stream()
            .map(column -> column.text().apply(figures.applyAsDouble(column.figure()))));
  }
}
