package org.stormtrace.world;

import java.util.List;
import java.util.function.Function;

/** Strategies from lambdas, all named "mine". */
public final class Made {
  private Made() {}

  public static Behaviour behaviour(Behaviour.Run walk) {
    return new Behaviour() {
      @Override
      public String name() {
        return "mine";
      }

      @Override
      public Run start(Surroundings landed, long seed) {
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
      public Run start(int players, long seed) {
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
