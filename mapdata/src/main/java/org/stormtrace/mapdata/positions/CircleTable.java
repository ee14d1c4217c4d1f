package org.stormtrace.mapdata.positions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Numbers;

/** A table of the storm's edge over time, on the clock of the positions. */
final class CircleTable {
  /** Real players are outside the edge for about 3% of the time in which it has shrunk. */
  private static final double MAX_OUTSIDE_SHARE = 0.2;

  private static final double USUAL_OUTSIDE_SHARE = 0.06;

  /** The two tables may begin and end this far apart by chance. */
  private static final double SLACK_S = 35;

  /** A table may begin this late because the storm does. */
  private static final double FORMING_S = 150;

  private static final double ROUNDING_M = 5;
  private static final double ROUNDING_SHARE = 0.02;
  private static final int CHECKED_TIMES = 100;

  record Row(long line, StormEdge edge) {}

  final RowsByMatch<Row> rows;

  CircleTable(Path file) {
    rows = new RowsByMatch<>(file, CircleTable::row, "time_s", "x_m", "y_m", "radius_m");
  }

  private static Row row(TableReader table) {
    int radius = table.column("radius_m");
    if (table.number(radius) < 0) {
      throw table.error(radius, "a radius cannot be negative");
    }
    return new Row(
        table.line(),
        new StormEdge(
            table.number(table.column("time_s")),
            table.number(table.column("x_m")),
            table.number(table.column("y_m")),
            table.number(radius)));
  }

  /** A match's edges in time order. Refuses edges that its players do not keep to. */
  List<StormEdge> edgesOf(Recording match) {
    List<Row> sorted =
        rows.take(match).stream()
            .sorted(Comparator.comparingDouble(row -> row.edge().timeS()))
            // Loggers write zeros until there is a storm.
            .dropWhile(row -> row.edge().radiusM() == 0)
            .toList();
    List<StormEdge> edges = new ArrayList<>();
    for (Row row : sorted) {
      StormEdge last = edges.isEmpty() ? null : edges.get(edges.size() - 1);
      if (last != null && !last.equals(row.edge())) {
        checkFollows(last, row);
      }
      if (!row.edge().equals(last)) {
        edges.add(row.edge());
      }
    }
    if (!edges.isEmpty()) {
      checkFits(edges, match);
    }
    return edges;
  }

  private void checkFollows(StormEdge last, Row row) {
    if (row.edge().timeS() == last.timeS()) {
      throw rows.error(
          row.line(),
          "a second circle at time_s "
              + Numbers.text(last.timeS())
              + "; several matches need a column 'match'");
    }
    if (row.edge().radiusM() > widened(last.radiusM())) {
      throw rows.error(
          row.line(),
          "the radius grows from %s to %s m, but the storm's edge only closes in"
              .formatted(Numbers.text(last.radiusM()), Numbers.text(row.edge().radiusM())));
    }
  }

  private static double widened(double radiusM) {
    return (1 + ROUNDING_SHARE) * radiusM + ROUNDING_M;
  }

  private void checkFits(List<StormEdge> edges, Recording match) {
    double firstS = edges.get(0).timeS();
    double lastS = edges.get(edges.size() - 1).timeS();
    String spans =
        "its times run from %s to %s s, and those of %s from %s to %s s"
            .formatted(
                Numbers.fixed(firstS, 0),
                Numbers.fixed(lastS, 0),
                match.name(),
                Numbers.fixed(match.firstS(), 0),
                Numbers.fixed(match.lastS(), 0));
    if (lastS < match.firstS() || firstS > (match.firstS() + match.lastS()) / 2) {
      throw rows.error(spans + "; both tables must have the same clock");
    }
    double outside = outsideShare(edges, match, 0);
    if (outside > MAX_OUTSIDE_SHARE) {
      throw rows.error(
          "the players are outside these circles for %s of the time, and %s; both tables must be of the same match, with the same clock and the same metres"
              .formatted(Numbers.percent(Numbers.round(outside, 2)), spans));
    }
    // Players never leave circles that lag, so only the two tables' ends can give the lag away.
    double lateStartS = firstS - match.firstS();
    double lateEndS = lastS - match.lastS();
    double lagS = Math.min(lateStartS, lateEndS);
    boolean isShifted =
        lagS > FORMING_S || (lagS > SLACK_S && Math.abs(lateStartS - lateEndS) < SLACK_S);
    if (isShifted && outsideShare(edges, match, lagS) < USUAL_OUTSIDE_SHARE) {
      throw rows.error(
          "%s, and the circles fit the players %s s earlier; both tables must have the same clock"
              .formatted(spans, Numbers.fixed(lagS, 0)));
    }
  }

  /** The mean share of the living who are in the storm, once it has begun to shrink. */
  private static double outsideShare(List<StormEdge> edges, Recording match, double lagS) {
    double untilS = Math.min(match.lastS(), edges.get(edges.size() - 1).timeS() - lagS);
    DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
    for (int i = 0; i < CHECKED_TIMES; i++) {
      double timeS = match.firstS() + (untilS - match.firstS()) * i / CHECKED_TIMES;
      StormEdge edge = StormEdge.at(edges, timeS + lagS);
      if (edge.radiusM() < edges.get(0).radiusM()) {
        match.trails().stream()
            .filter(trail -> trail.last().timeS() >= timeS)
            .map(trail -> trail.at(timeS))
            .mapToInt(
                fix ->
                    StrictMath.hypot(fix.xM() - edge.xM(), fix.yM() - edge.yM())
                            > widened(edge.radiusM())
                        ? 1
                        : 0)
            .average()
            .ifPresent(shares::accept);
      }
    }
    return shares.getAverage();
  }
}
