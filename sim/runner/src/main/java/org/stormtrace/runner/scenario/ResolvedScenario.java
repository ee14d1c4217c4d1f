package org.stormtrace.runner.scenario;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.Contract;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.world.engine.BattleRoyale;

/**
 * A scenario's settings, with all that they name read and chosen: model, map, background sources
 * and strategies. Immutable, and safe to share among threads.
 *
 * @param plugins all that are loaded, with their settings
 */
public record ResolvedScenario(
    Settings settings,
    Model model,
    MapPack map,
    List<ChosenSource> sources,
    Plugins plugins,
    Strategies strategies) {

  /** {@code typed} holds the settings as the user gave them, to place an error. */
  ResolvedScenario(
      Settings settings,
      Model model,
      MapPack map,
      List<ChosenSource> sources,
      Plugins plugins,
      Node typed) {
    this(
        settings,
        model,
        map,
        List.copyOf(sources),
        plugins,
        Strategies.choose(settings, model, map.map(), plugins, typed));
  }

  public static ResolvedScenario defaults() {
    return ScenarioLoader.load(null, List.of(), Plugins.NONE);
  }

  /** Changes a setting by its dotted key. */
  public ResolvedScenario with(String key, String value) {
    Node change = Documents.setting("scenario", key, value);
    return with(
        change.without(Plugins.SECTION),
        plugins.configured(Documents.empty("scenario"), List.of(change)));
  }

  /** Adds a program's own plug-in, and chooses it. */
  public <T extends Plugin> ResolvedScenario with(Contract<T> contract, T plugin) {
    Plugins more = plugins.with(contract.type(), plugin);
    return with(Documents.plainSetting("scenario", contract.key(), plugin.name()), more);
  }

  private ResolvedScenario with(Node change, Plugins available) {
    Settings changed = StormChoice.overlay(change, settings, model);
    return new ResolvedScenario(
        changed,
        change.find("model").map(node -> Model.named(node, null)).orElse(model),
        change.find("map").map(node -> ScenarioLoader.readMap(node, null)).orElse(map),
        change.find("background").isPresent() ? ScenarioLoader.readSources(changed, null) : sources,
        available,
        change);
  }

  /** Adds a background source by its spec, such as {@code "quake3:players=8"}. */
  public ResolvedScenario withBackground(String spec) {
    return plus(BackgroundModels.resolve(spec, List.of()));
  }

  public ResolvedScenario withBackground(BackgroundSource source) {
    return plus(new ChosenSource(ChosenSource.CUSTOM, source));
  }

  private ResolvedScenario plus(ChosenSource source) {
    return withSources(settings, Stream.concat(sources.stream(), Stream.of(source)).toList());
  }

  /** Applies settings such as {@code background.0.players}, however the sources were written. */
  public ResolvedScenario withSourceSettings(List<Node> changes) {
    if (changes.isEmpty()) {
      return this;
    }
    Node spelledOut =
        Documents.of(Map.of("background", sources.stream().map(ChosenSource::resolved).toList()));
    Settings changed = Binder.overlay(Node.merge(spelledOut, changes), settings);
    return withSources(changed, ScenarioLoader.readSources(changed, null));
  }

  private ResolvedScenario withSources(Settings changed, List<ChosenSource> others) {
    return new ResolvedScenario(changed, model, map, others, plugins, Documents.empty("scenario"));
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public PlayedMatch simulate(int index) {
    return new PlayedMatch(this, index);
  }

  /** That match as a MASON model, not yet started. */
  public BattleRoyale battle(int index) {
    return new BattleRoyale(strategies.world(), seeds(index).child("world"));
  }

  Seeds seeds(int index) {
    Check.range("match", index, 0, Settings.MAX_MATCHES - 1);
    return new Seeds(settings.seed()).child(index);
  }

  /** The plug-ins that the settings choose. */
  public List<PluginStamp> stamps() {
    return strategies.stamps();
  }

  /** The server's tick rate; empty if a plug-in makes the packets. */
  public OptionalDouble tickHz() {
    return strategies.tickHz();
  }

  /**
   * The settings by key, as a result stores them.
   *
   * @param replaced the values that name the result's copies of files, in place of the originals
   * @param used the plug-ins whose settings are included
   */
  public Map<String, @Nullable Object> stored(Map<String, ?> replaced, List<PluginStamp> used) {
    Map<String, @Nullable Object> keys = settings.stored();
    keys.putAll(replaced);
    ComponentSettings ofPlugins = plugins.settingsOf(used);
    if (!ofPlugins.byKey().isEmpty()) {
      keys.put(Plugins.SECTION, ofPlugins);
    }
    return keys;
  }
}
