package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.runner.write.Export;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write stored bundles in further formats.",
    footer = {
      "%nExamples:",
      "  stormtrace export traces-out --format pcap,ns2,ns3",
      "  stormtrace export traces-out/match-000000 --format pcap --snap-length 96 --out small"
    })
public final class ExportCommand extends Subcommand {

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Option(
      names = "--format",
      paramLabel = "LIST",
      completionCandidates = HelpLists.FormatNames.class,
      description = "Any of the formats below, with commas. Required.")
  List<String> formats = new ArrayList<>();

  @Mixin PcapOptions pcap = new PcapOptions();
  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write new bundles here. Default: add the formats to the stored ones.")
  @Nullable Path out;

  @Option(names = "--force", description = "Replace what stormtrace wrote before.")
  boolean force;

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Override
  protected void extend(CommandSpec spec) {
    spec.usageMessage().footerHeading(HelpLists.formats(format -> true));
  }

  @Override
  public void run() {
    Check.that(!formats.isEmpty(), "--format", "is needed, as in --format pcap");
    Flags flags = pcap.addTo(new Flags().addJoined("--format", "format", formats));
    Export.Summary summary =
        withProgress(
            "Exporting",
            progress ->
                Export.run(
                    bundles, flags.nodes(), out, force, threads.get(), this::warn, progress));
    String where =
        summary.bundles().size() == 1
            ? summary.bundles().get(0)
            : Words.count(summary.bundles().size(), "bundle");
    String written = summary.formats().stream().map(Names::of).collect(Collectors.joining(", "));
    print(json ? Json.pretty(summary) : "Wrote " + written + " to " + where + "\n");
  }
}
