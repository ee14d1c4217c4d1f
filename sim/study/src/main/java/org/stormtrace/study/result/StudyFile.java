package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.scheme.StudySettings;

/**
 * {@code study.json}: what made a study, what it found, and its other files' checksums. This is
 * what is written today; a stored file is read by the keys of its own {@link StudyFormat}.
 *
 * @param plugins those that made the matches, and then the schemes
 * @param pluginSettings those of the schemes. The recipes hold those of the matches.
 * @param warnings what a reader of the results must know, one line each
 * @param scenarios at least one; no figure is over the matches of several
 */
public record StudyFile(
    List<Recipe> recipes,
    StudySettings study,
    List<PluginStamp> plugins,
    Map<String, Record> pluginSettings,
    List<String> warnings,
    List<ScenarioSummary> scenarios,
    Network network,
    Map<String, String> files) {

  /** The key that lists the summaries of a study of several scenarios. */
  public static final String SCENARIOS = "scenarios";

  /** The key of what a scenario has in its section {@code plugins}. */
  public static final String PLUGIN_SETTINGS = "plugin_settings";

  /**
   * The file's content. A single scenario's summary stands at the top level, in place of the list.
   * The keys of plug-ins and of latency are there only if the study had them.
   */
  public String text() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    for (var field : Json.fields(this).entrySet()) {
      if (field.getKey().equals(SCENARIOS)) {
        keys.putAll(summaries());
      } else {
        keys.put(field.getKey(), field.getValue());
      }
    }
    keys.remove("plugins", List.of());
    keys.remove(PLUGIN_SETTINGS, Map.of());
    return IndexHeader.of(ResultKind.STUDY).text(keys, files);
  }

  private Map<String, @Nullable Object> summaries() {
    if (scenarios.size() > 1) {
      return Map.of(SCENARIOS, scenarios.stream().map(StudyFile::keysOf).toList());
    }
    Map<String, @Nullable Object> keys = keysOf(scenarios.get(0));
    keys.keySet().retainAll(List.of("assumptions", "results", "latency"));
    return keys;
  }

  private static Map<String, @Nullable Object> keysOf(ScenarioSummary scenario) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(scenario));
    keys.remove("latency", null);
    return keys;
  }
}
