package org.stormtrace.world.measured;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.engine.Descent;

/**
 * Rides the bus, falls straight down, and glides in a line to the landing spot.
 *
 * @param jumpS the last second on the bus
 * @param glideS how long the glide takes; it ends at the landing
 */
record Glide(Bus bus, int jumpS, int landS, double glideS, Spot landing) implements Descent {
  @Override
  public Spot at(int second) {
    if (second == landS) {
      return landing;
    }
    Spot jump = bus.at(Math.min(second, jumpS));
    if (landS - second >= glideS) {
      return jump;
    }
    double left = (landS - second) / glideS;
    return Spot.near(
        landing.xM() + left * (jump.xM() - landing.xM()),
        landing.yM() + left * (jump.yM() - landing.yM()));
  }

  @Override
  public Mode mode(int second) {
    return second <= jumpS ? Mode.BUS : second < landS ? Mode.AIR : Mode.GROUND;
  }
}
