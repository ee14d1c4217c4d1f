package org.stormtrace.world.storm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StormPhasesTest {
  /** It forms from 10 to 30. One eye waits to 70 and shrinks to 100; the next shrinks to 110. */
  private static final StormPhases TWO_EYES =
      StormPhases.of(
          new StormSettings(
              10,
              20,
              0,
              List.of(new StormSettings.Stage(40, 30, 0.5), new StormSettings.Stage(0, 10, 0))));

  @Test
  void phasesFollowTheStormsClock() {
    assertThat(IntStream.range(0, TWO_EYES.count()).map(TWO_EYES::lengthS))
        .containsExactly(20, 40, 30, 0, 10);
    assertThat(TWO_EYES.closedS()).isEqualTo(110);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0",
    "14, 0, 0",
    "15, 0, 1",
    "29, 0, 3",
    "30, 1, 0",
    "50, 1, 2",
    "70, 2, 0",
    "99, 2, 3",
    "100, 4, 0",
    "109, 4, 3",
    "110, 4, 3",
    "5000, 4, 3"
  })
  void aSecondHasAPhaseAndAQuarterOfIt(int second, int phase, int quarter) {
    assertThat(TWO_EYES.phaseAt(second)).isEqualTo(phase);
    assertThat(TWO_EYES.partAt(second, 4)).isEqualTo(quarter);
  }

  @Test
  void aStormThatTakesNoTimeIsInItsLastPhase() {
    StormPhases instant =
        StormPhases.of(new StormSettings(0, 0, 0, List.of(new StormSettings.Stage(0, 0, 0))));

    assertThat(instant.phaseAt(1)).isEqualTo(2);
    assertThat(instant.partAt(1, 4)).isEqualTo(3);
  }
}
