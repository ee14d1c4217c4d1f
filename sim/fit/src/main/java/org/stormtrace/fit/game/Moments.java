package org.stormtrace.fit.game;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.fit.whole.Snapshot;
import org.stormtrace.mapdata.positions.Kill;

/**
 * The measures of some matches that a fit makes the model reproduce. A measure without data is NaN.
 */
final class Moments {
  /** A snapshot shows the crowd only once this share of the living has landed. */
  private static final double LANDED_SHARE = 0.8;

  private static final int MIN_PLAYERS = 4;
  private static final double RUNNING_PERCENTILE = 90;

  /** The means over one snapshot's players. */
  private record Tick(
      int second, double neighbours, double mates, double radiusM, double rootSpeed) {}

  private final List<ObservedMatch> matches;
  private final int lobby;
  private final double maxWalkMPerS;
  private final List<Tick> ticks;

  /** The players left are scaled to a match of {@code lobby} players. */
  Moments(List<ObservedMatch> matches, int lobby, double maxWalkMPerS) {
    this.matches = matches;
    this.lobby = lobby;
    this.maxWalkMPerS = maxWalkMPerS;
    this.ticks =
        matches.parallelStream()
            .flatMap(
                match -> match.snapshots().stream().filter(snapshot -> showsCrowd(match, snapshot)))
            .map(this::tick)
            .toList();
  }

  private static boolean showsCrowd(ObservedMatch match, Snapshot snapshot) {
    return snapshot.second() < match.left().size()
        && snapshot.players().size()
            >= Math.max(MIN_PLAYERS, LANDED_SHARE * match.left().get(snapshot.second()));
  }

  private Tick tick(Snapshot snapshot) {
    List<Snapshot.Nearby> nearby = snapshot.nearby();
    return new Tick(
        snapshot.second(),
        mean(nearby.stream().mapToDouble(Snapshot.Nearby::neighbours)),
        mean(nearby.stream().mapToDouble(Snapshot.Nearby::mates)),
        snapshot.circleOfMost().radiusM(),
        mean(
            snapshot.players().stream()
                .mapToDouble(player -> Math.sqrt(Math.min(maxWalkMPerS, player.speedMPerS())))));
  }

  int matches() {
    return matches.size();
  }

  /** The last second that any match shows. */
  int endS() {
    return matches.stream().mapToInt(match -> match.left().size() - 1).max().orElseThrow();
  }

  /** The first second that shows the crowd. */
  int landedS() {
    return (int) Quantile.LOWER.percentile(ticks.stream().mapToDouble(Tick::second), 0);
  }

  /**
   * The mean of the players left. A match that has ended keeps its last count, and one that was cut
   * short drops out.
   */
  double left(int second) {
    return mean(
        matches.stream()
            .filter(match -> second < match.left().size() || match.ends())
            .mapToDouble(
                match ->
                    (double) lobby
                        * match.left().get(Math.min(second, match.left().size() - 1))
                        / match.left().get(0)));
  }

  /** The mean of {@link #left(int)} from one second to another, with both. */
  double left(int fromS, int toS) {
    return mean(IntStream.rangeClosed(fromS, toS).mapToDouble(this::left));
  }

  /**
   * The mean of log((1 + neighbours here) / (1 + neighbours in the other matches)). It leaves out
   * what gathering cannot mend: their other number of players, and any surplus of mates.
   */
  double crowdingOver(Moments others, int fromS, int toS) {
    return mean(
        IntStream.range(fromS / ObservedMatch.EVERY_S, toS / ObservedMatch.EVERY_S)
            .mapToDouble(tick -> crowdingOver(others, tick * ObservedMatch.EVERY_S)));
  }

  private double crowdingOver(Moments others, int second) {
    double theirMates = others.at(second, Tick::mates);
    double theirOpponents =
        (others.at(second, Tick::neighbours) - theirMates) * left(second) / others.left(second);
    return StrictMath.log1p(at(second, Tick::neighbours))
        - StrictMath.log1p(theirOpponents + Math.min(theirMates, at(second, Tick::mates)));
  }

  /**
   * The mean of the mates within 250 m, over the middle third of a time. Landing keeps teams
   * together before it, and the storm after it.
   */
  double mates(int untilS) {
    return over(untilS / 3, 2 * untilS / 3, Tick::mates);
  }

  private double at(int second, ToDoubleFunction<Tick> measure) {
    return over(second, second + 1, measure);
  }

  double radiusM(int fromS, int toS) {
    return over(fromS, toS, Tick::radiusM);
  }

  double rootSpeed(int fromS, int toS) {
    return over(fromS, toS, Tick::rootSpeed);
  }

  double runMPerS() {
    return Quantile.INTERPOLATED.percentile(
        matches.stream()
            .flatMap(match -> match.snapshots().stream())
            .flatMap(snapshot -> snapshot.players().stream())
            .mapToDouble(Snapshot.Seen::speedMPerS)
            .filter(speed -> speed <= maxWalkMPerS),
        RUNNING_PERCENTILE);
  }

  long kills() {
    return killDistancesM().count();
  }

  double killDistanceM(double percentile) {
    return Quantile.INTERPOLATED.percentile(killDistancesM(), percentile);
  }

  private DoubleStream killDistancesM() {
    return matches.stream()
        .flatMap(match -> match.events().kills().stream())
        .mapToDouble(Kill::distanceM);
  }

  private double over(int fromS, int toS, ToDoubleFunction<Tick> measure) {
    return mean(
        ticks.stream()
            .filter(tick -> tick.second() >= fromS && tick.second() < toS)
            .mapToDouble(measure));
  }

  private static double mean(DoubleStream values) {
    return values.filter(Double::isFinite).average().orElse(Double.NaN);
  }
}
