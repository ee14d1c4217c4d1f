package org.stormtrace.cli.study;

import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.experiment.fleet.FleetFile;
import org.stormtrace.experiment.fleet.FleetRanges;
import org.stormtrace.experiment.fleet.FleetResults;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.network.histogram.DelaySummary;

/** A fleet's results for the terminal. */
final class FleetText {
  private FleetText() {}

  static String describe(FleetFile file) {
    FleetResults results = file.results();
    FleetSettings settings = file.settings();
    String matches = Words.count(results.pool().starts(), "match");
    String span = results.clock().map(clock -> ", " + clock.span(results.durationS())).orElse("");
    return "%s in %s%s, delivered by %s\n"
            .formatted(matches, Words.duration(results.durationS()), span, settings.scheme())
        + StudyText.assumptions("the load", file.assumptions())
        + "\n"
        + load(results)
        + "\nThese are over whole seconds, with headers."
        + (results.link().isEmpty() && results.needed().isEmpty()
            ? " A link also carries Ethernet framing, which --link counts.\n"
            : "\n")
        + results.link().map(link -> link(link, settings)).orElse("")
        + results.verdict().map(words -> words.replace(". ", ".\n") + "\n").orElse("")
        + results.ranges().map(FleetText::ranges).orElse("")
        + "\n"
        + results.needed().map(needed -> "  needed   " + needed.inWords() + "\n").orElse("")
        + results.packets().map(packets -> "  packets  " + packets.inWords() + "\n").orElse("")
        + results.players().map(players -> "  curve    " + players.inWords() + "\n").orElse("")
        + "  pool     "
        + results.pool().inWords()
        + "\n";
  }

  private static TextTable load(FleetResults results) {
    FleetResults.Loads load = results.load();
    DoubleFunction<String> count =
        value ->
            String.format(Locale.ROOT, value < 100 && value % 1 != 0 ? "%.1f" : "%,.0f", value);
    IntFunction<String> time =
        timeS ->
            results
                .clock()
                .map(clock -> clock.text(timeS, results.durationS()))
                .orElse(Integer.toString(timeS));
    TextTable table =
        new TextTable()
            .add(
                "",
                "mean",
                "median",
                "95%",
                "99%",
                "peak",
                results.clock().isPresent() ? "at" : "at second")
            .add("matches", cells(load.matches(), count, time))
            .add("clients", cells(load.clients(), count, time))
            .add("egress", cells(load.egressBps(), Rates::text, time))
            .add("ingress", cells(load.ingressBps(), Rates::text, time));
    if (results.framedLoad().isPresent()) {
      var framed = results.framedLoad().get();
      table.add("egress with framing", cells(framed.egressBps(), Rates::text, time));
      table.add("ingress with framing", cells(framed.ingressBps(), Rates::text, time));
    }
    return table;
  }

  private static String ranges(FleetRanges ranges) {
    StringBuilder text = new StringBuilder();
    for (var rows : ranges.tables().entrySet()) {
      TextTable table = new TextTable();
      rows.getValue().forEach(table::add);
      text.append("\n" + rows.getKey() + ":\n" + table);
    }
    return text.toString();
  }

  private static Stream<String> cells(
      FleetResults.Level level, DoubleFunction<String> text, IntFunction<String> time) {
    Stream<String> figures =
        Stream.<Number>of(level.mean(), level.p50(), level.p95(), level.p99(), level.peak())
            .map(figure -> text.apply(figure.doubleValue()));
    return Stream.concat(figures, Stream.of(time.apply(level.peakTimeS())));
  }

  private static String link(FleetResults.Link link, FleetSettings settings) {
    TextTable table =
        new TextTable()
            .add("", "used", "overloaded", "mean delay", "median", "95%", "99%", "most", "lost")
            .add("", "%", "s", "ms", "ms", "ms", "ms", "ms", "%")
            .add("egress", cells(link.egress(), link.lacksFraming()))
            .add("ingress", cells(link.ingress(), link.lacksFraming()));
    return "\nOn a link of %s each way, which loses what would wait over %s ms:\n%s"
        .formatted(Rates.text(link.rateBps()), Numbers.text(settings.queueMs()), table);
  }

  private static Stream<String> cells(FleetResults.Way way, boolean isLowerBound) {
    return Stream.concat(
        Stream.of(Numbers.fixed(100 * way.utilisation(), 1), Integer.toString(way.overloadedS()))
            .map(figure -> isLowerBound ? "at least " + figure : figure),
        way.delay().map(FleetText::cells).orElseGet(() -> Stream.of("bytes only")));
  }

  private static Stream<String> cells(DelaySummary delay) {
    return Stream.concat(
        DoubleStream.of(delay.meanMs(), delay.p50Ms(), delay.p95Ms(), delay.p99Ms(), delay.maxMs())
            .mapToObj(ms -> Words.figure(ms, 3)),
        Stream.of(DelayText.lossPercent(delay.loss())));
  }
}
