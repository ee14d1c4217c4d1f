package org.stormtrace.fit.validate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;

class FlightFromJumpTest {
  private static final MovementMeasures MEASURES =
      new MovementMeasures(HeatmapSettings.DEFAULTS, false);
  private static final int JUMP_S = 12;

  /** The player rides at 34 px a second, and from the jump on glides at 5. */
  private static Curves recorded(int fromS, int unseenS) {
    List<Round.Sample> rows =
        IntStream.range(fromS, 100)
            .filter(second -> second != unseenS)
            .mapToObj(
                second ->
                    new Round.Sample(
                        second - fromS,
                        34 * Math.min(second, JUMP_S) + 5 * Math.max(0, second - JUMP_S),
                        700,
                        true,
                        0,
                        100,
                        0,
                        1))
            .toList();
    Curves curves = new Curves();
    MEASURES.add(curves, new Round("round.csv", "", 0, 1, rows, Round.UNREAD));
    return curves;
  }

  /** The lower edge of the one bin that is filled. */
  private static double px(Curves curves, String name) {
    Measure measure =
        MEASURES.all().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    double[] shares = curves.curve(measure, 0);
    return IntStream.range(0, shares.length)
        .mapToDouble(bin -> shares[bin] * measure.x().get(bin))
        .sum();
  }

  @Test
  void aLateRecordingChangesTheFlightButNotTheFlightFromTheJump() {
    Curves whole = recorded(0, -1);
    Curves late = recorded(JUMP_S, -1);
    // 11 x 34 + 48 x 5 px with the ride, and 59 x 5 px without it.
    assertThat(px(whole, "flight")).isEqualTo(610);
    assertThat(px(late, "flight")).isEqualTo(290);
    assertThat(px(whole, "flight_from_jump")).isEqualTo(290);
    assertThat(px(late, "flight_from_jump")).isEqualTo(290);
  }

  @Test
  void aSecondThatIsMissingAfterTheJumpDoesNotLoseTheRound() {
    assertThat(px(recorded(0, JUMP_S + 1), "flight_from_jump")).isEqualTo(290);
  }
}
