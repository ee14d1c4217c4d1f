package org.stormtrace.fit.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;

class LateStartTest {
  /** Each letter is a second's icon: 0 jump, 1 waiting, 2 shrinking, or ? for unread. */
  private static Round round(String icons) {
    List<Round.Sample> rows =
        IntStream.range(0, icons.length())
            .mapToObj(
                s ->
                    new Round.Sample(
                        s,
                        100 + 12 * Math.min(s, 20),
                        700,
                        true,
                        "012".indexOf(icons.charAt(s)),
                        Round.UNREAD,
                        Round.UNREAD,
                        1))
            .toList();
    return new Round("round.csv", "", 0, 1, rows, Round.UNREAD);
  }

  /** Glides for 20 s from its first row, which is {@code lagS} into a jump phase of 40 s. */
  private static LandedRound late(int lagS) {
    return LandedRound.of(round("0".repeat(40 - lagS) + "1".repeat(60)), HeatmapSettings.DEFAULTS)
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "0000011111, 5",
    "0020011011111, 5",
    "??000?0111?1, 7",
    "1111111111, NaN",
    "0011111111, NaN",
    "0000000000, NaN",
    "??????????, NaN"
  })
  void theJumpPhaseEndsWhereMostReadingsSaySo(String icons, double endS) {
    assertThat((Object) LateStart.jumpPhaseEndS(round(icons))).isEqualTo(endS);
  }

  @Test
  void aRecordingIsAsLateAsItsJumpPhaseIsShort() {
    LateStart start =
        LateStart.fit(
            IntStream.of(0, 0, 0, 0, 3, 5, 8, 12, 15, 20, 26, 30)
                .mapToObj(LateStartTest::late)
                .toList());

    assertThat(start.lagS(late(0))).isZero();
    assertThat(start.lagS(late(12))).isEqualTo(12);
    // Half way through the recordings' 40 s is half way through the paper's 30 s.
    assertThat(start.onMatchClockS(20)).isEqualTo(15);
    assertThat(start.onMatchClockS(55)).isEqualTo(30);
  }

  @Test
  void tooFewRoundsLeaveTheRecordingsClockAsItIs() {
    LateStart start = LateStart.fit(List.of(late(0), late(12)));

    assertThat(start.lagS(late(12))).isZero();
    assertThat(start.onMatchClockS(20)).isEqualTo(20);
  }
}
