package org.stormtrace.cli.study;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.network.histogram.DelaySummary;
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
          + " packet.\n"
          + ClassText.LEGEND;

  private DelayText() {}

  /** Over the packets of all matches of a scenario. */
  static String ofStudy(LatencySummary latency) {
    TextTable table = heading();
    for (var scheme : latency.schemes().entrySet()) {
      Stream<DelaySummary> delays = kinds().map(scheme.getValue()::of);
      table.add(
          scheme.getKey(),
          delays.flatMap(delay -> cells(delay.meanMs(), delay.p99Ms(), delay.loss())));
    }
    latency.bytesOnly().forEach(name -> table.add(name, "bytes only"));
    return "\n" + table + ClassText.ofStudy(latency);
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
      if (hasDelays(point, scheme)) {
        table.add(scheme, kinds().flatMap(kind -> cells(point, scheme, kind)));
      } else {
        table.add(scheme, "bytes only");
      }
    }
    return "\n" + table;
  }

  static String campaignLegend(List<CampaignFile.Result> points) {
    return points.stream().anyMatch(point -> hasDelays(point, BuiltInSchemes.BASELINE))
        ? "Delays are means of each match's figure, over the packets that arrived.\n" + LEGEND
        : "";
  }

  private static boolean hasDelays(CampaignFile.Result point, String scheme) {
    return kinds().anyMatch(kind -> !Double.isNaN(mean(point, scheme, kind, DelayFigures.LOSS)));
  }

  private static double mean(
      CampaignFile.Result point, String scheme, DelayKind kind, String figure) {
    Spread spread = point.figures().get(Figures.column(scheme, DelayFigures.name(kind, figure)));
    return spread == null ? Double.NaN : spread.mean();
  }

  private static TextTable heading() {
    return new TextTable()
        .add("", kinds().flatMap(kind -> Stream.of(Names.of(kind), "p99", "lost")))
        .add("scheme", kinds().flatMap(kind -> Stream.of("mean ms", "ms", "%")));
  }

  private static Stream<DelayKind> kinds() {
    return Stream.of(DelayKind.values());
  }

  private static Stream<String> cells(CampaignFile.Result point, String scheme, DelayKind kind) {
    double loss = mean(point, scheme, kind, DelayFigures.LOSS);
    return cells(mean(point, scheme, kind, "mean_ms"), mean(point, scheme, kind, "p99_ms"), loss);
  }

  private static Stream<String> cells(double meanMs, double p99Ms, double loss) {
    return Stream.of(Words.figure(meanMs, 2), Words.figure(p99Ms, 2), lossPercent(loss));
  }

  /** A rare loss must not read as none. */
  static String lossPercent(double share) {
    return share == 0 ? "0" : share < 1e-5 ? "<0.001" : Words.figure(100 * share, 3);
  }
}
