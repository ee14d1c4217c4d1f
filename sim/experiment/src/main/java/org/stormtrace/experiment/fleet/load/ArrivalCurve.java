package org.stormtrace.experiment.fleet.load;

import java.util.List;

/** How many matches start in a minute: straight lines between some points, from time 0. */
public record ArrivalCurve(List<Point> points) {
  /** Times rise from one point to the next. */
  public record Point(double timeS, double matchesPerMin) {}

  public static ArrivalCurve steady(double matchesPerMin, int durationS) {
    return new ArrivalCurve(
        List.of(new Point(0, matchesPerMin), new Point(durationS, matchesPerMin)));
  }

  /** The end of the last whole second that the curve covers. */
  public int lastS() {
    return (int) points.get(points.size() - 1).timeS();
  }

  /** The rate before time 0, which puts the fleet in its steady state. */
  double firstPerS() {
    return points.get(0).matchesPerMin() / 60;
  }

  /** The expected number of starts in each second, which is the curve's area there. */
  double[] bySecond(int durationS) {
    double[] starts = new double[durationS];
    for (int at = 1; at < points.size(); at++) {
      Point from = points.get(at - 1);
      Point to = points.get(at);
      double slope = (to.matchesPerMin() - from.matchesPerMin()) / (to.timeS() - from.timeS());
      for (int second = (int) from.timeS(); second < Math.min(durationS, to.timeS()); second++) {
        double startS = Math.max(second, from.timeS());
        double endS = Math.min(second + 1, to.timeS());
        double perMin = from.matchesPerMin() + slope * ((startS + endS) / 2 - from.timeS());
        starts[second] += Math.max(0, perMin) / 60 * (endS - startS);
      }
    }
    return starts;
  }
}
