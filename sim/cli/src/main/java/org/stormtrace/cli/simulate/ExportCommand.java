package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.terminal.ClientsOption;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.StretchOptions;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.ThreadsOption;
import org.stormtrace.runner.write.Export;
import org.stormtrace.traffic.excerpt.Excerpt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = {
      "Write stored bundles in further formats.",
      "With --clients, --from or --to, write only those packets, into a subfolder of each match"
          + " such as excerpt-clients-7."
    },
    footer = {
      "%nExamples:",
      "  stormtrace export traces-out --format pcap,ns2,ns3",
      "  stormtrace export traces-out/match-000000 --format pcap --snap-length 96 --out small",
      "  stormtrace export traces-out --format pcap --clients 7 --from 5m --to 10m"
    })
public final class ExportCommand extends Subcommand {

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Mixin
  FormatOptions formats =
      new FormatOptions(Format.names(), "Any of the formats below, with commas. Required.");

  @Mixin ClientsOption clients = new ClientsOption();

  @Mixin StretchOptions stretch = new StretchOptions();

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write new bundles or excerpts here. Default: add to the stored bundles.")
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
    Excerpt excerpt = stretch.excerpt(clients.get());
    Export.Summary summary;
    try (Progress progress = progress("Exporting")) {
      summary =
          Export.run(bundles, flags, excerpt, out, force, threads.get(), this::warn, progress);
    }
    ExportText.warnings(summary, excerpt).forEach(this::warn);
    print(json ? Json.pretty(summary) : ExportText.describe(summary));
  }
}
