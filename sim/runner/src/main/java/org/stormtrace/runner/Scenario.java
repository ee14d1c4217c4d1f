package org.stormtrace.runner;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.traffic.background.BackgroundSource;

/**
 * All that decides a series of matches. Immutable, and safe to share among threads. Each method
 * throws {@link org.stormtrace.base.BadInputException} for a bad setting.
 */
public final class Scenario {
  private final ResolvedScenario resolved;

  private Scenario(ResolvedScenario resolved) {
    this.resolved = resolved;
  }

  /** The paper's model with 100 players on the built-in map, and seed 1. */
  public static Scenario defaults() {
    return new Scenario(ResolvedScenario.defaults());
  }

  /**
   * Reads a YAML or JSON scenario, or a bundle's manifest. What it leaves out keeps its default.
   */
  public static Scenario read(Path file) {
    return new Scenario(ScenarioLoader.load(file, List.of(), Plugins.NONE));
  }

  public Scenario withSeed(long seed) {
    return with("seed", Long.toString(seed));
  }

  public Scenario withPlayers(int players) {
    return with("players", Integer.toString(players));
  }

  /** Changes any setting by its dotted key, as in {@code with("spectators.leave_after_s", "5")}. */
  public Scenario with(String key, String value) {
    return new Scenario(resolved.with(key, value));
  }

  /** Adds a background source by its spec, such as {@code "quake3:players=8"}. */
  public Scenario withBackground(String spec) {
    return new Scenario(resolved.withBackground(spec));
  }

  /**
   * Adds a background source of your own. A manifest records its name, but cannot make it again.
   */
  public Scenario withBackground(BackgroundSource source) {
    return new Scenario(resolved.withBackground(source));
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public Match simulate(int index) {
    return new Match(resolved.simulate(index));
  }
}
