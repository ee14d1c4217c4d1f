package org.stormtrace.experiment.fleet.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.experiment.fleet.load.Starts;

class PlayerStaysTest {
  /** A hundred players who leave one by one, every 6 s. */
  private static final long[] MATCH = LongStream.range(0, 600).map(age -> 100 - age / 6).toArray();

  private static final PlayerStays STAYS = new PlayerStays(List.of(MATCH));

  @Test
  void thePlayersFollowASteepCurveFromItsFirstSecondToItsLast() {
    List<Point> curve = List.of(new Point(0, 20_000), new Point(1000, 40_000));
    long[] players =
        Starts.draw(STAYS.arrivals(curve), 1000, new int[] {600}, new Seeds(1))
            .sum(match -> MATCH, 1000);
    for (int second = 0; second < 1000; second++) {
      assertThat((double) players[second]).isCloseTo(20_000 + 20 * second, withinPercentage(1));
    }
  }

  /** The stays are 6 to 600 s, so their mean is 303 s and their mean age E[S(S - 1)] / 2E[S]. */
  @Test
  void aStraightLineIsFollowedExactly() {
    PlayerConversion conversion =
        STAYS.conversion(List.of(new Point(0, 2000), new Point(3600, 1000)), 3600);
    assertThat(conversion.connectedS()).isEqualTo(30_300);
    assertThat(conversion.leadS()).isEqualTo(200.5);
    assertThat(conversion.error()).isCloseTo(0, within(1e-6));
    assertThat(conversion.inWords()).doesNotContain("faster");
  }

  @Test
  void aCurveThatFallsFasterThanMatchesEndIsNamed() {
    List<Point> outage =
        List.of(new Point(0, 900), new Point(1000, 900), new Point(1010, 0), new Point(2000, 0));
    assertThat(STAYS.conversion(outage, 2000).inWords()).contains("faster than whole matches");
  }
}
