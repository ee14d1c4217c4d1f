package org.stormtrace.world.measured;

import java.util.List;
import org.stormtrace.base.Check;

/**
 * The bus and the way down. Lists are {@link Quantiles}.
 *
 * @param busOffsetM how far from the map's centre the bus's line passes
 * @param busStartM how far from the map's centre the bus is at second 0
 * @param jumpS a player's last second on the bus
 * @param airS the time from there to the ground, unless the glide takes longer
 * @param reachM a landing site this much farther from the jump is e times less likely
 */
public record Flight(
    double busSpeedMPerS,
    List<Double> busOffsetM,
    List<Double> busStartM,
    List<Double> jumpS,
    List<Double> airS,
    double glideSpeedMPerS,
    double reachM) {
  /** Neither the ride nor the way down lasts longer. */
  public static final int MAX_S = 600;

  public Flight {
    Check.range("bus_speed_m_per_s", busSpeedMPerS, 0.1, 100_000);
    busOffsetM = Quantiles.checked("bus_offset_m", busOffsetM, 0, 100_000);
    busStartM = Quantiles.checked("bus_start_m", busStartM, 0, 100_000);
    jumpS = Quantiles.checked("jump_s", jumpS, 0, MAX_S);
    airS = Quantiles.checked("air_s", airS, 1, MAX_S);
    Check.range("glide_speed_m_per_s", glideSpeedMPerS, 0.1, 100_000);
    Check.range("reach_m", reachM, 1, 100_000);
  }
}
