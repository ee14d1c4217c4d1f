package org.stormtrace.cli.study;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Merge;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "merge",
    description = "Join a campaign's shards, or name those that are missing.",
    sortOptions = false,
    footer = {"%nExamples:", "  stormtrace merge shards --out campaign"})
public final class MergeCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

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
    PrintWriter err = spec.commandLine().getErr();
    CampaignFile result;
    try (Progress progress = new Progress("Migrating", err)) {
      result =
          Merge.run(
              shards, out, force, plugin.load(), note -> err.println("Note: " + note), progress);
    }
    spec.commandLine().getOut().print(json ? result.text() : CampaignText.describe(result, out));
  }
}
