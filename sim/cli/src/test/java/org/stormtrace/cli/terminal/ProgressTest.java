package org.stormtrace.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
  /** The lines for these pairs of a time in seconds and the share done by then. */
  private static List<String> lines(double... secondsAndShares) {
    StringWriter text = new StringWriter();
    long[] nowNs = {0};
    try (Progress progress = new Progress("Work", new PrintWriter(text), () -> nowNs[0])) {
      for (int i = 0; i < secondsAndShares.length; i += 2) {
        nowNs[0] = Math.round(secondsAndShares[i] * 1e9);
        progress.accept(secondsAndShares[i + 1]);
      }
    }
    return text.toString().lines().toList();
  }

  @Test
  void aLongBattleBeforeTheFirstPacketGivesNoEstimateAndSkewsNone() {
    assertThat(lines(30, 1e-7, 40, 0.25, 50, 0.5))
        .containsExactly("Work: 0%", "Work: 25%, about 30 s left", "Work: 50%, about 20 s left");
  }

  @Test
  void aSliverOfTheWorkIsGroundOnlyAfterAMinute() {
    // 0.4% in a minute leaves 249 minutes for the other 99.6%.
    assertThat(lines(1, 1e-6, 31, 0.002001, 61, 0.004001))
        .containsExactly("Work: 0%", "Work: 0%, about 4 h 9 min left");
  }

  @Test
  void aLeapInAMomentIsNoGround() {
    assertThat(lines(9.9, 0.1, 10, 0.2)).containsExactly("Work: 20%");
  }

  @Test
  void workThatStandsStillHasNoEstimate() {
    assertThat(lines(1, 0.5, 100, 0.5)).containsExactly("Work: 50%");
  }

  @Test
  void aShareThatBeginsAgainHasItsOwnPace() {
    assertThat(lines(1, 0.5, 2, 1, 5, 0.1, 15, 0.6)).containsExactly("Work: 60%, about 8 s left");
  }
}
