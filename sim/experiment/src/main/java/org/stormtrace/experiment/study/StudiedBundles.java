package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.experiment.scenario.ScenarioIdentity;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.ScenarioSummary;
import org.stormtrace.study.result.Tally;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * What made the bundles of a study.
 *
 * @param scenarios each once, in the order of their first bundles
 * @param scenarioOfBundle for each bundle, the number of its scenario
 * @param warnings one line each, about what the means over these bundles mix or assume
 */
record StudiedBundles(
    List<Recipe> recipes,
    List<PluginStamp> stamps,
    List<Group> scenarios,
    List<Integer> scenarioOfBundle,
    List<String> warnings) {
  /** The bundles of one scenario. {@code settings} are those of the first. */
  record Group(
      ScenarioIdentity identity, Node settings, OptionalDouble tickHz, List<Recipe> recipes) {}

  private record MatchKey(int scenario, long seed, int match) {}

  /** Refuses bundles that are not fit for a study. {@code check} gets each one. */
  static StudiedBundles of(List<Path> bundles, Consumer<StoredBundle> check) {
    Set<String> releases = new TreeSet<>();
    Map<MatchKey, Path> seen = new HashMap<>();
    List<Recipe> recipes = new ArrayList<>();
    List<PluginStamp> stamps = new ArrayList<>();
    Map<ScenarioIdentity, Integer> numbers = new HashMap<>();
    List<Group> scenarios = new ArrayList<>();
    List<Integer> scenarioOfBundle = new ArrayList<>();
    int leaving = 0;
    for (Path folder : bundles) {
      StoredBundle bundle = StoredBundle.open(folder);
      bundle.checkHasPackets();
      check.accept(bundle);
      ScenarioIdentity identity = ScenarioIdentity.of(bundle);
      int scenario = numbers.computeIfAbsent(identity, unused -> scenarios.size());
      if (scenario == scenarios.size()) {
        scenarios.add(new Group(identity, bundle.scenario(), bundle.tickHz(), new ArrayList<>()));
      }
      scenarioOfBundle.add(scenario);
      Path twin = seen.put(new MatchKey(scenario, bundle.seed(), bundle.index()), folder);
      if (twin != null) {
        // Their rows could not be told apart, and the intervals take matches to be independent.
        throw new Refusal(
            "%s: has the same seed and match number as %s, and the same scenario"
                .formatted(folder, twin),
            "leave one out, or simulate one with another %s",
            Choice.SEED);
      }
      Recipe recipe = Recipes.of(bundle);
      recipe.appendTo(recipes);
      recipe.appendTo(scenarios.get(scenario).recipes());
      stamps.addAll(bundle.plugins());
      releases.add(bundle.productVersion());
      SpectatorSettings spectators =
          Binder.overlayKnown(bundle.scenario().get("spectators"), SpectatorSettings.STAY);
      leaving += Conditions.isByPlugin(spectators) || spectators.allStay() ? 0 : 1;
    }
    List<String> warnings = new ArrayList<>();
    if (releases.size() > 1 && !releases.stream().allMatch(Product::playsAlike)) {
      String names = String.join(" and ", releases.stream().map(Names::quote).toList());
      warnings.add(
          "the bundles were made by the releases %s, whose matches are averaged together where their settings are the same"
              .formatted(names));
    }
    List<String> builds = stamps.stream().distinct().map(PluginStamp::described).toList();
    for (String plugin : new LinkedHashSet<>(builds)) {
      if (Collections.frequency(builds, plugin) > 1) {
        warnings.add(
            "the bundles were made with different builds of the %s, so each build is a scenario of its own"
                .formatted(plugin));
      }
    }
    if (leaving > 0) {
      warnings.add(
          "in %s of %s bundles spectators leave early, and so they do in every scheme; they stay in matches whose spectators.leave_after_s is null"
              .formatted(leaving, bundles.size()));
    }
    return new StudiedBundles(recipes, stamps, scenarios, scenarioOfBundle, warnings);
  }

  private List<ScenarioIdentity> identities() {
    return scenarios.stream().map(Group::identity).toList();
  }

  /** Sums up each scenario, from the tally of its matches. */
  List<ScenarioSummary> summaries(List<Tally> tallies, StudySettings study, boolean hasHostRates) {
    List<ScenarioIdentity> all = identities();
    List<ScenarioSummary> summaries = new ArrayList<>();
    for (Group group : scenarios) {
      int number = summaries.size();
      summaries.add(
          new ScenarioSummary(
              number,
              group.identity().labelAmong(all),
              group.identity().apartFrom(all),
              group.recipes(),
              Conditions.of(group.settings(), study, group.tickHz(), hasHostRates),
              tallies.get(number).summary(group.tickHz()),
              study.latency() ? tallies.get(number).latency() : null));
    }
    return summaries;
  }

  /** What sets each scenario apart from the others. */
  List<String> labels() {
    List<ScenarioIdentity> all = identities();
    return all.stream().map(identity -> identity.labelAmong(all)).toList();
  }
}
