package org.stormtrace.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * Real kills are from 4.5 m at the median in a Fortnite match, and from 15 m in 26 PUBG matches.
 */
class KillDistanceTest {
  @ParameterizedTest
  @ValueSource(strings = {"1", "4"})
  void measuredPlayersKillFromAsClose(String teamSize) {
    Scenario scenario = Scenario.defaults().with("model", "measured").with("team_size", teamSize);
    assertThat(
            Quantile.INTERPOLATED.median(
                IntStream.range(0, 3)
                    .mapToObj(match -> scenario.simulate(match).record())
                    .flatMapToDouble(KillDistanceTest::distancesM)))
        .isBetween(5.0, 20.0);
  }

  private static DoubleStream distancesM(MatchRecord match) {
    return match.eliminations().stream()
        .filter(end -> end.cause() == Elimination.Cause.FIGHT)
        .mapToDouble(
            end -> {
              Track killer = match.tracks().get(end.killer());
              return Math.hypot(
                  killer.xM(end.timeS()) - end.xM(), killer.yM(end.timeS()) - end.yM());
            });
  }
}
