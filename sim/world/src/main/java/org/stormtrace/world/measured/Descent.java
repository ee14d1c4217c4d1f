package org.stormtrace.world.measured;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.engine.Mover;
import org.stormtrace.world.storm.Storm;

/** Rides the bus, falls, glides straight to the landing spot, and then leaves it to a walker. */
final class Descent implements Mover {
  private final Bus bus;
  private final int jumpS;
  private final int landS;
  private final double glideS;
  private final Spot landing;
  private final Mover walker;
  private int now;

  Descent(Bus bus, int jumpS, int landS, double glideS, Spot landing, Mover walker) {
    this.bus = bus;
    this.jumpS = jumpS;
    this.landS = landS;
    this.glideS = glideS;
    this.landing = landing;
    this.walker = walker;
  }

  @Override
  public Spot advance(int second, Storm storm) {
    now = second;
    if (second >= landS) {
      return second == landS ? landing : walker.advance(second, storm);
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
  public Mode mode() {
    return now <= jumpS ? Mode.BUS : now < landS ? Mode.AIR : Mode.GROUND;
  }
}
