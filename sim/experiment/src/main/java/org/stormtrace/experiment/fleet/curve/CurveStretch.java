package org.stormtrace.experiment.fleet.curve;

import java.util.List;
import java.util.Optional;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.experiment.fleet.load.MatchLoad;
import org.stormtrace.experiment.fleet.load.RateDivisors;

/**
 * The part of a curve that a fleet follows.
 *
 * @param points the table's values, by the fleet's time. They go on before the fleet's start and
 *     after its end, as far as the curve has no gap
 * @param clock empty if the curve's times are the fleet's own
 * @param warnings what was left out or interpolated
 */
public record CurveStretch(
    CurveTable table,
    List<Point> points,
    int durationS,
    Optional<CurveClock> clock,
    List<String> warnings) {
  /** {@code players} has each match's players and spectators, by second. */
  public ArrivalCurve arrivals(List<long[]> players) {
    return table.countsPlayers()
        ? new PlayerStays(players).arrivals(points)
        : new ArrivalCurve(points, false);
  }

  public RateDivisors divisors(List<MatchLoad> pool, List<long[]> players) {
    return table.countsPlayers() ? RateDivisors.playerSeconds(players) : RateDivisors.none(pool);
  }

  /** Empty unless the curve counts players. */
  public Optional<PlayerConversion> conversion(List<long[]> players) {
    return table.countsPlayers()
        ? Optional.of(new PlayerStays(players).conversion(points, durationS))
        : Optional.empty();
  }
}
