package org.stormtrace.world.paper;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.tactics.TacticalWalk;
import org.stormtrace.world.tactics.Temper;

/**
 * The paper's behaviour: every player is a {@link LegWalker}, unless foes, mates or a storm that
 * hurts ask otherwise.
 */
@Reads(value = "movement", except = "movement.landing_ratio")
public record LegBehaviour(MovementSettings settings, Temper temper) implements Behaviour {
  public static final String NAME = "legs";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(Surroundings landed, long seed) {
    Seeds seeds = new Seeds(seed);
    return new TacticalWalk(
        new LegWalker(settings, landed, seeds), temper, settings.speedMPerS(), seeds);
  }
}
