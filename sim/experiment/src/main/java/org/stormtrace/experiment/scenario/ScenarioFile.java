package org.stormtrace.experiment.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.About;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.CommentedYaml;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/** A whole scenario file, which has the settings of matches, plug-ins and experiments. */
public final class ScenarioFile {
  private static final String HEADING =
      """
      # A stormtrace scenario, for 'stormtrace simulate --config FILE'. Any key may be left out.
      # Keys ending in _s take seconds, or a duration such as 10m. Brackets say where a figure is from:
      # [paper] Moll et al. 2018; [authors' code] only their generator has it; [ours] our choice.
      """;

  /**
   * The sections beside the settings of the matches. Those of type Object have their own readers.
   */
  record Sections(
      @About("For 'study', 'campaign' and 'fleet'.") StudySettings study,
      @About(
              "For 'campaign': settings by dotted key, each with its values, as in {players: [50,"
                  + " 100], study.join_delay_s: [0, 1]}.")
          Object sweep,
      @About(
              "For 'campaign': settings whose value is sought at which a figure equals unicast's or"
                  + " a target, as in [{key: study.audience.viewers, from: 0, to: 1000, figure:"
                  + " ndn_egress_saving}].")
          Object breakEven,
      @About("For 'fleet'.") FleetSettings fleet,
      @About("Each plug-in's settings, under its name. They are listed here if its jar is loaded.")
          Object plugins) {
    static final Sections DEFAULTS = with(Plugins.NONE);

    static Sections with(Plugins loaded) {
      return new Sections(
          StudySettings.DEFAULTS, List.of(), List.of(), FleetSettings.DEFAULTS, loaded.settings());
    }
  }

  private ScenarioFile() {}

  /** Resolves the scenario of the matches, and refuses a mistake in any other section too. */
  public static ResolvedScenario load(ScenarioInput input, Plugins plugins) {
    ScenarioInput ofMatches = input.ofMatches();
    checkSections(ofMatches.merged());
    return ScenarioLoader.load(ofMatches, plugins);
  }

  /** Refuses an unknown key at the top level, and a bad setting of an experiment. */
  public static void checkSections(Node scenario) {
    Map<String, @Nullable Object> ofMatches = Json.fields(Settings.DEFAULTS);
    Node others = scenario.without(ofMatches.keySet().toArray(String[]::new));
    // Most runs of 'simulate' have no other section, and need not load the study's classes.
    if (!others.entries().isEmpty()) {
      Binder.checkKeys(scenario, defaults(Sections.DEFAULTS));
      Sections unused = Binder.overlay(others, Sections.DEFAULTS);
    }
  }

  /** Warns of what a file asks for, but a run of single matches or a fleet does not honour. */
  public static List<String> warnings(ScenarioInput input, List<PluginStamp> used) {
    List<String> warnings = new ArrayList<>(input.warnings(used));
    Node file = input.written();
    String release = file.find("product_version").map(Node::text).orElse(Product.VERSION);
    if (!Product.playsAlike(release)) {
      warnings.add(
          "the manifest is of release %s and this is %s, so the match may come out differently"
              .formatted(Names.quote(release), Product.VERSION));
    }
    if (file.find("format_version").isPresent()
        && file.find("scenario").filter(ModelNames.in(file)::borrowsFormerFights).isPresent()) {
      warnings.add(
          file.place()
              + ": unless its model has fights of its own, the match will differ from that of"
              + " release "
              + Names.quote(release)
              + ", since the rule 'fights' now has the closer fights of today's 'measured'");
    }
    for (String key : List.of("sweep", "break_even")) {
      Node given = file.find(key).orElse(null);
      if (given != null && !Json.compact(given).matches("null|\\[]|\\{}")) {
        warnings.add(given.place() + ": the " + key + " is passed over; only 'campaign' runs it");
      }
    }
    return warnings;
  }

  /** Every setting with its default and its explanation, as a file to edit. */
  public static String defaultsAsYaml(Plugins plugins) {
    Map<String, List<String>> names = new HashMap<>();
    names.put("formats", Format.names());
    names.put("games", BackgroundModels.names());
    names.put("schemes", BuiltInSchemes.NAMES);
    Strategies.CONTRACTS.forEach(contract -> names.put(contract.key(), contract.builtInNames()));
    return HEADING
        + CommentedYaml.of(Settings.DEFAULTS, names)
        + "\n"
        + CommentedYaml.of(Sections.with(plugins), names);
  }

  public static String defaultsAsJson(Plugins plugins) {
    return Json.pretty(defaults(Sections.with(plugins)));
  }

  static Map<String, @Nullable Object> defaults(Sections sections) {
    Map<String, @Nullable Object> all = new LinkedHashMap<>(Json.fields(Settings.DEFAULTS));
    all.putAll(Json.fields(sections));
    return all;
  }
}
