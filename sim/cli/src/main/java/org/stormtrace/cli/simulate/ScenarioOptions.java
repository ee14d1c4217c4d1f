package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose a scenario. Their values are checked where a file's are. */
public final class ScenarioOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A scenario in YAML or JSON, or a bundle's manifest.json. Flags override it.")
  public @Nullable Path config;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  @Nullable String seed;

  @Option(names = "--matches", paramLabel = "N", description = "How many matches. Default: 1.")
  @Nullable String matches;

  @Option(
      names = "--first-match",
      paramLabel = "K",
      description = "The number of the first match. Default: 0.")
  @Nullable String firstMatch;

  @Option(names = "--players", paramLabel = "N", description = "From 2 to 10000. Default: 100.")
  @Nullable String players;

  @Option(names = "--team-size", paramLabel = "N", description = "From 1 to 4. Default: 1, solo.")
  @Nullable String teamSize;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "paper, measured, or a file from 'fit'. Default: paper.")
  @Nullable String model;

  @Option(
      names = "--behaviour",
      paramLabel = "NAME",
      description = "How players walk: legs, bouts, or a plug-in's name. Default: the model's.")
  @Nullable String behaviour;

  @Option(
      names = "--map",
      paramLabel = "DIR",
      description = "A map pack from 'heatmap'. Default: the built-in map.")
  @Nullable String map;

  @Option(
      names = "--format",
      paramLabel = "LIST",
      completionCandidates = HelpLists.FormatNames.class,
      description = "Any of ${COMPLETION-CANDIDATES}, with commas. Default: parquet.")
  List<String> formats = new ArrayList<>();

  @Mixin PcapOptions pcap = new PcapOptions();

  @Option(
      names = "--only",
      paramLabel = "movement",
      description = "Skip packets and all that is made from them.")
  @Nullable String only;

  @Option(
      names = SpectatorPreset.FLAG,
      paramLabel = "PRESET",
      description =
          "stay: they watch to the end. brief: a tenth do, and the rest leave after 20 s at the"
              + " median. Default: stay.")
  @Nullable String spectators;

  @Option(
      names = "--leave-after",
      paramLabel = "DURATION",
      description = "Spectators leave this long after their team is out. Default: they stay.")
  @Nullable String leaveAfter;

  @Option(
      names = "--tick-hz",
      paramLabel = "N",
      description = "How often a second the server sends. Default: the model's.")
  @Nullable String tickHz;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Any setting that 'config' prints, by its dotted key. Repeatable.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--background",
      paramLabel = "SPEC",
      description = "Another game beside the match, such as wow or quake3:players=8. Repeatable.")
  List<String> background = new ArrayList<>();

  ResolvedScenario load(Plugins plugins, Purpose purpose, Consumer<String> warnings) {
    ScenarioInput input = ScenarioInput.read(config, flags().nodes());
    ResolvedScenario scenario = ScenarioFile.load(input, plugins);
    ScenarioWarnings found = new ScenarioWarnings(scenario);
    SettingsUse use = purpose.applyTo(found.use());
    scenario.plugins().addTo(use, scenario.stamps());
    UnusedSettings unused = new UnusedSettings(input.flags());
    ScenarioFile.warnings(input, scenario.stamps()).forEach(warnings);
    unused.in(List.of(use)).forEach(warnings);
    found.ofParts(unused).forEach(warnings);
    plugins.unused(scenario.stamps()).forEach(warnings);
    return scenario;
  }

  public Flags flags() {
    Flags flags =
        SpectatorPreset.flags(spectators)
            .addList("--background", "background", background)
            .addSettings(settings)
            .add("--seed", "seed", seed)
            .add("--matches", "matches", matches)
            .add("--first-match", "first_match", firstMatch)
            .add("--players", "players", players)
            .add("--team-size", "team_size", teamSize)
            .add("--model", "model", model)
            .add("--behaviour", "behaviour", behaviour)
            .add("--map", "map", map)
            .add("--only", "only", only)
            .add("--tick-hz", "traffic.tick_hz", tickHz)
            .add("--leave-after", "spectators.leave_after_s", leaveAfter);
    return pcap.addTo(flags.addJoined("--format", "format", formats));
  }
}
