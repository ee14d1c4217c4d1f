package org.stormtrace.experiment.fleet.curve;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;

/**
 * Finds the rate of starts that gives a curve of players, by Little's law for a changing load.
 *
 * <p>Let c(a) be the mean number of players who are connected to a match of age a. A match then
 * holds A = sum of c(a) player-seconds, and a player's match has the mean age L = sum of a c(a) /
 * A. The rate of starts for P(t) players is P(t + L) / A. That is exact where P is a straight line,
 * and rounds off a bend over the length of a match.
 *
 * <p>The matches that are under way at the fleet's start need P before the first row, and the last
 * matches need it after the last row. The curve is therefore continued by reflection through each
 * end, which keeps its slope there.
 */
final class PlayerStays {
  private final double[] byAge;
  private final double connectedS;
  private final double leadS;

  /** Takes each match's connected players, by second. */
  PlayerStays(List<long[]> matches) {
    byAge = new double[matches.stream().mapToInt(match -> match.length).max().orElseThrow()];
    for (long[] match : matches) {
      for (int ageS = 0; ageS < match.length; ageS++) {
        byAge[ageS] += (double) match[ageS] / matches.size();
      }
    }
    connectedS = DoubleStream.of(byAge).sum();
    leadS =
        IntStream.range(0, byAge.length).mapToDouble(age -> age * byAge[age]).sum() / connectedS;
  }

  ArrivalCurve arrivals(List<Point> players) {
    int last = players.size() - 1;
    List<Point> longer = new ArrayList<>();
    for (int at = last; at > 0; at--) {
      longer.add(reflected(players.get(at), players.get(0)));
    }
    longer.addAll(players);
    for (int at = last - 1; at >= 0; at--) {
      longer.add(reflected(players.get(at), players.get(last)));
    }
    Point end = longer.get(longer.size() - 1);
    longer.add(new Point(end.timeS() + byAge.length, end.value()));
    return new ArrivalCurve(
        longer.stream()
            .map(point -> new Point(point.timeS() - leadS, 60 * point.value() / connectedS))
            .toList(),
        true);
  }

  /** Compares the expected players with the curve at its rows, and at the fleet's two ends. */
  PlayerConversion conversion(List<Point> players, int durationS) {
    double[] starts = arrivals(players).bySecond(-byAge.length, durationS);
    // The area under the curve in each second, times 60, is its mean there.
    double[] wantedPer60 = new ArrivalCurve(players, true).bySecond(0, durationS);
    int[] seconds =
        IntStream.concat(
                IntStream.of(0, durationS - 1),
                players.stream()
                    .filter(point -> point.timeS() > 0 && point.timeS() < durationS)
                    .mapToInt(point -> (int) point.timeS()))
            .toArray();
    double peak = 60 * DoubleStream.of(wantedPer60).max().orElseThrow();
    double worst = 0;
    for (int second : seconds) {
      double expected = 0;
      for (int ageS = 0; ageS < byAge.length; ageS++) {
        expected += starts[byAge.length + second - ageS] * byAge[ageS];
      }
      worst = Math.max(worst, Math.abs(expected - 60 * wantedPer60[second]));
    }
    return new PlayerConversion(
        Numbers.round(connectedS, 3),
        Numbers.round(leadS, 3),
        Numbers.round(worst / Math.max(1, peak), 6));
  }

  private static Point reflected(Point point, Point centre) {
    return new Point(2 * centre.timeS() - point.timeS(), 2 * centre.value() - point.value());
  }
}
