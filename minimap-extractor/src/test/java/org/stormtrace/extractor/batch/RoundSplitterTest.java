package org.stormtrace.extractor.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.extractor.ExtractSettings;
import org.stormtrace.extractor.hud.HudReading;

class RoundSplitterTest {
  private final List<PlacedSecond> readings = new ArrayList<>();

  private void walk(int fromS, int seconds, double xPx, double pxPerS, int playersLeft) {
    walk(fromS, seconds, xPx, pxPerS, new HudReading(playersLeft, -1, -1));
  }

  private void walk(int fromS, int seconds, double xPx, double pxPerS, HudReading hud) {
    for (int i = 0; i < seconds; i++) {
      readings.add(new PlacedSecond(fromS + i, xPx + i * pxPerS, 700, 0.8, hud));
    }
  }

  private List<List<PlacedSecond>> rounds() {
    return new RoundSplitter(readings, 1500, ExtractSettings.DEFAULT_ROUND_GAP_S).rounds();
  }

  // The first stretch ends at 9 s and 327 px.
  @ParameterizedTest
  @CsvSource({
    "an overlay,                 -1, 30, 380,  3, -1, 1",
    "a long gap,                 -1, 400, 330, 3, -1, 1",
    "a boat trip,                -1, 90, 800,  3, -1, 1",
    "longer than the round gap,  -1, 611, 330, 3, -1, 2",
    "the count rose in a long gap, 40, 90, 330, 3, 98, 2",
    "too far to run,             -1, 30, 900,  3, -1, 2",
    "on the bus again,           -1, 30, 330, 34, -1, 2",
    "the count rose,             40, 30, 330,  3, 98, 2",
    "watching the killer,        40, 11, 500,  3, 39, 1",
    "a cut to another round,     -1, 10, 900,  3, -1, 2"
  })
  void tellsGapsFromNewRounds(
      String story, int before, int resumeS, double xPx, double pxPerS, int after, int expected) {
    walk(0, 10, 300, 3, before);
    walk(resumeS, 10, xPx, pxPerS, after);
    assertThat(rounds()).as(story).hasSize(expected);
  }

  @Test
  void aGapOnTheBusKeepsTheRoundAndAStrayPositionMakesNone() {
    walk(0, 5, 100, 34, -1);
    walk(15, 5, 610, 34, -1);
    walk(200, 2, 50, 0, -1);
    assertThat(rounds()).hasSize(1).first().extracting(List::size).isEqualTo(10);
  }

  @Test
  void aGivenRoundGapEndsARoundWhereverThePlayerIs() {
    walk(0, 10, 300, 0, -1);
    walk(56, 10, 300, 0, -1);
    assertThat(new RoundSplitter(readings, 1500, 45).rounds()).hasSize(2);
    assertThat(new RoundSplitter(readings, 1500, 46).rounds()).hasSize(1);
  }

  @Test
  void theJumpPhaseAfterALaterOneStartsARound() {
    walk(0, 10, 300, 3, new HudReading(-1, -1, 2));
    walk(70, 10, 330, 3, new HudReading(-1, -1, 0));
    assertThat(rounds()).hasSize(2);
  }

  @Test
  void aSteadyFlightAtAnySpeedIsOneRound() {
    walk(0, 10, 100, 120, -1);
    assertThat(rounds()).hasSize(1).first().extracting(List::size).isEqualTo(10);
  }

  @Test
  void killsThatFallAreDropped() {
    int[] kills = {0, 0, 8, 1, -1, 1, 0, 2, 2};
    IntStream.range(0, kills.length)
        .forEach(i -> walk(i, 1, 300, 0, new HudReading(-1, kills[i], 1)));
    assertThat(rounds().get(0))
        .extracting(PlacedSecond::kills)
        .containsExactly(0, 0, -1, 1, -1, 1, -1, 2, 2);
  }

  @Test
  void misreadCountsAreDropped() {
    int[] counts = {57, 57, 5, 56, -1, 86, 56, 55};
    IntStream.range(0, counts.length).forEach(i -> walk(i, 1, 300, 0, counts[i]));
    assertThat(rounds().get(0))
        .extracting(PlacedSecond::playersLeft)
        .containsExactly(57, 57, -1, 56, -1, -1, 56, 55);
  }
}
