package org.stormtrace.fit.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.stormtrace.world.Elimination.Cause.FIGHT;
import static org.stormtrace.world.Elimination.Cause.STORM;

import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

class PlayComparisonTest {
  /** On a map of this width, a metre is a pixel. */
  private static final double WIDTH_M = 1427;

  private static Track walks(int yM, int lastS) {
    Track.Builder track = new Track.Builder();
    for (int second = 0; second <= lastS; second++) {
      track.add(2000 * second, 1000 * yM, Mode.GROUND);
    }
    return track.build();
  }

  /**
   * Two duos walk side by side at one speed; the winners are 20 m apart and the losers 50 m. Player
   * 0 has one kill, and is the nearest opponent when the storm takes the last loser.
   */
  private static MatchRecord duos() {
    return new MatchRecord(
        WIDTH_M,
        List.of(),
        List.of(walks(100, 400), walks(120, 400), walks(500, 200), walks(550, 400)),
        List.of(
            new Elimination(200, 2, 0, 400, 500, 3, FIGHT),
            new Elimination(400, 3, 0, 800, 550, 2, STORM)),
        List.of(),
        2,
        List.of(),
        List.of());
  }

  /** A winner of 5 kills who covers 2 px a second, but 1 in the 10 s up to a kill at 200 s. */
  private static Round realRound(IntUnaryOperator counter) {
    return new Round(
        "round.csv",
        "video.mp4",
        1,
        2,
        IntStream.range(0, 420)
            .mapToObj(
                second ->
                    new Round.Sample(
                        second,
                        2 * second - Math.max(0, Math.min(10, second - 190)),
                        700,
                        true,
                        1,
                        70,
                        counter.applyAsInt(second),
                        1))
            .toList(),
        5);
  }

  private static PlayScores against(int copies, Round round) {
    List<Round> rounds = Collections.nCopies(copies, round);
    PlayComparison comparison =
        new PlayComparison(
            new RealRounds.OfOneSize(2, rounds, rounds, rounds), HeatmapSettings.DEFAULTS);
    comparison.add(duos());
    return comparison.scores();
  }

  private static int oneKill(int second) {
    return second < 200 ? 0 : 1;
  }

  @Test
  void distancesHaveTheirClosedForms() {
    PlayScores play = against(20, realRound(PlayComparisonTest::oneKill));
    // The real 70 stand against 100 for three minutes, and then against 75 for three.
    assertThat(play.scores().get(0).distance()).isEqualTo((3 * 30 + 3 * 5) / 6.0);
    assertThat(play.notes()).singleElement().asString().contains("6 of its 20 minutes");
    // The slow seconds take 10 px each off 10 of the 300 stretches from 120 s on.
    double usualPx = 20 - 100 / 300.0;
    assertThat(play.scores().get(1).distance())
        .isCloseTo((6 * Math.log(20 / usualPx) + Math.log(usualPx / 10)) / 7, within(1e-4));
    assertThat(play.scores()).allSatisfy(score -> assertThat(score.noiseFloor()).isZero());
  }

  @Test
  void theStormGivesNoKillAndEveryMateOfTheWinnerHasWon() {
    PlayScores play = against(20, realRound(PlayComparisonTest::oneKill));
    assertThat(play.generated()).isEqualTo(new PlayScores.Side(1, 1, 2, 0.5));
    assertThat(play.real()).isEqualTo(new PlayScores.Side(20, 20, 20, 5));
    assertThat(play.stormShare()).isEqualTo(0.5);
    // The winners are together for twice as long as the losers.
    assertThat(play.nearestMateM()).isEqualTo(20);
  }

  @Test
  void aMisreadCounterOrARiseByTwoIsNoKill() {
    Round flickers = realRound(second -> second == 160 || second == 161 ? 8 : oneKill(second));
    assertThat(against(20, flickers).real().kills()).isEqualTo(20);
    assertThat(against(20, realRound(second -> 2 * oneKill(second))).real().kills()).isZero();
  }

  @Test
  void tooFewRoundsOrKillsGiveNoDistanceAndANote() {
    Round round = realRound(PlayComparisonTest::oneKill);
    PlayScores fewKills = against(19, round);
    assertThat(fewKills.scores().get(0).distance()).isPositive();
    assertThat(fewKills.scores().get(1).distance()).isNaN();
    assertThat(fewKills.notes()).first().asString().contains("Too few real kills", "19", "20");
    PlayScores fewRounds = against(9, round);
    assertThat(fewRounds.scores()).allSatisfy(score -> assertThat(score.distance()).isNaN());
    assertThat(fewRounds.notes()).singleElement().asString().contains("real rounds", "9", "10");
  }
}
