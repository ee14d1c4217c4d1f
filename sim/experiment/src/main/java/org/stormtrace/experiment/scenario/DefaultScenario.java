package org.stormtrace.experiment.scenario;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.CommentedYaml;
import org.stormtrace.base.settings.Json;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.runner.scenario.Slot;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Every setting with its default, as a file to edit. */
public final class DefaultScenario {
  private static final String HEADING =
      """
      # A stormtrace scenario, for 'stormtrace simulate --config FILE'. Any key may be left out.
      # Keys ending in _s take seconds, or a duration such as 10m. Brackets say where a figure is from:
      # [paper] Moll et al. 2018; [authors' code] only their generator has it; [ours] our choice.

      """;

  private DefaultScenario() {}

  public static String asYaml() {
    Map<String, List<String>> names = new HashMap<>();
    names.put("formats", Format.names());
    names.put("games", BackgroundModels.names());
    names.put("schemes", BuiltInSchemes.NAMES);
    Slot.ALL.forEach(slot -> names.put(slot.key(), slot.builtIn()));
    return HEADING
        + CommentedYaml.of(Settings.DEFAULTS, names)
        + "\n"
        + CommentedYaml.of(ExperimentSettings.DEFAULTS, names);
  }

  public static String asJson() {
    Map<String, @Nullable Object> all = new LinkedHashMap<>(Json.fields(Settings.DEFAULTS));
    all.putAll(Json.fields(ExperimentSettings.DEFAULTS));
    return Json.pretty(all);
  }
}
