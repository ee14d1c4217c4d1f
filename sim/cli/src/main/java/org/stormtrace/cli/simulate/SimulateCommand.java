package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.write.Simulation;
import org.stormtrace.runner.write.Simulation.MatchSummary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "simulate",
    description = "Simulate matches and write a bundle for each.",
    footer = {
      "%nExamples:",
      "  stormtrace simulate",
      "  stormtrace simulate --seed 7 --matches 20 --format csv --leave-after 5s --out runs",
      "  stormtrace simulate --plugin my.jar --behaviour camper",
      "  stormtrace simulate --config runs/match-000003/manifest.json --out again"
    })
public final class SimulateCommand extends Subcommand {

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
    ResolvedScenario loaded = scenario.load(plugins.load(), Purpose.BUNDLES, this::warn);
    Simulation.Summary summary =
        withProgress(
            "Simulating", progress -> Simulation.run(loaded, out, force, threads.get(), progress));
    if (summary.otherBundles() > 0) {
      String others = Words.count(summary.otherBundles(), "bundle");
      note(out + " also holds " + others + " from an earlier run.");
    }
    print(json ? Json.pretty(summary) : describe(summary));
  }

  private static String describe(Simulation.Summary summary) {
    List<MatchSummary> matches = summary.matches();
    MatchSummary first = matches.get(0);
    boolean isOne = matches.size() == 1;
    String players =
        summary.players()
            + " players"
            + (summary.teamSize() == 1 ? "" : " in teams of " + summary.teamSize());
    StringBuilder text = new StringBuilder(Words.count(matches.size(), "match") + " of " + players);
    text.append(": seed " + summary.seed() + ", model " + summary.model());
    text.append(", map " + Names.quote(summary.map()) + "\n");
    long meanS = Math.round((double) sum(matches, MatchSummary::durationS) / matches.size());
    text.append("  length   " + Words.duration(meanS));
    text.append(isOne ? ", won by " + winners(summary, first) + "\n" : " on average\n");
    long packets = sum(matches, MatchSummary::packets);
    if (packets > 0) {
      String up = Words.megabytes((double) sum(matches, MatchSummary::upBytes));
      String down = Words.megabytes((double) sum(matches, MatchSummary::downBytes));
      text.append("  traffic  " + Words.count(packets, "packet"));
      text.append("; payload " + up + " up, " + down + " down\n");
    }
    long beside = sum(matches, MatchSummary::backgroundPackets);
    if (beside > 0) {
      text.append("  beside   " + Words.count(beside, "background packet") + "\n");
    }
    return text
        + (isOne
            ? ReportCommand.written(Path.of(first.folder()))
            : "  written  " + summary.out() + "\n");
  }

  private static String winners(Simulation.Summary summary, MatchSummary match) {
    if (summary.teamSize() == 1) {
      return "player " + match.winner();
    }
    int first = match.winningTeam() * summary.teamSize();
    int last = Math.min(first + summary.teamSize(), summary.players()) - 1;
    String members = first == last ? "player " + first : "players " + first + " to " + last;
    return "team " + match.winningTeam() + " (" + members + ")";
  }

  private static long sum(List<MatchSummary> matches, ToLongFunction<MatchSummary> figure) {
    return matches.stream().mapToLong(figure).sum();
  }
}
