package org.stormtrace.world.measured;

import java.util.List;
import java.util.function.IntFunction;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.tactics.Temper;

/**
 * The fitted behaviour: every player is a {@link BoutWalker}.
 *
 * @param towns where players keep to a town's habits, and not the open field's
 * @param phaseAt by second, the figures that change how the fitted bouts go
 */
@Reads({"movement.nearby_m", "movement.min_depth_share", "movement.max_depth_share"})
public record BoutBehaviour(
    Walking walking,
    MovementSettings settings,
    List<Site> towns,
    Temper temper,
    IntFunction<FightModel.Phase> phaseAt)
    implements Behaviour {
  public static final String NAME = "bouts";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(Surroundings landed, long seed) {
    return new BoutWalker(this, landed, new Seeds(seed));
  }

  public double topSpeedMPerS() {
    return walking.pacesMPerS().get(walking.pacesMPerS().size() - 1);
  }
}
