package org.stormtrace.world.paper;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;

/** The paper's behaviour: every player is a {@link LegWalker}. */
public record LegBehaviour(MovementSettings settings) implements Behaviour {
  public static final String NAME = "legs";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(Surroundings landed, long seed) {
    return new LegWalker(settings, landed, new Seeds(seed));
  }
}
