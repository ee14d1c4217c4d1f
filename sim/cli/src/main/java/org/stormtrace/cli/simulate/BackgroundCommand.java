package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.SettingOptions;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.runner.write.BackgroundRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "background",
    description = "Run one background source alone.",
    footer = {
      "%nExamples:",
      "  stormtrace background wow --players 1000 --duration 1h --out wow",
      "  stormtrace background hl2-discovery --duration 30d --format csv --out probes",
      "  stormtrace config quake3    # lists a model's settings"
    })
public final class BackgroundCommand extends Subcommand {

  @Parameters(
      paramLabel = "MODEL",
      completionCandidates = GameNames.class,
      description =
          "A model from the list below, or a fitted model's file. Settings may follow, as in"
              + " quake3:players=8.")
  String model = "";

  @Mixin RunOptions options = new RunOptions();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Any setting that 'config MODEL' prints. Repeatable.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder to write.")
  Path out = Path.of("");

  @Option(names = "--force", description = "Replace the files that stormtrace wrote there.")
  boolean force;

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Override
  protected void extend(CommandSpec spec) {
    spec.usageMessage()
        .footerHeading(HelpLists.games() + HelpLists.formats(Format::holdsBackground));
  }

  @Override
  public void run() {
    String players = options.get("--players").getValue();
    Flags source = new Flags().addSettings(settings).add("--players", "players", players);
    BackgroundRun run = new BackgroundRun(model, source.nodes());
    List<Node> flags = options.addTo(new Flags()).nodes();
    BackgroundRun.Summary summary =
        withProgress("Generating", progress -> run.write(flags, out, force, this::warn, progress));
    print(json ? Json.pretty(summary) : describe(summary));
  }

  private static String describe(BackgroundRun.Summary summary) {
    double toKbitPerS = 8 / 1000.0 / summary.durationS();
    return """
    %s for %s: seed %s
      traffic  %s; %s kbit/s up, %s kbit/s down, with IP headers
      written  %s
    """
        .formatted(
            summary.source(),
            Words.duration(Math.round(summary.durationS())),
            summary.seed(),
            Words.count(summary.packets(), "packet"),
            Numbers.fixed(summary.upIpBytes() * toKbitPerS, 1),
            Numbers.fixed(summary.downIpBytes() * toKbitPerS, 1),
            summary.out());
  }

  static final class GameNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return BackgroundModels.names().iterator();
    }
  }

  static final class RunOptions extends SettingOptions {
    RunOptions() {
      option("--players", "N").description("Fixes the count of players.");
      flag("--duration", "D", "duration_s")
          .description("Such as 90s, 10m, 2h or 30d. Default: 10m.");
      flag("--seed", "N", "seed").description("Default: 1.");
      String help = "Any of the formats below, with commas. Default: parquet.";
      include(new FormatOptions(Format.namesHoldingBackground(), help));
    }
  }
}
