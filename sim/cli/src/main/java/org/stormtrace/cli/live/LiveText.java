package org.stormtrace.cli.live;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.study.ClassText;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.live.result.EndSummary;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.study.experience.ClassSummary;

/** A live run's results for the terminal. */
final class LiveText {
  private LiveText() {}

  static String describe(LiveFile file) {
    LiveFile.Played played = file.played();
    return "Clients %s %s by %s, on %s%s\n\n"
            .formatted(
                played.clients(),
                played.stretch(),
                Names.of(played.scheme()),
                Words.count(file.hosts().size(), "host"),
                file.partial() ? " (partial)" : "")
        + network(file)
        + "\n"
        + players(file)
        + "\n"
        + tool(file)
        + "\n"
        + (file.clockErrorMs() == 0
            ? "All ends read one clock, so no delay has a clock's error.\n"
            : "Through the clocks, a one-way delay may be wrong by up to "
                + ms(file.clockErrorMs())
                + " ms.\n")
        + (file.shared() == 0
            ? ""
            : "  shared   "
                + Words.count(file.shared(), "packet")
                + " down, by "
                + Names.of(played.scheme())
                + "\n")
        + (file.padded() == 0
            ? ""
            : "  padded   "
                + Words.count(file.padded(), "packet")
                + ", to "
                + Datagrams.HEADER_BYTES
                + " bytes\n");
  }

  private static TextTable network(LiveFile file) {
    TextTable table =
        new TextTable()
            .add("", "", "", "mean", "median", "p99", "most")
            .add("network", "packets", "lost", "ms", "ms", "ms", "ms");
    file.measures()
        .forEach(
            (name, delay) ->
                table.add(
                    name,
                    Words.grouped(delay.packets()),
                    Words.grouped(delay.lost()),
                    ms(delay.meanMs()),
                    ms(delay.p50Ms()),
                    ms(delay.p99Ms()),
                    ms(delay.maxMs())));
    return table;
  }

  private static String players(LiveFile file) {
    Map<String, ClassSummary> byHost = new LinkedHashMap<>();
    file.hosts().forEach(host -> byHost.put(host.name(), host.players()));
    return ClassText.ofHosts(byHost);
  }

  private static TextTable tool(LiveFile file) {
    TextTable table =
        new TextTable()
            .add("", "late: median", "p99", "most", "", "socket", "")
            .add("stormtrace", "ms", "ms", "ms", "unsent", "drops", "strays");
    table.add("server", cells(file.server()));
    file.hosts().forEach(host -> table.add(host.name(), cells(host.tool())));
    return table;
  }

  private static Stream<String> cells(EndSummary end) {
    DelaySummary late = end.lateness();
    return Stream.of(
        ms(late.p50Ms()),
        ms(late.p99Ms()),
        ms(late.maxMs()),
        Words.grouped(end.unsent()),
        end.socketDrops().map(Words::grouped).orElse("-"),
        Words.grouped(end.strays()));
  }

  private static String ms(double value) {
    return Words.figure(value, 3);
  }
}
