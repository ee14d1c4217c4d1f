package org.stormtrace.world;

import java.util.List;
import java.util.function.Function;
import org.stormtrace.world.engine.Setup;

/** Strategies from lambdas, all named "mine", and setups that have them. */
public final class Made {
  public record Seen(int number, Spot spot, Mode mode) implements Contestant {}

  private Made() {}

  public static Setup with(Setup base, Behaviour behaviour, double limitMPerS) {
    return new Setup(
        base.map(),
        base.players(),
        base.teamSize(),
        base.storm(),
        base.arrival(),
        behaviour,
        limitMPerS,
        base.eliminationRule(),
        base.spectatorPolicy());
  }

  public static Setup with(Setup base, EliminationRule rule, SpectatorPolicy policy) {
    return new Setup(
        base.map(),
        base.players(),
        base.teamSize(),
        base.storm(),
        base.arrival(),
        base.behaviour(),
        base.speedLimitMPerS(),
        rule,
        policy);
  }

  public static Behaviour behaviour(Behaviour.Run walk) {
    return new Behaviour() {
      @Override
      public String name() {
        return "mine";
      }

      @Override
      public Behaviour.Run start(Surroundings landed, long seed) {
        return walk;
      }
    };
  }

  public static EliminationRule rule(EliminationRule.Run judge) {
    return new EliminationRule() {
      @Override
      public String name() {
        return "mine";
      }

      @Override
      public EliminationRule.Run start(int players, long seed) {
        return judge;
      }
    };
  }

  public static SpectatorPolicy policy(Function<MatchRecord, List<Spectating>> assign) {
    return new SpectatorPolicy() {
      @Override
      public String name() {
        return "mine";
      }

      @Override
      public List<Spectating> assign(MatchRecord battle, long seed) {
        return assign.apply(battle);
      }
    };
  }
}
