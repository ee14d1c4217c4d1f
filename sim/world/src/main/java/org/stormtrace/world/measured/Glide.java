package org.stormtrace.world.measured;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.engine.Descent;

/**
 * Rides the bus, falls straight down, and glides in a line to the landing spot.
 *
 * @param jumpS the last second on the bus
 * @param airS the time from there to the ground, unless the glide takes longer
 */
record Glide(Bus bus, int jumpS, int airS, double speedMPerS, Spot landing) implements Descent {
  @Override
  public int landS() {
    return jumpS + Math.max((int) Math.ceil(glideS()), airS);
  }

  private double glideS() {
    return Math.min(Flight.MAX_S, bus.at(jumpS).distanceM(landing) / speedMPerS);
  }

  @Override
  public Spot at(int second) {
    int leftS = landS() - second;
    if (leftS == 0) {
      return landing;
    }
    Spot jump = bus.at(Math.min(second, jumpS));
    if (leftS >= glideS()) {
      return jump;
    }
    double left = leftS / glideS();
    return Spot.near(
        landing.xM() + left * (jump.xM() - landing.xM()),
        landing.yM() + left * (jump.yM() - landing.yM()));
  }

  @Override
  public Mode mode(int second) {
    return second <= jumpS ? Mode.BUS : second < landS() ? Mode.AIR : Mode.GROUND;
  }

  @Override
  public Descent toward(Spot other) {
    return new Glide(bus, jumpS, airS, speedMPerS, other);
  }
}
