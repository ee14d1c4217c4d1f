package org.stormtrace.experiment.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.PlayedMatch;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.scheme.StudySettings;

/** Matches that go straight into a study, as at one point of a campaign, or in a fleet. */
public record StudiedScenario(ResolvedScenario scenario, StudyPlan plan) {
  public StudiedScenario {
    Check.that(
        scenario.settings().only() == Settings.Only.ALL,
        "only",
        "a campaign or a fleet studies packets, so it cannot skip them");
  }

  public Comparison study() {
    return plan.study();
  }

  /** Streams a match through the study. If a plug-in fails, the error names the match. */
  public MatchResult run(PlayedMatch match, DoubleConsumer progress) {
    try {
      return study().run(match, progress);
    } catch (PluginException e) {
      throw e.inMatch(match.seed(), match.index());
    }
  }

  /** The plug-ins that have a part. */
  public List<PluginStamp> stamps() {
    return Stream.concat(scenario.stamps().stream(), study().stamps().stream()).distinct().toList();
  }

  /** Every setting by key, with those of the plug-ins in {@code used}. Paths lead to the copies. */
  public Map<String, @Nullable Object> stored(InputCopies copies, List<PluginStamp> used) {
    Model model = scenario.model();
    String modelName = model.storedName();
    Map<String, Object> paths = new LinkedHashMap<>();
    paths.put(
        "model",
        Model.isBuiltIn(modelName)
            ? modelName
            : copies.file(Path.of(scenario.settings().model()), model.text().getBytes(UTF_8)));
    paths.put(
        "map",
        Bundles.carries(scenario.map()) ? copies.map(scenario.map()) : Settings.BUILT_IN_MAP);
    paths.put("background", scenario.sources().stream().map(StudiedScenario::shortest).toList());
    paths.put(StudySettings.SECTION, plan.settingsWithCopies(copies::file));
    return scenario.stored(paths, used);
  }

  private static Object shortest(ChosenSource source) {
    return source.model().equals(ChosenSource.FITTED)
        ? source.resolved()
        : Recipes.spec(Documents.of(source.resolved()));
  }

  /** Which settings are read. */
  public SettingsUse use(Purpose purpose) {
    SettingsUse run = purpose.applyTo(plan.addTo(new ScenarioWarnings(scenario).use()));
    scenario.plugins().addTo(run, stamps());
    return run;
  }

  /** The warnings that a reader of the results must know of. Each is one line. */
  public List<String> storedWarnings() {
    List<String> warnings = new ArrayList<>(new ScenarioWarnings(scenario).ofPacing());
    warnings.addAll(study().warnings());
    study().otherTickRate(scenario.tickHz()).ifPresent(warnings::add);
    return warnings;
  }
}
