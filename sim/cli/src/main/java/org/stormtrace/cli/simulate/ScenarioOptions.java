package org.stormtrace.cli.simulate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.SettingOptions;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.world.spectators.SpectatorSettings;
import picocli.CommandLine.Option;

/** The flags that choose a scenario. */
public final class ScenarioOptions extends SettingOptions {
  private static final String SPECTATORS = "--spectators";

  /** The values of {@code --spectators}, each of which stands for three settings. */
  private enum Preset {
    STAY,
    BRIEF
  }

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

  public ScenarioOptions() {
    option("--config", "FILE")
        .type(Path.class)
        .description("A scenario in YAML or JSON, or a bundle's manifest.json. Flags override it.");
    flag("--seed", "N", "seed").description("Default: 1.");
    flag("--matches", "N", "matches").description("How many matches. Default: 1.");
    flag("--first-match", "K", "first_match")
        .description("The number of the first match. Default: 0.");
    flag("--players", "N", "players").description("From 2 to 10000. Default: 100.");
    flag("--team-size", "N", "team_size").description("From 1 to 4. Default: 1, solo.");
    flag("--model", "MODEL", "model")
        .description("paper, measured, or a file from 'fit'. Default: paper.");
    flag("--behaviour", "NAME", "behaviour")
        .description("How players walk: legs, bouts, or a plug-in's name. Default: the model's.");
    flag("--map", "DIR", "map")
        .description("A map pack from 'heatmap'. Default: the built-in map.");
    String formats = "Any of ${COMPLETION-CANDIDATES}, with commas. Default: parquet.";
    include(new FormatOptions(Format.names(), formats));
    flag("--only", "movement", "only").description("Skip packets and all that is made from them.");
    option(SPECTATORS, "PRESET")
        .description(
            "stay: they watch to the end. brief: a tenth do, and the rest leave after 20 s at the"
                + " median. Default: stay.");
    flag("--leave-after", "DURATION", "spectators.leave_after_s")
        .description("Spectators leave this long after their team is out. Default: they stay.");
    flag("--tick-hz", "N", "traffic.tick_hz")
        .description("How often a second the server sends. Default: the model's.");
  }

  public @Nullable Path config() {
    return get("--config").getValue();
  }

  public ResolvedScenario load(Plugins plugins, Purpose purpose, Consumer<String> warnings) {
    ScenarioInput input = ScenarioInput.read(config(), flags().nodes());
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

  /** Later settings win: {@code --set} over a preset, and a setting's own flag over both. */
  public Flags flags() {
    Flags flags = new Flags();
    String preset = get(SPECTATORS).getValue();
    if (preset != null) {
      flags.add(Flags.parse(SPECTATORS, preset, ScenarioOptions::settingsOfPreset));
    }
    return addTo(flags.addList("--background", "background", background).addSettings(settings));
  }

  private static Node settingsOfPreset(String name) {
    boolean stay = Names.constant("preset", name, Preset.values()) == Preset.STAY;
    Node keys = Documents.of(stay ? SpectatorSettings.STAY : SpectatorSettings.BRIEF);
    return Documents.setting(SPECTATORS, "spectators", Json.compact(keys.without("policy")));
  }
}
