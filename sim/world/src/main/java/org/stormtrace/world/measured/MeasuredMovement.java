package org.stormtrace.world.measured;

import org.stormtrace.base.settings.Check;

/**
 * Movement and eliminations as fitted to real rounds.
 *
 * @param mapWidthM the width of the map that the rounds were played on
 */
public record MeasuredMovement(
    double mapWidthM,
    Flight flight,
    LandingSites landing,
    Walking walking,
    Attrition eliminations) {
  public MeasuredMovement {
    Check.range("map_width_m", mapWidthM, 100, 100_000);
    for (int i = 0; i < landing.sites().size(); i++) {
      Check.range("landing.sites." + i + ".x_m", landing.sites().get(i).xM(), 0, mapWidthM);
      Check.range("landing.sites." + i + ".y_m", landing.sites().get(i).yM(), 0, mapWidthM);
    }
  }
}
