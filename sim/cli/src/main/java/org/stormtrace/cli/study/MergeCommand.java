package org.stormtrace.cli.study;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Merge;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Join a campaign's shards, or name those that are missing.",
    footer = {"%nExamples:", "  stormtrace merge shards --out campaign"})
public final class MergeCommand extends Subcommand {

  @Parameters(
      paramLabel = "SHARD",
      arity = "1..*",
      description = "Shards' folders, or folders of them.")
  List<Path> shards = List.of();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The whole campaign's folder.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Mixin PluginOption plugin = new PluginOption();

  @Option(names = "--force", description = "Replace a campaign that stormtrace wrote there.")
  boolean force;

  @Option(names = "--json", description = "Print campaign.json.")
  boolean json;

  @Override
  public void run() {
    CampaignFile result =
        withProgress(
            "Migrating",
            progress -> Merge.run(shards, out, force, plugin.load(), this::note, progress));
    print(json ? result.text() : CampaignText.describe(result, out));
  }
}
