package org.stormtrace.world.measured;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.MovementSettings;

/**
 * The fitted behaviour: every player is a {@link BoutWalker}.
 *
 * @param towns where players keep to a town's habits, and not the open field's
 * @param restS the mean time for which a killer stays to heal and loot
 * @param haste by second, what the lengths of bouts of looting and standing are divided by
 */
@Reads({"movement.nearby_m", "movement.min_depth_share", "movement.max_depth_share"})
public record BoutBehaviour(
    Walking walking,
    MovementSettings settings,
    List<Site> towns,
    double restS,
    IntToDoubleFunction haste)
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
