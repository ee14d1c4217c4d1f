package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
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

  @Mixin
  FormatOptions formats =
      new FormatOptions(Format.names(), "Any of the formats below, with commas. Required.");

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
    boolean hasFormat = formats.get("--format").getValue() != null;
    Check.that(hasFormat, "--format", "is needed, as in --format pcap");
    List<Node> flags = formats.addTo(new Flags()).nodes();
    Export.Summary summary;
    try (Progress progress = progress("Exporting")) {
      summary = Export.run(bundles, flags, out, force, threads.get(), this::warn, progress);
    }
    String where =
        summary.bundles().size() == 1
            ? summary.bundles().get(0)
            : Words.count(summary.bundles().size(), "bundle");
    String written = summary.formats().stream().map(Names::of).collect(Collectors.joining(", "));
    print(json ? Json.pretty(summary) : "Wrote " + written + " to " + where + "\n");
  }
}
