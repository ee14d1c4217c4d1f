package org.stormtrace.runner.scenario;

import java.util.Map;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.world.storm.StormSettings;

/**
 * Chooses between a model's own storm and a scenario's. In bound settings, the default storm stands
 * for the model's own, so that one stored scenario can be swept over several models.
 */
final class StormChoice {
  private static final String KEY = "storm";
  private static final String SOURCE_KEY = "storm_source";

  private StormChoice() {}

  /** The storm that the matches have. */
  static StormSettings of(Settings settings, Model model) {
    boolean isOpen =
        settings.stormSource() == Settings.StormSource.MODEL
            && settings.storm().equals(StormSettings.PAPER);
    return model.storm().filter(own -> isOpen).orElse(settings.storm());
  }

  /**
   * {@code base} with the keys of {@code change}. Those of the storm change the model's own storm.
   */
  static Settings overlay(Node change, Settings base, Model model) {
    Node storm = change.find(KEY).filter(given -> !given.isNull()).orElse(null);
    if (storm == null || model.storm().isEmpty()) {
      return Binder.overlay(change, base);
    }
    Settings others = Binder.overlay(change.without(KEY), base);

    StormSettings changed = Binder.overlay(storm, of(others, model));
    Settings.StormSource source =
        changed.equals(StormSettings.PAPER) ? Settings.StormSource.SCENARIO : others.stormSource();
    return Binder.with(others, Map.of(KEY, changed, SOURCE_KEY, source));
  }

  /**
   * Every scenario that was saved from {@code config} has the whole default storm, whatever its
   * model, so that section says nothing.
   */
  static Node withoutSavedDefaults(Node scenario) {
    return scenario.find(KEY).filter(StormChoice::isCopyOfDefaults).isPresent()
        ? scenario.without(KEY)
        : scenario;
  }

  private static boolean isCopyOfDefaults(Node storm) {
    return Json.fields(StormSettings.PAPER).keySet().stream()
            .allMatch(key -> storm.find(key).isPresent())
        && storm.get("eyes").isList()
        && Binder.overlay(storm, StormSettings.PAPER).equals(StormSettings.PAPER);
  }
}
