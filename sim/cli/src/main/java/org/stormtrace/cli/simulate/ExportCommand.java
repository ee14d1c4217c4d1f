package org.stormtrace.cli.simulate;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.cli.terminal.Warnings;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.runner.write.Export;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "export",
    description = "Write stored bundles in further formats.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stormtrace export traces-out --format pcap,ns2,ns3",
      "  stormtrace export traces-out/match-000000 --format pcap --snap-length 96 --out small"
    })
public final class ExportCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Option(
      names = "--format",
      paramLabel = "LIST",
      completionCandidates = FormatOptions.FormatNames.class,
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

  @Spec
  void setSpec(CommandSpec spec) {
    this.spec = spec;
    spec.usageMessage().footerHeading(HelpLists.formats(format -> true));
  }

  @Override
  public void run() {
    Check.that(!formats.isEmpty(), "--format", "is needed, as in --format pcap");
    Flags flags = pcap.addTo(new Flags().addJoined("--format", "format", formats));
    Export.Summary summary;
    PrintWriter err = spec.commandLine().getErr();
    try (Progress progress = new Progress("Exporting", err)) {
      summary =
          Export.run(bundles, flags.nodes(), out, force, threads.get(), Warnings.to(err), progress);
    }
    String where =
        summary.bundles().size() == 1
            ? summary.bundles().get(0)
            : Words.count(summary.bundles().size(), "bundle", "bundles");
    spec.commandLine()
        .getOut()
        .print(
            json
                ? Json.pretty(summary)
                : "Wrote "
                    + summary.formats().stream().map(Names::of).collect(Collectors.joining(", "))
                    + " to "
                    + where
                    + "\n");
  }
}
