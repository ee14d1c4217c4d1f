package org.stormtrace.traffic.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.State;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Generated packets against Table I and the ramps of Moll et al. (2018). */
class TableOneTest {
  private static final Map<String, Moments> MEASURED = new HashMap<>();
  private static final SimpleRegression RATE_RAMP = new SimpleRegression();
  private static final SimpleRegression SIZE_RAMP = new SimpleRegression();

  private static final class Moments {
    double count;
    double sum;
    double squares;

    void add(double value) {
      count++;
      sum += value;
      squares += value * value;
    }

    double mean() {
      return sum / count;
    }

    double sd() {
      return Math.sqrt(squares / count - mean() * mean());
    }
  }

  private static Moments of(String name) {
    return MEASURED.computeIfAbsent(name, unused -> new Moments());
  }

  @BeforeAll
  static void measure() {
    for (int seed = 0; seed < 4; seed++) {
      measure(Battles.play(100, SpectatorSettings.STAY, seed), seed);
    }
  }

  private static void measure(MatchRecord match, int seed) {
    int[][] up = new int[100][match.durationS()];
    int[][] down = new int[100][match.durationS()];
    double sizeRampUs = Battles.whenLeft(match, 79) * 1e6;
    Battles.eachPacket(
        match,
        seed,
        (batch, row, second) -> {
          boolean playing = batch.state(row) == State.PLAY;
          int bytes = batch.payloadBytes(row);
          if (batch.direction(row) == Direction.UP) {
            up[batch.player(row)][second]++;
            of(playing ? "up play size" : "up spectate size").add(bytes);
          } else if (playing) {
            down[batch.player(row)][second]++;
            switch (batch.activity(row)) {
              case OPENING -> SIZE_RAMP.addData(batch.timeUs(row) / sizeRampUs, bytes);
              case NORMAL -> of("down normal size").add(bytes);
              case ENCOUNTER -> of("down encounter size").add(bytes);
            }
          }
        });
    int steadyS = Battles.whenLeft(match, 50);
    for (int player = 0; player < 100; player++) {
      Anomalies anomalies =
          new Anomalies(
              TrafficSettings.PAPER,
              steadyS,
              new Seeds(seed).child(player).child("anomalies").random());
      for (int second = 0; second < match.durationS(); second++) {
        boolean alive = second < match.tracks().get(player).lastSecond();
        of(alive ? "up play rate" : "up spectate rate").add(up[player][second]);
        if (alive && second < steadyS) {
          RATE_RAMP.addData((second + 0.5) / steadyS, down[player][second]);
        } else if (alive) {
          of(anomalies.covers(second) ? "down anomaly rate" : "down calm rate")
              .add(down[player][second]);
          of("down rate").add(down[player][second]);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "up play size, 43.9, 7.97",
    "up spectate size, 19.4, 2.65",
    "down normal size, 81.57, 34.47",
    "down encounter size, 267.65, 57.96",
    "up play rate, 35.9, 4.27",
    "up spectate rate, 35.9, 4.27",
    "down anomaly rate, 19.7, 1.6"
  })
  void meansAndDeviationsHold(String name, double mean, double sd) {
    assertThat(of(name).mean()).isCloseTo(mean, withinPercentage(0.5));
    assertThat(of(name).sd()).isCloseTo(sd, withinPercentage(3));
  }

  @Test
  void theDownRateIsSteadyButForThreeSecondsInEighteen() {
    assertThat(of("down rate").mean()).isCloseTo(19.7, withinPercentage(0.5));
    // A steady 19.7 a second is 20 in seven seconds of ten, and 19 in the others.
    assertThat(of("down calm rate").sd()).isCloseTo(Math.sqrt(0.7 * 0.3), withinPercentage(3));
    assertThat(of("down anomaly rate").count / of("down rate").count)
        .isCloseTo(3 / 18.0, within(0.01));
  }

  @Test
  void theOpeningRampsAreLinearBetweenThePapersEnds() {
    assertThat(RATE_RAMP.predict(0)).isCloseTo(10, withinPercentage(0.5));
    assertThat(RATE_RAMP.predict(1)).isCloseTo(19.7, withinPercentage(0.5));
    assertThat(Math.sqrt(RATE_RAMP.getMeanSquareError())).isLessThan(0.5);
    assertThat(SIZE_RAMP.predict(0)).isCloseTo(550, withinPercentage(0.5));
    assertThat(SIZE_RAMP.predict(1)).isCloseTo(81.57, within(1.5));
    assertThat(Math.sqrt(SIZE_RAMP.getMeanSquareError())).isCloseTo(57.96, withinPercentage(3));
  }
}
