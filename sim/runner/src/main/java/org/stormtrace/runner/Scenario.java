package org.stormtrace.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
public final class Scenario {
  private final Settings settings;
  private final Model model;
  private final MapPack map;
  private final List<ChosenSource> sources;

  Scenario(Settings settings, Model model, MapPack map, List<ChosenSource> sources) {
    this.model = model;
    this.sources = List.copyOf(sources);
    this.settings = settings;
    this.map = map;
  }

  /** The paper's model with 100 players on the built-in map, and seed 1. */
  public static Scenario defaults() {
    return new Scenario(Settings.DEFAULTS, Model.PAPER, MapPack.builtIn(), List.of());
  }

  /**
   * Reads a YAML or JSON scenario, or a bundle's manifest. What it leaves out keeps its default.
   */
  public static Scenario read(Path file) {
    return ScenarioLoader.load(file, List.of());
  }

  public Scenario withSeed(long seed) {
    return with("seed", Long.toString(seed));
  }

  public Scenario withPlayers(int players) {
    return with("players", Integer.toString(players));
  }

  /** Changes any setting by its dotted key, as in {@code with("spectators.leave_after_s", "5")}. */
  public Scenario with(String key, String value) {
    Node change = Documents.setting("scenario", key, value);
    Settings changed = Binder.overlay(change, settings);
    return new Scenario(
        changed,
        change.find("model").map(node -> Model.named(node, null)).orElse(model),
        change.find("map").map(node -> ScenarioLoader.readMap(node, null)).orElse(map),
        change.find("background").isPresent()
            ? ScenarioLoader.readSources(changed, null)
            : sources);
  }

  /** Adds a background source by its spec, such as {@code "quake3:players=8"}. */
  public Scenario withBackground(String spec) {
    return plus(BackgroundModels.resolve(spec, List.of()));
  }

  /**
   * Adds a background source of your own. A manifest records its name, but cannot make it again.
   */
  public Scenario withBackground(BackgroundSource source) {
    return plus(new ChosenSource(ChosenSource.CUSTOM, source));
  }

  private Scenario plus(ChosenSource source) {
    return new Scenario(
        settings, model, map, Stream.concat(sources.stream(), Stream.of(source)).toList());
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public Match simulate(int index) {
    Check.range("match", index, 0, Settings.MAX_MATCHES - 1);
    return new Match(settings, model, map, sources, index);
  }

  MapPack map() {
    return map;
  }

  Model model() {
    return model;
  }

  List<ChosenSource> sources() {
    return sources;
  }

  Settings settings() {
    return settings;
  }
}
