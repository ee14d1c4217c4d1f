package org.stormtrace.runner;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.SpectatorPolicy;
import sim.engine.SimState;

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

  /** As {@link #read(Path)}, for a file that names some of these plug-ins. */
  public static Scenario read(Path file, List<? extends Plugin> plugins) {
    return new Scenario(ScenarioLoader.load(file, List.of(), Plugins.of(plugins)));
  }

  public Scenario withSeed(long seed) {
    return with("seed", Long.toString(seed));
  }

  public Scenario withPlayers(int players) {
    return with("players", Integer.toString(players));
  }

  /**
   * Changes any setting by its dotted key, as in {@code with("spectators.leave_after_s", "5")}. A
   * key under {@code plugins} changes a plug-in that was added.
   */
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

  /** Lets this behaviour walk every player, in place of the model's. */
  public Scenario withBehaviour(Behaviour behaviour) {
    return new Scenario(resolved.with(Strategies.BEHAVIOUR, behaviour));
  }

  public Scenario withEliminationRule(EliminationRule rule) {
    return new Scenario(resolved.with(Strategies.RULE, rule));
  }

  public Scenario withSpectatorPolicy(SpectatorPolicy policy) {
    return new Scenario(resolved.with(Strategies.POLICY, policy));
  }

  public Scenario withTrafficModel(TrafficModel model) {
    return new Scenario(resolved.with(Strategies.TRAFFIC, model));
  }

  /**
   * Match number {@code index} as a MASON model, not yet started, for a program that steps it or
   * adds agents of its own. Each start plays the battle that {@link #simulate} gives.
   */
  public SimState simState(int index) {
    return resolved.battle(index);
  }

  /** Plays match number {@code index} of this scenario's seed, from 0. */
  public Match simulate(int index) {
    return new Match(resolved.simulate(index));
  }
}
