package org.stormtrace.fit.storm;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.stormtrace.mapdata.positions.StormEdge;
import org.stormtrace.world.Circle;

/**
 * Finds the shrinks in one match's edges.
 *
 * <p>The edge rests wherever it keeps its place for 5 s. Between two rests it moves in straight
 * lines, which are found by splitting at the edge that is farthest off. A shrink starts and ends
 * where its line meets the rests, so its times are finer than the rows. A shrink that the match
 * cuts short is left out.
 */
final class EdgeCourse {
  private static final double MIN_REST_S = 5;
  private static final double SAME_M = 0.02;

  /**
   * An edge is off a line if it is this share of the line's length away, and more than rounding
   * explains.
   */
  private static final double BEND_SHARE = 0.04;

  private static final double ROUNDING_M = 1;

  /** In rounded or stale rows, an edge seems to rest for up to this much longer than it does. */
  private static final double MAX_STALE_S = 12;

  private static final int MAX_BRIEF_RESTS = 12;

  private static final double CORNERS_APART_S = 30;

  private final List<StormEdge> edges;
  private final List<Shrink> shrinks = new ArrayList<>();

  private EdgeCourse(List<StormEdge> edges) {
    this.edges = edges;
  }

  static List<Shrink> shrinksOf(List<StormEdge> rows) {
    List<StormEdge> edges = withoutStaleRows(rows);
    EdgeCourse course = new EdgeCourse(edges);
    int leaves = 0;
    for (int first = 0; first < edges.size(); first++) {
      int last = lastAlike(edges, first);
      boolean rests =
          first == 0 || edges.get(last).timeS() - edges.get(first).timeS() >= MIN_REST_S;
      if (first > 0 && (rests || last == edges.size() - 1)) {
        course.addBetween(leaves, first);
        if (last == first && edges.get(last).radiusM() > 0) {
          course.shrinks.remove(course.shrinks.size() - 1);
        }
      }
      leaves = rests ? last : leaves;
      first = last;
    }
    return course.shrinks;
  }

  private static int lastAlike(List<StormEdge> edges, int first) {
    int last = first;
    while (last + 1 < edges.size() && distanceM(edges.get(first), edges.get(last + 1)) <= SAME_M) {
      last++;
    }
    return last;
  }

  /**
   * Some loggers repeat an edge until the game sends the next. That shows in many brief rests, of
   * which only the first rows are true.
   */
  private static List<StormEdge> withoutStaleRows(List<StormEdge> rows) {
    List<StormEdge> fresh = new ArrayList<>();
    int briefRests = 0;
    for (int first = 0; first < rows.size(); first = lastAlike(rows, first) + 1) {
      int last = lastAlike(rows, first);
      double restS = rows.get(last).timeS() - rows.get(first).timeS();
      briefRests += restS >= MIN_REST_S / 2 && restS <= MAX_STALE_S ? 1 : 0;
      fresh.addAll(rows.subList(first, restS <= MAX_STALE_S ? first + 1 : last + 1));
    }
    return briefRests > MAX_BRIEF_RESTS ? fresh : rows;
  }

  /** Adds the shrinks from the edge at one index to that at another. */
  private void addBetween(int from, int to) {
    StormEdge start = edges.get(from);
    StormEdge end = edges.get(to);
    // The edge may still rest after the first row, and already rest before the last, unless the
    // rows are only its corners.
    boolean areCorners = end.timeS() - start.timeS() > CORNERS_APART_S * (to - from);
    int bend =
        areCorners
            ? bend(from, to, distanceM(start, end))
            : bend(from + 1, to - 1, distanceM(start, end));
    if (bend > 0) {
      addBetween(from, bend);
      addBetween(bend, to);
      return;
    }
    SimpleRegression timeByProgress = new SimpleRegression();
    for (StormEdge edge : edges.subList(from + 1, to)) {
      timeByProgress.addData(distanceM(start, edge) / distanceM(start, end), edge.timeS());
    }
    shrinks.add(
        new Shrink(
            within(
                timeByProgress.predict(0),
                start.timeS() - MAX_STALE_S,
                edges.get(from + 1).timeS(),
                start.timeS()),
            within(
                timeByProgress.predict(1),
                edges.get(to - 1).timeS(),
                end.timeS() + MAX_STALE_S,
                end.timeS()),
            circle(start),
            circle(end)));
  }

  /**
   * The index of the edge that is farthest off the steady course between two others; 0 if all are
   * on it.
   */
  private int bend(int from, int to, double lengthM) {
    int farthest = 0;
    double mostM = Math.max(ROUNDING_M, BEND_SHARE * lengthM);
    for (int i = from + 1; i < to; i++) {
      StormEdge steady =
          StormEdge.at(List.of(edges.get(from), edges.get(to)), edges.get(i).timeS());
      double offM = distanceM(steady, edges.get(i));
      if (offM > mostM) {
        farthest = i;
        mostM = offM;
      }
    }
    return farthest;
  }

  private static double within(double timeS, double earliestS, double latestS, double otherwiseS) {
    return Double.isNaN(timeS) ? otherwiseS : Math.max(earliestS, Math.min(latestS, timeS));
  }

  /** Counts a change of radius like a move of the centre. */
  private static double distanceM(StormEdge one, StormEdge other) {
    return StrictMath.hypot(
        StrictMath.hypot(one.xM() - other.xM(), one.yM() - other.yM()),
        one.radiusM() - other.radiusM());
  }

  private static Circle circle(StormEdge edge) {
    return new Circle(edge.xM(), edge.yM(), edge.radiusM());
  }
}
