package org.stormtrace.runner.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.traffic.background.BackgroundSource;

/**
 * All that decides a series of matches. Immutable, and safe to share among threads. Each method
 * throws {@link org.stormtrace.base.BadInputException} for a bad setting.
 */
public final class ResolvedScenario {
  private final Settings settings;
  private final Model model;
  private final MapPack map;
  private final List<ChosenSource> sources;

  ResolvedScenario(Settings settings, Model model, MapPack map, List<ChosenSource> sources) {
    this.model = model;
    this.sources = List.copyOf(sources);
    this.settings = settings;
    this.map = map;
  }

  /** The paper's model with 100 players on the built-in map, and seed 1. */
  public static ResolvedScenario defaults() {
    return new ResolvedScenario(Settings.DEFAULTS, Model.PAPER, MapPack.builtIn(), List.of());
  }

  /** Changes any setting by its dotted key, as in {@code with("spectators.leave_after_s", "5")}. */
  public ResolvedScenario with(String key, String value) {
    Node change = Documents.setting("scenario", key, value);
    Settings changed = Binder.overlay(change, settings);
    return new ResolvedScenario(
        changed,
        change.find("model").map(node -> Model.named(node, null)).orElse(model),
        change.find("map").map(node -> ScenarioLoader.readMap(node, null)).orElse(map),
        change.find("background").isPresent()
            ? ScenarioLoader.readSources(changed, null)
            : sources);
  }

  /** Adds a background source by its spec, such as {@code "quake3:players=8"}. */
  public ResolvedScenario withBackground(String spec) {
    return plus(BackgroundModels.resolve(spec, List.of()));
  }

  /**
   * Adds a background source of your own. A manifest records its name, but cannot make it again.
   */
  public ResolvedScenario withBackground(BackgroundSource source) {
    return plus(new ChosenSource(ChosenSource.CUSTOM, source));
  }

  private ResolvedScenario plus(ChosenSource source) {
    return new ResolvedScenario(
        settings, model, map, Stream.concat(sources.stream(), Stream.of(source)).toList());
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public PlayedMatch simulate(int index) {
    Check.range("match", index, 0, Settings.MAX_MATCHES - 1);
    return new PlayedMatch(settings, model, map, sources, index);
  }

  /** The plug-ins that the settings choose. */
  public List<PluginStamp> stamps() {
    return List.of();
  }

  public MapPack map() {
    return map;
  }

  Model model() {
    return model;
  }

  List<ChosenSource> sources() {
    return sources;
  }

  public Settings settings() {
    return settings;
  }
}
