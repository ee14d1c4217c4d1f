package org.stormtrace.fit.whole;

import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.world.Circle;

/** The living players of a match who have landed, at one second. */
public record Snapshot(int second, List<Seen> players) {
  /** Players within this distance are neighbours. */
  public static final double NEIGHBOUR_M = 250;

  /** Bounds the time that a large lobby takes. */
  private static final int MAX_SAMPLED = 128;

  private static final double MOST_PERCENT = 90;
  private static final int CENTRING_ROUNDS = 3;

  /**
   * One player.
   *
   * @param speedMPerS in a straight line over the next few seconds; NaN if they are not known
   */
  public record Seen(int player, int team, double xM, double yM, double speedMPerS) {
    double distanceM(double toXM, double toYM) {
      return Math.sqrt((xM - toXM) * (xM - toXM) + (yM - toYM) * (yM - toYM));
    }
  }

  /**
   * The others around one player. {@code mates} counts those of its neighbours who are in its team.
   * A distance is to the nearest, and NaN if there is none.
   */
  public record Nearby(int player, int neighbours, int mates, double opponentM, double mateM) {}

  /** For every player or, in a large lobby, for an even sample of them. */
  public List<Nearby> nearby() {
    int count = players.size() < 2 ? 0 : Math.min(MAX_SAMPLED, players.size());
    return IntStream.range(0, count)
        .mapToObj(i -> around(players.get(i * players.size() / count)))
        .toList();
  }

  private Nearby around(Seen player) {
    int neighbours = 0;
    int mates = 0;
    double opponentM = Double.NaN;
    double mateM = Double.NaN;
    for (Seen other : players) {
      if (other.player() != player.player()) {
        double distanceM = other.distanceM(player.xM(), player.yM());
        neighbours += distanceM < NEIGHBOUR_M ? 1 : 0;
        if (other.team() == player.team()) {
          mates += distanceM < NEIGHBOUR_M ? 1 : 0;
          mateM = mateM < distanceM ? mateM : distanceM;
        } else {
          opponentM = opponentM < distanceM ? opponentM : distanceM;
        }
      }
    }
    return new Nearby(player.player(), neighbours, mates, opponentM, mateM);
  }

  /**
   * A circle that holds nine in ten of the players, and is nearly the smallest that does. It takes
   * at least one player.
   */
  public Circle circleOfMost() {
    Circle circle =
        circleAround(
            Quantile.INTERPOLATED.median(players.stream().mapToDouble(Seen::xM)),
            Quantile.INTERPOLATED.median(players.stream().mapToDouble(Seen::yM)));
    for (int round = 0; round < CENTRING_ROUNDS; round++) {
      Envelope held = new Envelope();
      for (Seen player : players) {
        if (player.distanceM(circle.xM(), circle.yM()) <= circle.radiusM()) {
          held.expandToInclude(player.xM(), player.yM());
        }
      }
      circle = circleAround(held.centre().x, held.centre().y);
    }
    return circle;
  }

  private Circle circleAround(double xM, double yM) {
    return new Circle(
        xM,
        yM,
        Quantile.LOWER.percentile(
            players.stream().mapToDouble(player -> player.distanceM(xM, yM)), MOST_PERCENT));
  }
}
