package org.stormtrace.cli.study;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.result.DelayFigures;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.Spread;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Delays for the terminal. */
final class DelayText {
  private static final String LEGEND =
      "'down' is from the server to a receiver and 'up' from a client to the server. 'update' is"
          + " from a player\n"
          + "to another nearby, and 'switch' from a change of view to the new one's first"
          + " packet.\n";

  private DelayText() {}

  /** Over the packets of all matches of a scenario. */
  static String ofStudy(LatencySummary latency) {
    TextTable table = heading();
    latency
        .schemes()
        .forEach(
            (name, scheme) ->
                table.add(
                    name,
                    Stream.of(DelayKind.values())
                        .map(scheme::of)
                        .flatMap(delay -> cells(delay.meanMs(), delay.p99Ms(), delay.loss()))));
    latency.bytesOnly().forEach(name -> table.add(name, "bytes only"));
    return "\n" + table;
  }

  static String studyLegend(String pooled) {
    return "\nDelays are those of the packets that arrived, in " + pooled + " together.\n" + LEGEND;
  }

  /** Means over the matches of one point; nothing for a point without latency. */
  static String ofPoint(CampaignFile.Result point, List<String> schemes) {
    if (!hasDelays(point, BuiltInSchemes.BASELINE)) {
      return "";
    }
    TextTable table = heading();
    for (String scheme : schemes) {
      if (!hasDelays(point, scheme)) {
        table.add(scheme, "bytes only");
        continue;
      }
      table.add(
          scheme,
          Stream.of(DelayKind.values())
              .flatMap(
                  measure ->
                      cells(
                          mean(point, scheme, measure, "mean_ms"),
                          mean(point, scheme, measure, "p99_ms"),
                          mean(point, scheme, measure, DelayFigures.LOSS))));
    }
    return "\n" + table;
  }

  static String campaignLegend(List<CampaignFile.Result> points) {
    return points.stream().anyMatch(point -> hasDelays(point, BuiltInSchemes.BASELINE))
        ? "Delays are means of each match's figure, over the packets that arrived.\n" + LEGEND
        : "";
  }

  private static boolean hasDelays(CampaignFile.Result point, String scheme) {
    return Stream.of(DelayKind.values())
        .anyMatch(measure -> !Double.isNaN(mean(point, scheme, measure, DelayFigures.LOSS)));
  }

  private static double mean(
      CampaignFile.Result point, String scheme, DelayKind measure, String figure) {
    Spread spread = point.figures().get(Figures.column(scheme, DelayFigures.name(measure, figure)));
    return spread == null ? Double.NaN : spread.mean();
  }

  private static TextTable heading() {
    return new TextTable()
        .add(
            "",
            Stream.of(DelayKind.values())
                .flatMap(measure -> Stream.of(Names.of(measure), "p99", "lost")))
        .add(
            "scheme",
            Stream.of(DelayKind.values()).flatMap(measure -> Stream.of("mean ms", "ms", "%")));
  }

  private static Stream<String> cells(double meanMs, double p99Ms, double loss) {
    return Stream.of(Words.figure(meanMs, 2), Words.figure(p99Ms, 2), lossPercent(loss));
  }

  /** A rare loss must not read as none. */
  static String lossPercent(double share) {
    return share == 0 ? "0" : share < 1e-5 ? "<0.001" : Words.figure(100 * share, 3);
  }
}
