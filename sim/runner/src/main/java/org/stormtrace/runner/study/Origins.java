package org.stormtrace.runner.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.scenario.Conditions;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Recipes;
import org.stormtrace.runner.scenario.Slot;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.scheme.StudySettings;

/**
 * What made the bundles of a study.
 *
 * @param scenarios each once, without its seed and match number
 * @param warnings of what their means will mix or assume, one line each
 */
record Origins(
    List<Recipe> recipes, List<PluginStamp> stamps, List<Made> scenarios, List<String> warnings) {
  record Made(Node settings, OptionalDouble tickHz) {}

  /** Refuses bundles that are not fit for a study. {@code check} gets each one. */
  static Origins of(List<Path> bundles, Consumer<StoredBundle> check) {
    Set<String> releases = new TreeSet<>();
    Map<List<Long>, Path> seen = new HashMap<>();
    List<Recipe> recipes = new ArrayList<>();
    List<PluginStamp> stamps = new ArrayList<>();
    Map<String, Made> scenarios = new LinkedHashMap<>();
    int leaving = 0;
    for (Path folder : bundles) {
      StoredBundle bundle = StoredBundle.open(folder);
      bundle.checkHasPackets();
      check.accept(bundle);
      Path twin = seen.put(List.of(bundle.seed(), (long) bundle.index()), folder);
      if (twin != null) {
        // Their rows could not be told apart, and the intervals take matches to be independent.
        throw new Refusal(
            folder + ": has the same seed and match number as " + twin,
            "study them apart, or simulate one with another %s",
            Choice.SEED);
      }
      Recipes.of(bundle).appendTo(recipes);
      stamps.addAll(bundle.plugins());
      releases.add(Names.quote(bundle.productVersion()));
      Node scenario = bundle.scenario().without("seed", "first_match");
      scenarios.putIfAbsent(
          Json.compact(scenario) + bundle.tickHz(), new Made(scenario, bundle.tickHz()));
      boolean byPlugin =
          bundle.plugins().stream().anyMatch(stamp -> stamp.kind().equals(Slot.POLICY.kind()));
      leaving += !byPlugin && spectatorsLeave(bundle.scenario().get("spectators")) ? 1 : 0;
    }
    List<String> warnings = new ArrayList<>();
    if (releases.size() > 1) {
      warnings.add(
          "the bundles were made by the releases "
              + String.join(" and ", releases)
              + ", and the study's means mix them");
    }
    warnOfSeveralBuilds(stamps, warnings::add);
    warnOfBothMeasuredModels(recipes, warnings::add);
    if (leaving > 0) {
      warnings.add(
          "in "
              + leaving
              + " of "
              + bundles.size()
              + " bundles spectators leave early, and so they do in every scheme; they stay in"
              + " matches whose spectators.leave_after_s is null");
    }
    return new Origins(recipes, stamps, List.copyOf(scenarios.values()), warnings);
  }

  Assumptions assumptions(StudySettings study) {
    Node studied = Documents.of(study);
    return Assumptions.ofAll(
        scenarios.stream()
            .map(scenario -> Conditions.of(scenario.settings(), studied, scenario.tickHz()))
            .toList());
  }

  private static boolean spectatorsLeave(Node settings) {
    return !settings.get("leave_after_s").isNull()
        && settings
            .find("stay_share")
            .map(share -> share.as(Numbers::parse).doubleValue() < 1)
            .orElse(true);
  }

  /** The manifests of both may say {@code measured}, so a user cannot be taken to know. */
  private static void warnOfBothMeasuredModels(List<Recipe> recipes, Consumer<String> warnings) {
    List<String> models = recipes.stream().map(Recipe::model).toList();
    if (models.contains(Model.MEASURED_NAME) && models.contains(Model.MEASURED_1_NAME)) {
      warnings.accept(
          "some bundles are of the model 'measured' and some of 'measured-1', which a manifest of"
              + " format version 1 calls 'measured'; the study's means mix the two");
    }
  }

  private static void warnOfSeveralBuilds(List<PluginStamp> stamps, Consumer<String> warnings) {
    List<String> builds = stamps.stream().distinct().map(Stamps::describe).toList();
    builds.stream()
        .distinct()
        .filter(plugin -> Collections.frequency(builds, plugin) > 1)
        .forEach(
            plugin ->
                warnings.accept(
                    "the bundles were made with different builds of the "
                        + plugin
                        + ", and the study's means mix them"));
  }
}
