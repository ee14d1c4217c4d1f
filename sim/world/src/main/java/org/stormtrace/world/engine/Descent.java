package org.stormtrace.world.engine;

import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.terrain.Spots;

/** One player's way from second 0 to the ground, which nothing in the match can change. */
public interface Descent {
  /** The standard deviation along each axis that puts a teammate a median 21 m away, as in PUBG. */
  double TEAM_SPREAD_M = 18;

  /** The first second on the ground. */
  int landS();

  /** The position at a second from 0 to {@link #landS}. */
  Spot at(int second);

  Mode mode(int second);

  /** The same jump, to another landing spot. */
  Descent toward(Spot landing);

  /** The descent of a teammate, who jumps with this player and lands nearby. */
  default Descent ofTeammate(Terrain terrain, UniformRandomProvider random) {
    Spot centre = at(landS());
    Supplier<Spot> nearby = () -> Spots.scattered(centre.xM(), centre.yM(), TEAM_SPREAD_M, random);
    int tries = 32;
    return toward(
        Spots.first(tries, nearby, spot -> terrain.isLand(spot.xM(), spot.yM())).orElse(centre));
  }

  /** The descent of a player who is on the ground from the start. */
  static Descent none(Spot landing) {
    return new Descent() {
      @Override
      public int landS() {
        return 0;
      }

      @Override
      public Spot at(int second) {
        return landing;
      }

      @Override
      public Mode mode(int second) {
        return Mode.GROUND;
      }

      @Override
      public Descent toward(Spot other) {
        return none(other);
      }
    };
  }
}
