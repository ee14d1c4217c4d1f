package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.experiment.study.StudyRun;
import org.stormtrace.study.result.StudyFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "study",
    description =
        "Measure what multicast and NDN would save on spectators, viewers and nearby players.",
    footer = {
      "%nExamples:",
      "  stormtrace study traces-out --out study",
      "  stormtrace study runs --topology Abilene.graphml --join-delay 0 --out ideal",
      "  stormtrace study runs --schemes all --viewers 10000 --out broadcast",
      "  stormtrace study runs --latency --set network.server_bps=10Mbps --out delays"
    })
public final class StudyCommand extends Subcommand {

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Mixin ComparisonOptions comparison = new ComparisonOptions();
  @Mixin StudyOptions study = new StudyOptions();
  @Mixin PluginOption plugin = new PluginOption();

  @Option(
      names = "--leave-after",
      paramLabel = "DURATION",
      description =
          "When spectators leave in the scheme unicast-leave, and in no other. Default: 5.")
  @Nullable String leaveAfter;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A scenario with a 'study' section, or a study.json. Flags override it.")
  @Nullable Path config;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "Any setting that 'config' prints under 'study' or 'plugins', by its dotted key."
              + " Repeatable.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(names = "--force", description = "Replace a study that stormtrace wrote there.")
  boolean force;

  @Option(names = "--json", description = "Print study.json.")
  boolean json;

  @Override
  public void run() {
    Map<String, String> inSection = new LinkedHashMap<>();
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      boolean hasSection = setting.getKey().matches("(?i)(study|plugins)\\..*|plugins");
      inSection.put((hasSection ? "" : "study.") + setting.getKey(), setting.getValue());
    }
    Flags flags = study.addTo(comparison.addTo(new Flags().addSettings(inSection)));
    flags.add("--leave-after", "study.leave_after_s", leaveAfter);
    Plugins plugins = plugin.load();
    StudyPlan plan = StudyPlan.load(config, flags.nodes(), plugins);
    plugins.unused(plan.study().stamps()).forEach(this::warn);
    if (leaveAfter != null) {
      note(
          "here --leave-after sets only the scheme unicast-leave. To have spectators leave in"
              + " every scheme, study matches from 'stormtrace simulate --leave-after "
              + plan.study().settings().leaveAfterS()
              + "' or '--spectators brief'.");
    }
    StudyFile result =
        withProgress(
            "Studying",
            progress ->
                StudyRun.run(plan, bundles, out, force, threads.get(), this::warn, progress));
    print(json ? result.text() : StudyText.describe(result) + ReportCommand.written(out));
  }
}
