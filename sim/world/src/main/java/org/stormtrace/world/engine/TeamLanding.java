package org.stormtrace.world.engine;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.terrain.Spots;

/** Mates jump with their team's first player, and land beside it. */
final class TeamLanding {
  /** The deviation along each axis. It puts a mate 21 m away at the median, as in PUBG. */
  private static final double SPREAD_M = 18;

  private static final int TRIES = 32;

  private TeamLanding() {}

  static Descent beside(Descent leader, Terrain terrain, UniformRandomProvider random) {
    Spot centre = leader.at(leader.landS());
    return leader.toward(
        Spots.first(
                TRIES,
                () -> Spots.scattered(centre.xM(), centre.yM(), SPREAD_M, random),
                spot -> terrain.isLand(spot.xM(), spot.yM()))
            .orElse(centre));
  }
}
