package org.stormtrace.fit.play;

import java.util.stream.IntStream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.MatchRecord;

/** The players left in one match, by second, of 100 who started. Immutable. */
public final class PlayersLeft {
  private final double[] bySecond;

  private PlayersLeft(double[] bySecond) {
    this.bySecond = bySecond;
  }

  /** What the round's counter shows, for as long as its player lived. */
  public static PlayersLeft of(Round round) {
    return new PlayersLeft(BySecond.of(round, Round.Sample::place));
  }

  /** A match of another size is scaled to 100 players. */
  public static PlayersLeft of(MatchRecord match) {
    return new PlayersLeft(
        IntStream.of(match.aliveBySecond())
            .mapToDouble(left -> 100.0 * left / match.players())
            .toArray());
  }

  /** The median over the nine seconds around this one; NaN if they are unread or pass the end. */
  public double at(int second) {
    return second + BySecond.REACH_S < bySecond.length
        ? BySecond.smoothed(bySecond, second, 1)
        : Double.NaN;
  }
}
