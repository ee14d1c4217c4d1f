package org.stormtrace.world.plugin;

import org.stormtrace.base.plugin.Provided;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;

/** A user's behaviour, which is named if it throws or gives no answer. */
public record CheckedBehaviour(Provided<Behaviour> provided) implements Behaviour {
  @Override
  public String name() {
    return provided.stamp().name();
  }

  @Override
  public Run start(Surroundings landed, long seed) {
    Run run = provided.call(() -> when(landed), () -> provided.plugin().start(landed, seed));
    return now -> provided.call(() -> when(now), () -> run.next(now));
  }

  private static String when(Surroundings now) {
    return "for player " + now.player() + " at second " + now.second();
  }
}
