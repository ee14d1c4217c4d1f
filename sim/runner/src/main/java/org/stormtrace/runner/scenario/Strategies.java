package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Contract;
import org.stormtrace.base.plugin.Contract.BuiltIn;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.engine.CheckedTraffic;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.SpectatorPolicy;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.measured.BoutBehaviour;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.LegBehaviour;
import org.stormtrace.world.plugin.CheckedBehaviour;
import org.stormtrace.world.plugin.CheckedPolicy;
import org.stormtrace.world.plugin.CheckedRule;
import org.stormtrace.world.spectators.SpectatorChains;

/**
 * How a scenario's matches are played and sent: the model's strategies, with those that the
 * settings name in their place. This is the only place that chooses.
 *
 * @param tickHz that of {@code traffic}; empty for a plug-in
 * @param stamps of the plug-ins among them
 */
public record Strategies(
    Setup world, TrafficModel traffic, OptionalDouble tickHz, List<PluginStamp> stamps) {

  public static final Contract<Behaviour> BEHAVIOUR =
      new Contract<>(
          Behaviour.class,
          "behaviour",
          "behaviour",
          new BuiltIn(LegBehaviour.NAME, LegBehaviour.class),
          new BuiltIn(BoutBehaviour.NAME, BoutBehaviour.class));
  public static final Contract<EliminationRule> RULE =
      new Contract<>(
          EliminationRule.class,
          "elimination rule",
          "eliminations.rule",
          new BuiltIn(ClosestPairRule.NAME, ClosestPairRule.class),
          new BuiltIn(FightRule.NAME, FightRule.class));
  public static final Contract<SpectatorPolicy> POLICY =
      new Contract<>(
          SpectatorPolicy.class,
          "spectator policy",
          "spectators.policy",
          new BuiltIn(SpectatorChains.NAME, SpectatorChains.class));
  public static final Contract<TrafficModel> TRAFFIC =
      new Contract<>(
          TrafficModel.class,
          "traffic model",
          "traffic.model",
          new BuiltIn(PaperTraffic.NAME, PaperTraffic.class),
          new BuiltIn(FittedTraffic.NAME, FittedTraffic.class));
  public static final List<Contract<?>> CONTRACTS = List.of(BEHAVIOUR, RULE, POLICY, TRAFFIC);

  /** {@code typed} holds the settings as the user gave them, to place an error. */
  static Strategies choose(
      Settings settings, Model model, GameMap map, Plugins plugins, Node typed) {
    Chooser chooser = new Chooser(settings, plugins, typed, new ArrayList<>());
    Setup world = chooser.world(model, map);
    TrafficModel traffic = chooser.traffic(model);
    return new Strategies(world, traffic, chooser.tickHz(model), List.copyOf(chooser.stamps()));
  }

  /** The figures of {@code measured} for the rule {@code fights}. */
  public static FightModel builtInFights() {
    return Model.measured().world().fights().orElseThrow();
  }

  private record Chooser(Settings settings, Plugins plugins, Node typed, List<PluginStamp> stamps) {
    Setup world(Model model, GameMap map) {
      Rules rules = settings.rules(model);
      Optional<FightModel> fights = fights(model);
      Setup own = model.world().setup(rules, map, fights);
      // A built-in behaviour may be the other model's, and then brings that model's speed along.
      Setup walker =
          modelOwning(model, settings.behaviour(), LegBehaviour.NAME, BoutBehaviour.NAME)
              .world()
              .setup(rules, map, fights);
      Behaviour behaviour =
          plugin(BEHAVIOUR, settings.behaviour(), CheckedBehaviour::new, walker.behaviour());
      Function<Provided<EliminationRule>, EliminationRule> checkedRule =
          provided -> new CheckedRule(provided, rules.storm().closedS());
      return new Setup(
          map,
          own.players(),
          own.teamSize(),
          own.storm(),
          own.arrival(),
          behaviour,
          walker.speedLimitMPerS(),
          plugin(RULE, settings.eliminations().rule(), checkedRule, own.eliminationRule()),
          plugin(
              POLICY, settings.spectators().policy(), CheckedPolicy::new, own.spectatorPolicy()));
    }

    /**
     * The figures for the rule {@code fights}, if it is chosen. A model that has none takes those
     * of {@code measured}.
     */
    private Optional<FightModel> fights(Model model) {
      Optional<FightModel> own = model.world().fights();
      Optional<String> rule = settings.eliminations().rule();
      if (rule.isEmpty()) {
        return own;
      }
      return rule.get().equals(FightRule.NAME)
          ? own.or(() -> Optional.of(builtInFights()))
          : Optional.empty();
    }

    TrafficModel traffic(Model model) {
      TrafficModel builtIn = trafficSource(model).trafficModel(settings.traffic());
      return plugin(TRAFFIC, settings.traffic().model(), CheckedTraffic::new, builtIn);
    }

    OptionalDouble tickHz(Model model) {
      return settings.traffic().model().map(TRAFFIC.builtInNames()::contains).orElse(true)
          ? OptionalDouble.of(trafficSource(model).tickHz(settings.traffic()))
          : OptionalDouble.empty();
    }

    private Model trafficSource(Model model) {
      return modelOwning(model, settings.traffic().model(), PaperTraffic.NAME, FittedTraffic.NAME);
    }

    /** The model to take a chosen built-in strategy from. {@code measured} fills a missing half. */
    private static Model modelOwning(
        Model model, Optional<String> chosen, String papers, String fitted) {
      String name = chosen.orElse("");
      return name.equals(papers)
          ? Model.PAPER
          : name.equals(fitted) ? Model.measured().with(model) : model;
    }

    /** The chosen plug-in inside its checks, or {@code builtIn} if the setting names no plug-in. */
    private <T extends Plugin> T plugin(
        Contract<T> contract,
        Optional<String> chosen,
        Function<Provided<T>, T> checked,
        T builtIn) {
      String name = chosen.orElse(builtIn.name());
      Optional<Provided<T>> provided = plugins.find(contract, name);
      if (provided.isEmpty() && !contract.builtInNames().contains(name)) {
        throw unknown(contract, name);
      }
      provided.ifPresent(found -> stamps.add(found.stamp()));
      return provided.map(checked).orElse(builtIn);
    }

    private BadInputException unknown(Contract<?> contract, String name) {
      for (Contract<?> other : CONTRACTS) {
        if (plugins.names(other.type()).contains(name)) {
          String cause = "'%s' is no %s; it is chosen by the setting %s";
          return error(contract.key(), cause.formatted(name, contract.noun(), other.key()));
        }
      }
      List<String> valid = new ArrayList<>(contract.builtInNames());
      valid.addAll(plugins.names(contract.type()));
      String cause =
          "there is no %s %s; choose from %s"
              .formatted(contract.noun(), Names.quote(name), String.join(", ", valid));
      return new Refusal(
          error(contract.key(), cause), "if it is a plug-in, load its jar with %s", Choice.PLUGIN);
    }

    private BadInputException error(String key, String cause) {
      Optional<Node> given = typed.at(key);
      return given.isPresent()
          ? given.get().error(cause)
          : new BadInputException(key + ": " + cause);
    }
  }
}
