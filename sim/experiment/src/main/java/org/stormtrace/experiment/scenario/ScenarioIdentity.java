package org.stormtrace.experiment.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.result.Recipe;

/**
 * All that decides a match but its seed and number. Matches with equal identities are samples of
 * one scenario, and only they may be averaged.
 *
 * @param settings by dotted key. Checksums stand for a map, a model or a plug-in of the user's own.
 */
public record ScenarioIdentity(Map<String, String> settings) {
  private static final int CHECKSUM_DIGITS = 12;
  private static final int MAX_IN_LABEL = 5;

  public static ScenarioIdentity of(StoredBundle bundle) {
    Node scenario = StoredScenario.of(bundle).completed();
    Map<String, String> settings = flattened(scenario);
    if (!scenario.get("map").text().equals(Settings.BUILT_IN_MAP)) {
      Node map = bundle.mapEntry();
      settings.put("map", stamped(map.get("name").text(), map.get("sha256").text()));
    }
    if (ModelNames.of(bundle).borrowsFormerFights(scenario)) {
      settings.put("eliminations.rule", "fights of release " + bundle.productVersion());
    }
    // By content, since releases write the same model in different ways.
    Optional<String> model = bundle.modelFile().map(file -> Model.read(file).text());
    model.ifPresent(text -> settings.put("model", stamped("fitted", checksum(text))));
    for (PluginStamp stamp : bundle.plugins()) {
      settings.merge("plug-ins", stamped(stamp.name(), stamp.sha256()), "%s and %s"::formatted);
    }
    return new ScenarioIdentity(settings);
  }

  /** From a study's recipe. A recipe that needs its bundle's files states few of the settings. */
  public static ScenarioIdentity of(Recipe recipe, int players) {
    Optional<Node> scenario = Recipes.settingsOf(recipe);
    Map<String, String> settings =
        scenario.map(ScenarioIdentity::flattened).orElseGet(LinkedHashMap::new);
    settings.put("players", Integer.toString(players));
    settings.put("model", recipe.model());
    if (!recipe.pluginJars().isEmpty()) {
      settings.put("plug-ins", String.join(" and ", recipe.pluginJars()));
    }
    return new ScenarioIdentity(settings);
  }

  /** With one more setting. */
  public ScenarioIdentity with(String key, String value) {
    Map<String, String> more = new LinkedHashMap<>(settings);
    more.put(key, value);
    return new ScenarioIdentity(more);
  }

  /** The settings of this scenario that some of {@code all} do not share. */
  public Map<String, String> apartFrom(List<ScenarioIdentity> all) {
    Map<String, String> own = new LinkedHashMap<>(settings);
    List<Map.Entry<String, String>> shared = new ArrayList<>(settings.entrySet());
    all.forEach(other -> shared.retainAll(other.settings.entrySet()));
    shared.forEach(setting -> own.remove(setting.getKey()));
    return own;
  }

  /** {@link #apartFrom} in one line. If there are too many, items of lists are left out first. */
  public String labelAmong(List<ScenarioIdentity> all) {
    Map<String, String> own = apartFrom(all);
    if (own.isEmpty()) {
      return "only the common settings";
    }
    return own.entrySet().stream()
            .sorted(Comparator.comparing(setting -> setting.getKey().matches(".*\\.\\d.*")))
            .limit(MAX_IN_LABEL)
            .map(setting -> setting.getKey() + "=" + setting.getValue())
            .collect(Collectors.joining(", "))
        + (own.size() > MAX_IN_LABEL ? ", and " + (own.size() - MAX_IN_LABEL) + " more" : "");
  }

  private static Map<String, String> flattened(Node scenario) {
    Map<String, String> settings = new LinkedHashMap<>();
    Node battle =
        scenario.without("seed", "matches", "first_match", "format", "only", "pcap", "background");
    battle.entries().forEach((key, value) -> flatten(key, value, settings));
    List<Node> sources = scenario.get("background").items();
    String background = Conditions.background(sources);
    // The words for a fitted source, or for a program's own, do not hold its settings.
    boolean isUnnamed =
        background.contains(ChosenSource.FITTED) || background.contains(ChosenSource.CUSTOM);
    settings.put(
        "background",
        isUnnamed ? stamped(background, checksum(Json.compact(sources))) : background);
    return settings;
  }

  private static void flatten(String key, Node value, Map<String, String> settings) {
    if (value.hasKeys()) {
      value.entries().forEach((inner, child) -> flatten(key + "." + inner, child, settings));
    } else if (value.isList()) {
      settings.put(key, "list of " + value.items().size());
      for (int item = 0; item < value.items().size(); item++) {
        flatten(key + "." + item, value.items().get(item), settings);
      }
    } else {
      settings.put(key, value.isNull() ? "null" : value.text());
    }
  }

  private static String checksum(String text) {
    return Sha256.of(text.getBytes(UTF_8));
  }

  private static String stamped(String name, String sha256) {
    return name + " (" + sha256.substring(0, Math.min(CHECKSUM_DIGITS, sha256.length())) + ")";
  }
}
