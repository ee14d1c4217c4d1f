package org.stormtrace.runner;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.MapPack;

/**
 * All that decides a series of matches. Immutable, and safe to share among threads. Each method
 * throws {@link BadInputException} for a bad setting.
 */
public final class Scenario {
  private final Settings settings;
  private final MapPack map;

  Scenario(Settings settings, MapPack map) {
    this.settings = settings;
    this.map = map;
  }

  /** The paper's model with 100 players on the built-in map, and seed 1. */
  public static Scenario defaults() {
    return new Scenario(Settings.DEFAULTS, MapPack.builtIn());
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
        changed, change.find("map").map(node -> ScenarioLoader.readMap(node, null)).orElse(map));
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public Match simulate(int index) {
    Check.range("match", index, 0, Settings.MAX_MATCHES - 1);
    return new Match(settings, map, index);
  }

  String mapName() {
    return map.name();
  }

  Settings settings() {
    return settings;
  }
}
