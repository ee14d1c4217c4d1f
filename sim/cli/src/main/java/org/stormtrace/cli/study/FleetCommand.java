package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.results.ReportCommand;
import org.stormtrace.cli.simulate.ScenarioOptions;
import org.stormtrace.cli.terminal.ClusterException;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.fleet.FleetFile;
import org.stormtrace.experiment.fleet.FleetPlan;
import org.stormtrace.experiment.fleet.FleetRun;
import org.stormtrace.experiment.fleet.FleetWarnings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = FleetCommand.NAME,
    description = "Run many matches on one clock, and find their load and queues on a shared link.",
    footer = {
      "%nExamples:",
      "  stormtrace fleet --concurrent 34000 --duration 5h --out peak",
      "  stormtrace fleet --concurrent 500 --duration 10m --link 1.5Gbps --out queues",
      "  stormtrace fleet --arrivals day.csv --scheme multicast --p99-bound 2ms --out day",
      "  stormtrace fleet --arrivals steamdb.csv --from 18:00 --duration 6h --out evening"
    })
public final class FleetCommand extends Subcommand {
  public static final String NAME = "fleet";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Mixin FleetOptions fleet = new FleetOptions();
  @Mixin ScenarioOptions scenario = new ScenarioOptions();
  @Mixin StudyOptions study = new StudyOptions();
  @Mixin PluginOption plugin = new PluginOption();
  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(names = "--force", description = "Replace a fleet that stormtrace wrote there.")
  boolean force;

  @Option(names = "--json", description = "Print fleet.json.")
  boolean json;

  /** Null for this machine's cores. */
  private final @Nullable Engine cluster;

  FleetCommand() {
    this(null);
  }

  public FleetCommand(@Nullable Engine cluster) {
    this.cluster = cluster;
  }

  @Override
  public void run() {
    FleetFile result;
    try (Engine engine = threads.engine(cluster, this::warn)) {
      Flags flags = fleet.addTo(study.addTo(scenario.flags()));
      FleetPlan plan = FleetPlan.load(scenario.config(), flags.nodes(), plugin.load());

      Runnable warn = () -> new FleetWarnings(plan).all().forEach(this::warn);
      result = FleetRun.run(plan, engine, out, force, warn, this::runStage);
    } catch (ClusterException e) {
      throw e.withOutcome("Nothing was written, and a fleet starts anew when it is run again.");
    }
    print(json ? result.text() : FleetText.describe(result) + ReportCommand.written(out));
  }

  private void runStage(String name, Consumer<DoubleConsumer> stage) {
    try (Progress progress = progress(name)) {
      stage.accept(progress);
    }
  }
}
