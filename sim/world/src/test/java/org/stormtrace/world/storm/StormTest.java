package org.stormtrace.world.storm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Eye;
import sim.engine.SimState;

class StormTest {
  private static Storm at(int second) {
    Storm storm =
        new Storm(
            List.of(
                new Eye(1, 10, 20, 30, 400, 600, 300, 0),
                new Eye(2, 30, 40, 60, 500, 600, 100, 0),
                new Eye(3, 60, 70, 70, 520, 620, 0, 0)),
            1000);
    SimState state = new SimState(1);
    state.schedule.scheduleRepeating(storm);
    for (int step = 0; step <= second; step++) {
      state.schedule.step(state);
    }
    return storm;
  }

  @Test
  void thereIsNoEdgeBeforeTheFirstEye() {
    assertThat(at(9).edge()).isEmpty();
    assertThat(at(9).getPhase()).isEqualTo("forming");
  }

  @ParameterizedTest
  @CsvSource({
    "10, 1, waiting, 500, 500, 707.107",
    "25, 1, shrinking, 450, 550, 503.553",
    "30, 2, waiting, 400, 600, 300",
    "45, 2, shrinking, 425, 600, 250",
    "69, 3, waiting, 500, 600, 100",
    "70, 3, closed, 520, 620, 0"
  })
  void theEdgeGoesSteadilyFromEyeToEye(
      int second, int eye, String phase, double xM, double yM, double radiusM) {
    Storm storm = at(second);
    Circle edge = storm.edge().orElseThrow();

    assertThat(new double[] {edge.xM(), edge.yM(), edge.radiusM()})
        .containsExactly(new double[] {xM, yM, radiusM}, within(0.001));
    assertThat(storm.nextEye().orElseThrow().number()).isEqualTo(eye);
    assertThat(storm.getPhase()).isEqualTo(phase);
  }
}
