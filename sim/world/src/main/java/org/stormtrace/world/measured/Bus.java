package org.stormtrace.world.measured;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Spot;

/** The bus's straight line. The bus waits where the line leaves the map. */
record Bus(double startXM, double startYM, double xMPerS, double yMPerS, int lastS) {
  /** A line in any direction, for a map {@code scale} times as wide as the fitted one. */
  static Bus draw(Flight flight, double widthM, double scale, UniformRandomProvider random) {
    double heading = 2 * Math.PI * random.nextDouble();
    double east = StrictMath.cos(heading);
    double south = StrictMath.sin(heading);
    double halfM = widthM / 2;
    double startM = Math.min(halfM, scale * Quantiles.draw(flight.busStartM(), random));
    double offsetM = Math.min(startM, scale * Quantiles.draw(flight.busOffsetM(), random));
    double beforeM = Math.sqrt(startM * startM - offsetM * offsetM);
    offsetM *= random.nextBoolean() ? 1 : -1;
    double xM = -beforeM * east - offsetM * south;
    double yM = -beforeM * south + offsetM * east;
    double lengthM =
        Math.min(
            (halfM - xM * Math.signum(east)) / Math.abs(east),
            (halfM - yM * Math.signum(south)) / Math.abs(south));
    double speedMPerS = scale * flight.busSpeedMPerS();
    return new Bus(
        halfM + xM,
        halfM + yM,
        east * speedMPerS,
        south * speedMPerS,
        (int) (lengthM / speedMPerS));
  }

  Spot at(int second) {
    return Spot.near(startXM + second * xMPerS, startYM + second * yMPerS);
  }

  /** A player's last second on board. */
  int drawJumpS(Flight flight, UniformRandomProvider random) {
    return Math.min(lastS, Quantiles.drawSeconds(flight.jumpS(), random));
  }
}
