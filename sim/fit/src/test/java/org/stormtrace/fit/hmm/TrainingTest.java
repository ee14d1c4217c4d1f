package org.stormtrace.fit.hmm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.distribution.GumbelDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.testkit.Full;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.random.Draws;
import org.stormtrace.traffic.background.shooter.ClientStream;
import org.stormtrace.traffic.background.shooter.MixtureComponent;
import org.stormtrace.traffic.background.shooter.MixtureComponent.Family;
import org.stormtrace.traffic.background.shooter.PacketSize;
import org.stormtrace.traffic.background.shooter.ServerState;
import org.stormtrace.traffic.background.shooter.Shooter;

class TrainingTest {
  private static final List<ServerState> KNOWN =
      List.of(
          state(Family.LOGNORMAL, 0.1, 0.4, Family.EXTREME, 70, 15, 0.75, 0.2, 0.01, 0.04),
          state(Family.LOGNORMAL, 30, 0.2, Family.EXTREME, 110, 25, 0.55, 0.3, 0.1, 0.05),
          state(Family.LOGNORMAL, 900, 0.3, Family.EXTREME, 60, 10, 0.2, 0.4, 0.3, 0.1),
          state(Family.EXPONENTIAL, 0, 8, Family.UNIFORM, 20, 900, 0.3, 0.15, 0.05, 0.5));

  private static ServerState state(
      Family gap,
      double gapAt,
      double gapScale,
      Family size,
      double at,
      double scale,
      Double... next) {
    return new ServerState(
        MixtureComponent.only(gap, gapAt, gapScale),
        PacketSize.payload(MixtureComponent.only(size, at, scale), 0, 1472),
        size == Family.UNIFORM,
        List.of(next));
  }

  private static Shooter known() {
    Shooter usual = Shooter.COUNTER_STRIKE;
    return new Shooter(
        "known",
        1,
        OptionalInt.of(4),
        usual.sessions(),
        4 * Shooter.meanGapMs(KNOWN),
        false,
        0,
        KNOWN,
        25,
        new ClientStream(List.of(), usual.client().size()));
  }

  private static List<PacketSeries> record(Shooter model, int serverPackets) {
    PacketSeries series = new PacketSeries();
    BackgroundPackets p = Background.mix(List.of(model), 5, Long.MAX_VALUE).packets();
    for (int down = 0;
        down < serverPackets && p.next();
        down += p.direction() == Direction.DOWN ? 1 : 0) {
      series.add(p.timeUs(), p.flow(), p.direction() == Direction.DOWN, p.payloadBytes());
    }
    return List.of(series);
  }

  private static void assertNeverFalls(List<Double> history) {
    assertThat(history).hasSizeGreaterThan(2).allMatch(Double::isFinite).isSorted();
  }

  private static double mean(long[] values) {
    return LongStream.of(values).average().orElseThrow();
  }

  @Test
  void recoversAKnownModelFromAnotherStart() {
    HmmFit fit = HmmFit.train(record(known(), 100_000), "fitted", "test");
    assertNeverFalls(fit.logLikelihood());
    for (int s = 0; s < 4; s++) {
      ServerState found = fit.model().states().get(s);
      for (int to = 0; to < 4; to++) {
        assertThat(found.next().get(to)).isCloseTo(KNOWN.get(s).next().get(to), within(0.02));
      }
      assertThat(found.stray()).isEqualTo(KNOWN.get(s).stray());
      assertThat(MixtureComponent.mean(found.gapMs()))
          .isCloseTo(MixtureComponent.mean(KNOWN.get(s).gapMs()), withinPercentage(5));
    }
    assertThat(fit.model().players()).hasValue(4);
    for (Goodness goodness : List.of(fit.size(), fit.gap())) {
      assertThat(goodness.rSquared()).isGreaterThan(0.99);
      assertThat(goodness.lambdaSquared()).isCloseTo(0, within(0.005));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFittedModelSendsWhatItWasTrainedOn(boolean quake) {
    List<PacketSeries> data =
        record(
            Binder.with(
                quake ? Shooter.QUAKE3 : Shooter.COUNTER_STRIKE,
                Map.of("players", OptionalInt.of(6))),
            20_000);
    HmmFit fit = HmmFit.train(data, "fitted", "test");
    assertNeverFalls(fit.logLikelihood());
    Observations real = new Observations(data);
    Observations made = new Observations(record(fit.model(), 40_000));
    assertThat(made.meanPlayers).isCloseTo(6, within(0.1));
    assertThat(mean(made.serverBytes)).isCloseTo(mean(real.serverBytes), withinPercentage(2));
    assertThat(mean(made.serverGapsUs)).isCloseTo(mean(real.serverGapsUs), withinPercentage(5));
    assertThat(mean(made.clientBytes)).isCloseTo(mean(real.clientBytes), withinPercentage(2));
    assertThat(mean(made.clientGapsUs)).isCloseTo(mean(real.clientGapsUs), withinPercentage(2));
  }

  @Full
  @Test
  void aMillionPacketsDoNotUnderflow() {
    Observations seen = new Observations(record(known(), 1_000_001));
    ObservedValues sizes = ObservedValues.ofSizes(seen.serverBytes);
    ObservedValues gaps = ObservedValues.ofGaps(seen.serverGapsUs);
    BaumWelch trainer =
        new BaumWelch(sizes, gaps, seen.ends, seen.stray, InitialModel.states(sizes, gaps));
    assertNeverFalls(trainer.train(2, 0));
    assertThat(IntStream.range(0, 4).mapToDouble(trainer::visits).sum())
        .isCloseTo(1e6, within(0.01));
  }

  @Test
  void constantDataWithZeroGapsTrains() {
    PacketSeries series = new PacketSeries();
    for (int i = 0; i < 900; i++) {
      series.add(i / 3 * 10_000L, i % 3, true, 0);
    }
    HmmFit fit = HmmFit.train(List.of(series), "fitted", "test");
    assertThat(fit.model().updateMs()).isCloseTo(10, withinPercentage(1));
    assertThat(fit.size().rSquared()).isCloseTo(1, within(1e-9));
    assertThat(fit.gap().lambdaSquared()).isFinite();
  }

  @Test
  void forwardAndBackwardEqualASumOverAllPaths() {
    long[] bytes = {75, 120, 500, 64, 90};
    ObservedValues gaps = ObservedValues.ofGaps(new long[] {120, 28_000, 3000, 700_000, 200});
    double total = 0;
    double[][] moves = new double[4][4];
    for (int path = 0; path < 1024; path++) {
      double chance = 0.25;
      for (int t = 0; t < 5; t++) {
        int s = (path >> (2 * t)) & 3;
        MixtureComponent gap = KNOWN.get(s).gapMs().get(0);
        MixtureComponent size = KNOWN.get(s).size().parts().get(0);
        double ms = gaps.values[gaps.index[t]];
        chance *= t == 0 ? 1 : KNOWN.get((path >> (2 * t - 2)) & 3).next().get(s);
        chance *=
            s == 3
                ? ms * new ExponentialDistribution(null, 8).density(ms) / 900
                : new NormalDistribution(null, Math.log(gap.location()), gap.scale())
                        .density(Math.log(ms))
                    * new GumbelDistribution(null, size.location(), size.scale())
                        .density((double) bytes[t]);
      }
      total += chance;
      for (int t = 1; t < 5; t++) {
        moves[(path >> (2 * t - 2)) & 3][(path >> (2 * t)) & 3] += chance;
      }
    }
    BaumWelch trainer =
        new BaumWelch(ObservedValues.ofSizes(bytes), gaps, new int[] {5}, new BitSet(), KNOWN);
    assertThat(trainer.expect()).isCloseTo(Math.log(total), within(1e-9));
    for (int i = 0; i < 16; i++) {
      assertThat(trainer.moves[i / 4][i % 4]).isCloseTo(moves[i / 4][i % 4] / total, within(1e-9));
    }
  }

  // A shift of d standard deviations has the discrepancy e^(d^2) - 1.
  @ParameterizedTest
  @CsvSource({"0,0,0.001", "0.3,0.094,0.005"})
  void lambdaSquaredOfAShiftedNormal(double shift, double expected, double tolerance) {
    Draws draws = new Draws(new Seeds(2));
    double sum = 0;
    for (int run = 0; run < 20; run++) {
      double[] values = DoubleStream.generate(() -> draws.normal(shift, 1)).limit(10_000).toArray();
      sum +=
          Goodness.of(values, new NormalDistribution()::cumulativeProbability, 1e-9, 0)
              .lambdaSquared();
    }
    assertThat(sum / 20).isCloseTo(expected, within(tolerance));
  }
}
