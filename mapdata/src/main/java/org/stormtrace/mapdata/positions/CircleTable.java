package org.stormtrace.mapdata.positions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;

/** A table of the storm's edge over time, on the clock of the positions. */
final class CircleTable {
  /** Real players are outside the edge for about 3% of the time in which it has shrunk. */
  private static final double MAX_OUTSIDE_SHARE = 0.4;

  private static final double USUAL_OUTSIDE_SHARE = 0.09;

  /**
   * Circles are too large unless, for a tenth of the time, a quarter of the players are this share
   * of the radius from the centre.
   */
  private static final double MIN_REACH_SHARE = 0.58;

  /** Fewer players may all keep to the middle by chance. */
  private static final int MIN_PLAYERS = 8;

  /** A storm's schedule may go on for this long after its match. */
  private static final double MAX_OVERRUN_S = 3600;

  /** The two tables may begin and end this far apart by chance. */
  private static final double SLACK_S = 35;

  /** A table may begin this late because the storm does. */
  private static final double FORMING_S = 150;

  private static final double OUTLIVED_S = 60;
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
  List<StormEdge> edgesOf(Recording match, boolean isLoneFile) {
    List<Row> sorted =
        rows.take(match, isLoneFile).stream()
            .sorted(Comparator.comparingDouble(row -> row.edge().timeS()))
            // Loggers write zeros while there is no storm.
            .dropWhile(row -> row.edge().radiusM() == 0)
            .filter(row -> !row.edge().equals(new StormEdge(row.edge().timeS(), 0, 0, 0)))
            .toList();
    List<StormEdge> edges = new ArrayList<>();
    for (Row row : sorted) {
      StormEdge last = edges.isEmpty() ? null : edges.get(edges.size() - 1);
      if (!row.edge().equals(last)) {
        if (last != null) {
          checkFollows(last, row);
        }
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
    if (lastS < match.firstS() || firstS > match.lastS() || lastS > match.lastS() + MAX_OVERRUN_S) {
      throw rows.error(spans + "; both tables must have the same clock, in seconds");
    }
    String advice =
        "; both tables must be of the same match, with the same clock and the same metres";
    double outside = outsideShare(edges, match, 0);
    if (outside > MAX_OUTSIDE_SHARE) {
      throw rows.error(
          "the players are outside these circles for "
              + Numbers.percent(Numbers.round(outside, 2))
              + " of the time, and "
              + spans
              + advice);
    }
    double lagS = lagS(firstS - match.firstS(), lastS - match.lastS());
    if (lagS != 0
        && outsideShare(edges, match, lagS)
            < (lagS > 0 ? USUAL_OUTSIDE_SHARE : outside - USUAL_OUTSIDE_SHARE)) {
      throw rows.error(
          "%s, and the circles fit the players %s s %s; both tables must have the same clock"
              .formatted(spans, Numbers.fixed(Math.abs(lagS), 0), lagS > 0 ? "earlier" : "later"));
    }
    double[] reach =
        whileShrunk(edges, match, 0)
            .filter(shares -> shares.length >= MIN_PLAYERS)
            .mapToDouble(shares -> Quantile.LOWER.percentile(DoubleStream.of(shares), 75))
            .toArray();
    if (reach.length >= CHECKED_TIMES / 3
        && Quantile.LOWER.percentile(DoubleStream.of(reach), 90) < MIN_REACH_SHARE) {
      throw rows.error(
          "the players never come near the edge of these circles, as when radius_m is a diameter,"
              + " and "
              + spans
              + advice);
    }
    if (firstS > match.firstS() + FORMING_S
        && DoubleStream.of(radiusShares(edges.get(0), match, match.firstS() + FORMING_S))
            .anyMatch(share -> share > 1)) {
      throw rows.error(
          spans
              + ", and the storm has closed in by its first row; the table must begin before the"
              + " first shrink");
    }
  }

  /**
   * By how much the circles' clock seems to lag, or 0. Players never leave circles that lag, so
   * only the two tables' ends can give it away.
   */
  private static double lagS(double lateStartS, double lateEndS) {
    double lagS = Math.abs(lateStartS) < Math.abs(lateEndS) ? lateStartS : lateEndS;
    boolean endsAgree =
        Math.abs(lateStartS - lateEndS) < SLACK_S / 2 || Math.min(lateStartS, lateEndS) > FORMING_S;
    return endsAgree && Math.abs(lagS) > SLACK_S ? lagS : 0;
  }

  /** The mean share of the living who are in the storm. */
  private static double outsideShare(List<StormEdge> edges, Recording match, double lagS) {
    return whileShrunk(edges, match, lagS)
        .flatMapToDouble(
            shares -> DoubleStream.of(shares).map(share -> share > 1 ? 1 : 0).average().stream())
        .average()
        .orElse(0);
  }

  /** The {@link #radiusShares} at even times, once the storm has begun to shrink. */
  private static Stream<double[]> whileShrunk(List<StormEdge> edges, Recording match, double lagS) {
    double firstS = match.firstS();
    double untilS = Math.min(match.lastS(), edges.get(edges.size() - 1).timeS() - lagS);
    return IntStream.range(0, CHECKED_TIMES)
        .mapToObj(i -> StormEdge.at(edges, firstS + (untilS - firstS) * i / CHECKED_TIMES + lagS))
        .filter(edge -> edge.radiusM() < edges.get(0).radiusM())
        .map(edge -> radiusShares(edge, match, edge.timeS() - lagS));
  }

  /**
   * Each player's distance from the centre, as a share of the radius. Those who are about to die
   * may be the storm's victims, and are left out.
   */
  private static double[] radiusShares(StormEdge edge, Recording match, double timeS) {
    return match.trails().stream()
        .filter(trail -> trail.last().timeS() >= timeS + OUTLIVED_S)
        .map(trail -> trail.at(timeS))
        .mapToDouble(
            fix ->
                StrictMath.hypot(fix.xM() - edge.xM(), fix.yM() - edge.yM())
                    / widened(edge.radiusM()))
        .toArray();
  }
}
