package org.stormtrace.experiment.fleet.load;

import java.util.List;

/**
 * How many matches start in a minute: straight lines between some points. Before the first point
 * the rate is constant, which puts the fleet in its steady state.
 *
 * @param isEven whether the starts are {@link EvenStarts}, and not a Poisson process
 */
public record ArrivalCurve(List<Point> points, boolean isEven) {
  /** Times count from the fleet's start, and rise from one point to the next. */
  public record Point(double timeS, double value) {}

  public static ArrivalCurve steady(double matchesPerMin, int durationS) {
    return new ArrivalCurve(
        List.of(new Point(0, matchesPerMin), new Point(durationS, matchesPerMin)), false);
  }

  /** The expected number of starts in each second, which is the curve's area there. */
  public double[] bySecond(int fromS, int toS) {
    double[] starts = new double[toS - fromS];
    Point from = new Point(Math.min(fromS, points.get(0).timeS()) - 1, points.get(0).value());
    for (Point to : points) {
      double slope = (to.value() - from.value()) / (to.timeS() - from.timeS());
      int first = (int) Math.max(fromS, Math.floor(from.timeS()));
      for (int second = first; second < Math.min(toS, to.timeS()); second++) {
        double startS = Math.max(second, from.timeS());
        double endS = Math.min(second + 1, to.timeS());
        double perMin = from.value() + slope * ((startS + endS) / 2 - from.timeS());
        starts[second - fromS] += Math.max(0, perMin) / 60 * (endS - startS);
      }
      from = to;
    }
    return starts;
  }
}
