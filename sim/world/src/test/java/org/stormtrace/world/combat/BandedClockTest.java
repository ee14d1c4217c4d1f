package org.stormtrace.world.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.model.Rules;

class BandedClockTest {
  private static final String ENDLESS_STORM =
      "storm: {eyes: [{wait_s: 7200, shrink_s: 7200, diameter_share: 0.5}]}\n";

  private static double[] dueS(Rules rules, Seeds seeds) {
    return Worlds.dueS(
        new BandedClock(rules.eliminations(), rules.storm().closedS()), rules.players(), seeds);
  }

  private static List<double[]> draw(String yaml, int matches) {
    Rules rules = Worlds.rules(yaml);
    return IntStream.range(0, matches).mapToObj(seed -> dueS(rules, new Seeds(seed))).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "98,15", "97,3", "71,3", "70,5", "40,5", "39,10", "30,10", "29,18", "10,18", "9,30", "5,30",
    "4,120", "1,120"
  })
  void waitsAreExponentialWithTheMeanOfTheirBand(int left, double meanS) {
    ExponentialDistribution expected = new ExponentialDistribution(meanS);
    assertThat(
            Worlds.uniformP(
                draw(ENDLESS_STORM, 2000).stream()
                    .mapToDouble(
                        times ->
                            expected.cumulativeProbability(times[99 - left] - times[98 - left]))))
        .isGreaterThan(0.001);
  }

  @Test
  void twoWaitsPassBeforeTheFirst() {
    GammaDistribution twoWaits = new GammaDistribution(2, 15);
    assertThat(
            Worlds.uniformP(
                draw(ENDLESS_STORM, 2000).stream()
                    .mapToDouble(times -> twoWaits.cumulativeProbability(times[0]))))
        .isGreaterThan(0.001);
  }

  @Test
  void waitsSumToTheClosedForm() {
    SummaryStatistics lengths = new SummaryStatistics();
    draw(ENDLESS_STORM, 10_000).forEach(times -> lengths.addValue(times[98]));
    assertThat(lengths.getMean()).isCloseTo(1371, within(9.0));
    assertThat(lengths.getStandardDeviation()).isCloseTo(267, within(8.0));
  }

  @Test
  void tenTimesThePlayersTakeAsLong() {
    assertThat(
            draw(ENDLESS_STORM + "players: 1000", 1000).stream()
                .mapToDouble(times -> times[998])
                .average()
                .orElseThrow())
        .isCloseTo(1371, within(9.0));
  }

  @Test
  void aWaitThatOutlastsTheStormSpeedsUpWhenItCloses() {
    ExponentialDistribution closed = new ExponentialDistribution(2);
    assertThat(
            Worlds.uniformP(
                draw("{}", 4000).stream()
                    .filter(times -> times[98] > 1520)
                    .mapToDouble(
                        times ->
                            closed.cumulativeProbability(times[98] - Math.max(1520, times[97])))))
        .isGreaterThan(0.001);
  }

  @Test
  void anEliminationTakesEffectAtTheNextWholeSecond() {
    double[] dueS = dueS(Worlds.paper(100), new Seeds(3).child("waits"));
    assertThat(
            Worlds.play(Worlds.paper(100), Worlds.REAL, 3).eliminations().stream()
                .mapToDouble(Elimination::timeS)
                .toArray())
        .isEqualTo(Arrays.stream(dueS).map(Math::ceil).toArray());
  }
}
