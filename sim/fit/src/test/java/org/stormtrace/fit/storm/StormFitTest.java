package org.stormtrace.fit.storm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.fit.whole.ObservedMatch;
import org.stormtrace.mapdata.positions.MatchEvents;
import org.stormtrace.mapdata.positions.StormEdge;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.storm.StormSettings.Stage;

/** The edges of a storm with known figures give those figures back. */
class StormFitTest {
  private static final double WIDTH_M = 2500;

  /** Its second eye does not wait, and its fourth keeps its size but moves 200 m. */
  private static final List<Stage> EYES =
      List.of(
          new Stage(137, 93, 0.6),
          new Stage(0, 171, 0.3),
          new Stage(64, 47, 0.08),
          new Stage(31, 58, 0.08, Optional.empty(), Optional.of(0.113)),
          new Stage(45, 25, 0.01),
          new Stage(60, 25, 0));

  private static final double[] EAST_M = {1200, 1500, 1400, 1600, 1650, 1655};

  private static List<StormEdge> corners() {
    List<StormEdge> corners = new ArrayList<>(List.of(new StormEdge(0, 1250, 1250, 1768)));
    int timeS = 90;
    for (int eye = 0; eye < EYES.size(); eye++) {
      StormEdge last = corners.get(corners.size() - 1);
      timeS += EYES.get(eye).waitS();
      if (timeS > last.timeS()) {
        corners.add(new StormEdge(timeS, last.xM(), last.yM(), last.radiusM()));
      }
      timeS += EYES.get(eye).shrinkS();
      corners.add(
          new StormEdge(timeS, EAST_M[eye], 1250, EYES.get(eye).diameterShare() * WIDTH_M / 2));
    }
    return corners;
  }

  private static List<StormEdge> sampled(int stepS, int decimals, int untilS) {
    return IntStream.rangeClosed(0, untilS / stepS)
        .mapToObj(row -> StormEdge.at(corners(), row * stepS))
        .map(
            edge ->
                new StormEdge(
                    edge.timeS(),
                    Numbers.round(edge.xM(), decimals),
                    edge.yM(),
                    Numbers.round(edge.radiusM(), decimals)))
        .toList();
  }

  private static Optional<StormFit> fit(List<StormEdge> edges) {
    ObservedMatch match =
        new ObservedMatch(
            "m", 1, List.of(100), List.of(), 5, new MatchEvents(edges, Double.NaN, List.of()));
    return StormFit.of(List.of(match), WIDTH_M, StormSettings.PAPER, "base");
  }

  private static void assertIsTheStorm(List<StormEdge> edges, int withinS) {
    assertThat(fit(edges).orElseThrow().storm().eyes())
        .zipSatisfy(
            EYES,
            (fitted, truth) -> {
              assertThat(fitted.waitS()).isCloseTo(truth.waitS(), within(withinS));
              assertThat(fitted.shrinkS()).isCloseTo(truth.shrinkS(), within(withinS));
              assertThat(fitted.diameterShare())
                  .isCloseTo(truth.diameterShare(), within(0.015 * truth.diameterShare() + 0.0005));
              assertThat(fitted.maxMoveShare().orElse(0.0))
                  .isCloseTo(truth.maxMoveShare().orElse(0.0), within(0.001));
            });
  }

  @ParameterizedTest
  @CsvSource({"1, 3, 0", "1, 0, 1", "5, 1, 1", "10, 1, 1", "10, 0, 2"})
  void rowsAtAnySpacingGiveTheStorm(int stepS, int decimals, int withinS) {
    assertIsTheStorm(sampled(stepS, decimals, 900), withinS);
  }

  @Test
  void soDoRowsThatAreRenewedOnlyEveryTenSeconds() {
    List<StormEdge> renewed = sampled(10, 1, 900);
    assertIsTheStorm(
        IntStream.range(0, 900)
            .mapToObj(
                s ->
                    new StormEdge(s, renewed.get(s / 10).xM(), 1250, renewed.get(s / 10).radiusM()))
            .toList(),
        1);
  }

  @Test
  void soDoRowsAtItsCornersAlone() {
    assertIsTheStorm(corners(), 0);
  }

  @Test
  void anEyeThatTheMatchCutsShortGivesWayToTheBasesSmallerOnes() {
    StormFit fit = fit(sampled(10, 1, 580)).orElseThrow();
    assertThat(fit.seenEyes()).isEqualTo(2);
    assertThat(fit.storm().eyes())
        .extracting(Stage::diameterShare)
        .endsWith(0.3, 0.169, 0.079, 0.04, 0.02, 0.01, 0.0);
  }

  @Test
  void anEdgeThatNeverShrinksGivesNoStorm() {
    assertThat(fit(sampled(10, 1, 200))).isEmpty();
  }
}
