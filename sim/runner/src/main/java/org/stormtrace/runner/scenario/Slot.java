package org.stormtrace.runner.scenario;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.SpectatorPolicy;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.measured.BoutBehaviour;
import org.stormtrace.world.paper.LegBehaviour;
import org.stormtrace.world.spectators.SpectatorChains;

/**
 * A setting that names one of a match's strategies.
 *
 * @param kind the contract as messages and results call it
 * @param chosen reads the setting, which is empty where the model's own strategy is wanted
 */
public record Slot<T extends Plugin>(
    String key,
    String kind,
    Class<T> contract,
    List<String> builtIn,
    Function<Settings, Optional<String>> chosen) {

  public static final Slot<Behaviour> BEHAVIOUR =
      new Slot<>(
          "behaviour",
          "behaviour",
          Behaviour.class,
          List.of(LegBehaviour.NAME, BoutBehaviour.NAME),
          Settings::behaviour);
  public static final Slot<EliminationRule> RULE =
      new Slot<>(
          "eliminations.rule",
          "elimination rule",
          EliminationRule.class,
          List.of(ClosestPairRule.NAME, FightRule.NAME),
          settings -> settings.eliminations().rule());
  public static final Slot<SpectatorPolicy> POLICY =
      new Slot<>(
          "spectators.policy",
          "spectator policy",
          SpectatorPolicy.class,
          List.of(SpectatorChains.NAME),
          settings -> settings.spectators().policy());
  public static final Slot<TrafficModel> TRAFFIC =
      new Slot<>(
          "traffic.model",
          "traffic model",
          TrafficModel.class,
          List.of(PaperTraffic.NAME, FittedTraffic.NAME),
          settings -> settings.traffic().model());

  public static final List<Slot<?>> ALL = List.of(BEHAVIOUR, RULE, POLICY, TRAFFIC);

  /**
   * The plug-in that the setting names; empty if it names none, or a built-in strategy.
   *
   * @param typed the settings as the user gave them, to place an error
   */
  Optional<Provided<T>> plugin(Settings settings, Plugins plugins, Node typed) {
    String name = chosen.apply(settings).orElse(builtIn.get(0));
    Optional<Provided<T>> found = plugins.find(contract, kind, name, builtIn);
    if (found.isPresent() || builtIn.contains(name)) {
      return found;
    }
    for (Slot<?> other : ALL) {
      if (plugins.names(other.contract()).contains(name)) {
        throw error(
            typed, "'" + name + "' is no " + kind + "; it is chosen by the setting " + other.key());
      }
    }
    List<String> valid = Stream.concat(builtIn.stream(), plugins.names(contract).stream()).toList();
    String cause =
        "there is no "
            + kind
            + " "
            + Names.quote(name)
            + "; choose from "
            + String.join(", ", valid);
    throw new Refusal(
        error(typed, cause), "if it is a plug-in, load its jar with %s", Choice.PLUGIN);
  }

  private BadInputException error(Node typed, String cause) {
    return typed
        .at(key)
        .map(node -> node.error(cause))
        .orElseGet(() -> new BadInputException(key + ": " + cause));
  }
}
