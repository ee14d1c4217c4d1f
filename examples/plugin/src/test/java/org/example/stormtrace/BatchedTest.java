package org.example.stormtrace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.stormtrace.runner.Match;
import org.stormtrace.runner.Scenario;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;

class BatchedTest {
  /** Twenty ticks a second, all of one size, so that a saving can be worked out on paper. */
  private record Metronome(String name, int bytes) implements TrafficModel, TrafficModel.Run {
    @Override
    public Run start(MatchRecord match, long seed) {
      return this;
    }

    @Override
    public void up(int player, int second, State state, Packets out) {}

    @Override
    public void down(int view, int second, Activity activity, Packets out) {
      for (int tick = 0; tick < 20; tick++) {
        out.add(tick * 50_000, bytes);
      }
    }
  }

  private static StudyResult study(int payloadBytes) {
    Match match =
        Scenario.defaults()
            .withPlayers(4)
            .withTrafficModel(new Metronome("metronome", payloadBytes))
            .simulate(0);
    return Study.defaults()
        .with("schemes", "unicast")
        .with("latency", "true")
        .withScheme(new Batched())
        .run(match);
  }

  private static double saving(int payloadBytes) {
    return study(payloadBytes).figure("batched", "egress_saving");
  }

  /** The two ticks of a batch wait 100 and 50 ms for its end, however many frames they take. */
  @Test
  void aTickWaits75MillisecondsOnAverage() {
    assertEquals(75, study(100).figure("batched", "down_added_ms"), 1e-6);
    assertEquals(75, study(1000).figure("batched", "down_added_ms"), 1e-6);
  }

  @Test
  void everySecondHeaderIsSaved() {
    assertEquals(42.0 / (2 * (100 + 42)), saving(100), 1e-6);
  }

  @Test
  void ticksThatDoNotFitOnePacketSaveNothing() {
    assertEquals(0, saving(737));
  }
}
