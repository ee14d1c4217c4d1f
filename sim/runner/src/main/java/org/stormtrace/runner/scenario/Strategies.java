package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.engine.CheckedTraffic;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.measured.BoutBehaviour;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.LegBehaviour;
import org.stormtrace.world.plugin.CheckedBehaviour;
import org.stormtrace.world.plugin.CheckedPolicy;
import org.stormtrace.world.plugin.CheckedRule;

/**
 * How a scenario's matches are played and sent: the model's strategies, with those that the
 * settings name in their place. This is the only place that chooses.
 *
 * @param tickHz that of {@code traffic}; empty for a plug-in
 * @param stamps of the plug-ins among them
 */
public record Strategies(
    Setup world, TrafficModel traffic, OptionalDouble tickHz, List<PluginStamp> stamps) {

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
      Rules rules = settings.rules();
      Optional<FightModel> fights = fights(model);
      Setup own = model.world().setup(rules, map, fights);
      // A built-in behaviour may be the other model's, and then brings that model's speed along.
      Setup walker =
          lender(model, Slot.BEHAVIOUR, LegBehaviour.NAME, BoutBehaviour.NAME)
              .world()
              .setup(rules, map, fights);
      return new Setup(
          map,
          own.players(),
          own.teamSize(),
          own.storm(),
          own.arrival(),
          plugin(Slot.BEHAVIOUR, CheckedBehaviour::new, walker.behaviour()),
          walker.speedLimitMPerS(),
          plugin(
              Slot.RULE,
              provided -> new CheckedRule(provided, rules.storm().closedS()),
              own.eliminationRule()),
          plugin(Slot.POLICY, CheckedPolicy::new, own.spectatorPolicy()));
    }

    /**
     * The figures for the rule {@code fights}, if it is chosen. A model without any borrows them.
     */
    private Optional<FightModel> fights(Model model) {
      Optional<FightModel> own = model.world().fights();
      Optional<String> rule = Slot.RULE.chosen().apply(settings);
      if (rule.isEmpty()) {
        return own;
      }
      return rule.get().equals(FightRule.NAME)
          ? own.or(() -> Optional.of(builtInFights()))
          : Optional.empty();
    }

    TrafficModel traffic(Model model) {
      return plugin(
          Slot.TRAFFIC, CheckedTraffic::new, sender(model).trafficModel(settings.traffic()));
    }

    OptionalDouble tickHz(Model model) {
      return settings.traffic().model().map(Slot.TRAFFIC.builtIn()::contains).orElse(true)
          ? OptionalDouble.of(sender(model).tickHz(settings.traffic()))
          : OptionalDouble.empty();
    }

    private Model sender(Model model) {
      return lender(model, Slot.TRAFFIC, PaperTraffic.NAME, FittedTraffic.NAME);
    }

    /** The model to take a built-in strategy from. A model without a fitted half borrows one. */
    private Model lender(Model model, Slot<?> slot, String papers, String fitted) {
      String name = slot.chosen().apply(settings).orElse("");
      return name.equals(papers)
          ? Model.PAPER
          : name.equals(fitted) ? Model.measured().with(model) : model;
    }

    private <T extends Plugin> T plugin(Slot<T> slot, Function<Provided<T>, T> checked, T builtIn) {
      Optional<Provided<T>> provided = slot.plugin(settings, plugins, typed);
      provided.ifPresent(found -> stamps.add(found.stamp()));
      return provided.map(checked).orElse(builtIn);
    }
  }
}
