package org.stormtrace.cli.simulate;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.cli.terminal.Warnings;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.write.Simulation;
import org.stormtrace.runner.write.Simulation.MatchSummary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description = "Simulate matches and write a bundle for each.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stormtrace simulate",
      "  stormtrace simulate --seed 7 --matches 20 --format csv --leave-after 5s --out runs",
      "  stormtrace simulate --plugin my.jar --behaviour camper",
      "  stormtrace simulate --config runs/match-000003/manifest.json --out again"
    })
public final class SimulateCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Mixin ScenarioOptions scenario = new ScenarioOptions();
  @Mixin PluginOption plugins = new PluginOption();
  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(names = "--out", paramLabel = "DIR", description = "Default: traces-out.")
  Path out = Path.of("traces-out");

  @Option(
      names = "--force",
      description = "Replace the files that stormtrace wrote for these matches.")
  boolean force;

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Override
  public void run() {
    PrintWriter err = spec.commandLine().getErr();
    ResolvedScenario loaded = scenario.load(plugins.load(), Purpose.BUNDLES, Warnings.to(err));
    Simulation.Summary summary;
    try (Progress progress = new Progress("Simulating", err)) {
      summary = Simulation.run(loaded, out, force, threads.get(), progress);
    }
    if (summary.otherBundles() > 0) {
      err.println(
          "Note: "
              + out
              + " also holds "
              + Words.count(summary.otherBundles(), "bundle", "bundles")
              + " from an earlier run.");
    }
    spec.commandLine().getOut().print(json ? Json.pretty(summary) : describe(summary));
  }

  private static String describe(Simulation.Summary summary) {
    List<MatchSummary> matches = summary.matches();
    MatchSummary first = matches.get(0);
    StringBuilder text = new StringBuilder();
    text.append(Words.count(matches.size(), "match", "matches"))
        .append(" of ")
        .append(summary.players())
        .append(" players")
        .append(summary.teamSize() == 1 ? "" : " in teams of " + summary.teamSize())
        .append(": seed ")
        .append(summary.seed())
        .append(", model ")
        .append(summary.model())
        .append(", map ")
        .append(Names.quote(summary.map()))
        .append('\n');
    long meanS = Math.round((double) sum(matches, MatchSummary::durationS) / matches.size());
    text.append("  length   ")
        .append(Words.duration(meanS))
        .append(matches.size() == 1 ? ", won by " + winners(summary, first) : " on average")
        .append('\n');
    long packets = sum(matches, MatchSummary::packets);
    if (packets > 0) {
      text.append("  traffic  ")
          .append(Words.count(packets, "packet", "packets"))
          .append("; payload ")
          .append(Words.megabytes((double) sum(matches, MatchSummary::upBytes)))
          .append(" up, ")
          .append(Words.megabytes((double) sum(matches, MatchSummary::downBytes)))
          .append(" down\n");
    }
    long beside = sum(matches, MatchSummary::backgroundPackets);
    if (beside > 0) {
      text.append("  beside   ")
          .append(Words.count(beside, "background packet", "background packets"))
          .append('\n');
    }
    return text.append("  written  ")
        .append(matches.size() == 1 ? first.folder() : summary.out())
        .append('\n')
        .append(matches.size() == 1 ? ReportCommand.hint(Path.of(first.folder())) : "")
        .toString();
  }

  private static String winners(Simulation.Summary summary, MatchSummary match) {
    if (summary.teamSize() == 1) {
      return "player " + match.winner();
    }
    int first = match.winningTeam() * summary.teamSize();
    int last = Math.min(first + summary.teamSize(), summary.players()) - 1;
    return "team "
        + match.winningTeam()
        + (first == last ? " (player " + first : " (players " + first + " to " + last)
        + ")";
  }

  private static long sum(List<MatchSummary> matches, ToLongFunction<MatchSummary> figure) {
    return matches.stream().mapToLong(figure).sum();
  }
}
