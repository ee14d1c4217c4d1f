package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.cli.simulate.ScenarioOptions;
import org.stormtrace.cli.terminal.ClusterException;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.experiment.campaign.Campaign;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.experiment.campaign.Shard;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.scenario.Purpose;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "campaign",
    description =
        "Run many matches through the study, and keep a row of each. Run it again to resume.",
    footer = {
      "%nExamples:",
      "  stormtrace campaign --matches 200 --out campaign",
      "  stormtrace campaign --matches 50 --sweep study.shared_share=1,0.5 --out shares",
      "  stormtrace campaign --break-even team_size=1:4 --figure ndn_link_saving --out teams",
      "  stormtrace campaign --config examples/verdict.yaml --out verdict",
      "  stormtrace campaign --config scenario.yaml --shard 3/8 --out shards/3"
    })
public final class CampaignCommand extends Subcommand {

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The campaign's folder.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Mixin ScenarioOptions scenario = new ScenarioOptions();
  @Mixin ComparisonOptions comparison = new ComparisonOptions();
  @Mixin StudyOptions study = new StudyOptions();
  @Mixin PluginOption plugin = new PluginOption();

  @Option(
      names = "--sweep",
      paramLabel = "KEY=V1,V2",
      description = "Run every match at each value of a setting. Repeatable, for all combinations.")
  Map<String, String> sweep = new LinkedHashMap<>();

  @Mixin BreakEvenOptions breakEven = new BreakEvenOptions();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run one of N parts, counted from 0 or from 1; 'merge' joins them.")
  String shard = "1/1";

  @Option(
      names = "--bundles",
      description = "Also write each match's bundle, under DIR/bundles. --format implies it.")
  boolean bundles;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--force",
      description =
          "Drop the campaign that the folder holds, and start anew. Move its bundles first.")
  boolean force;

  @Option(names = "--json", description = "Print campaign.json.")
  boolean json;

  /** Null for this machine's cores. */
  private final @Nullable Engine cluster;

  CampaignCommand() {
    this(null);
  }

  public CampaignCommand(@Nullable Engine cluster) {
    this.cluster = cluster;
  }

  @Override
  public void run() {
    boolean keepsBundles =
        bundles || spec().commandLine().getParseResult().hasMatchedOption("--format");
    if (keepsBundles && cluster != null) {
      throw new BadInputException(
          "--bundles: a cluster writes none; run 'stormtrace campaign --bundles' on the folder"
              + " afterwards");
    }

    CampaignFile result;
    try (Engine engine = threads.engine(cluster, this::warn)) {
      Flags flags =
          breakEven.addTo(study.addTo(comparison.addTo(scenario.flags())).addSweep(sweep));
      CampaignPlan plan = CampaignPlan.load(scenario.config(), flags.nodes(), plugin.load());
      Campaign campaign = new Campaign(plan, Flags.parse("--shard", shard, Shard::parse), out);
      plan.plugins().unused(plan.stamps()).forEach(this::warn);
      result = campaign.holdingFolder(() -> run(campaign, engine, keepsBundles));
    } catch (ClusterException e) {
      throw e.withOutcome(
          "The rows so far are kept. To resume, mend the cause and run the command again"
              + (force ? " without --force." : "."));
    }
    print(json ? result.text() : CampaignText.describe(result, out));
  }

  private CampaignFile run(Campaign campaign, Engine engine, boolean keepsBundles) {

    Purpose purpose = keepsBundles ? Purpose.ROWS_AND_BUNDLES : Purpose.ROWS;
    Runnable warn = () -> campaign.plan().warnings(purpose).forEach(this::warn);
    CampaignFile rows =
        withProgress(
            "Running", progress -> campaign.run(engine, force, this::note, warn, progress));
    CampaignFile result =
        withProgress(
            "Searching", progress -> campaign.searchBreakEven(rows, engine, this::note, progress));
    if (keepsBundles) {
      try (Progress progress = progress("Writing bundles")) {
        campaign.writeBundles(threads.get(), progress);
      }
    }
    return result;
  }
}
