package org.stormtrace.fit.play;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.MatchRecord;

/** The players left in one match, by second, of 100 who started. Immutable. */
public final class PlayersLeft {
  private final double[] bySecond;

  private PlayersLeft(double[] bySecond) {
    this.bySecond = bySecond;
  }

  /**
   * What the round's counter shows, for as long as its player lived. Of a whole match, only one
   * round has the count.
   */
  public static PlayersLeft of(Round round) {
    if (round.whole().isPresent()) {
      List<Integer> left = round.whole().get().playersLeft();
      return new PlayersLeft(
          left.stream().mapToDouble(count -> 100.0 * count / left.get(0)).toArray());
    }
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
