package org.stormtrace.traffic.background.wow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.distribution.WeibullDistribution;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.testkit.Full;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.random.Draws;

class WowTest {
  private static final WeibullDistribution ON_S = new WeibullDistribution(0.7813, 4321);
  private static final LogNormalDistribution OFF_S = new LogNormalDistribution(5.512, 2.434);

  private static void run(Wow model, int seconds, Consumer<BackgroundPackets> each) {
    try (BackgroundPackets p = Background.mix(List.of(model), 1, seconds * 1_000_000L).packets()) {
      while (p.next()) {
        each.accept(p);
      }
    }
  }

  private static Wow online(int players) {
    return new Wow(players, true, 50, 200, 0, false);
  }

  private static void assertFollows(double[] values, DoubleUnaryOperator cdf) {
    assertThat(values).hasSizeGreaterThan(200);
    assertThat(
            new KolmogorovSmirnovTest()
                .kolmogorovSmirnovTest(
                    new UniformRealDistribution(), Arrays.stream(values).map(cdf).toArray()))
        .isGreaterThan(0.001);
  }

  /** The messages of one client in one direction, put together again at each PSH. */
  private static final class Received {
    final DescriptiveStatistics bytes = new DescriptiveStatistics();
    final DescriptiveStatistics gapsMs = new DescriptiveStatistics();
    private int sum;
    private long lastUs = -1;

    Received(Direction direction) {
      run(
          online(1),
          20_000,
          p -> {
            sum += p.direction() == direction ? p.payloadBytes() : 0;
            if (p.direction() == direction && (p.tcpFlags() & Ip.PSH) != 0) {
              bytes.addValue(sum);
              if (lastUs >= 0) {
                gapsMs.addValue((p.timeUs() - lastUs) / 1000.0);
              }
              sum = 0;
              lastUs = p.timeUs();
            }
          });
    }
  }

  @ParameterizedTest
  @EnumSource(Direction.class)
  void gapsFollowEquationTwo(Direction direction) {
    DescriptiveStatistics gaps = new Received(direction).gapsMs;
    var first = new UniformRealDistribution(0, 218.3);
    var second = new UniformRealDistribution(218.3, 251.2);
    var third = new UniformRealDistribution(251.2, 1500);
    assertFollows(
        gaps.getValues(),
        x ->
            0.620 * first.cumulativeProbability(x)
                + 0.257 * second.cumulativeProbability(x)
                + 0.123 * third.cumulativeProbability(x));
    assertThat(gaps.getMean()).isCloseTo(235.70, within(3.0));
    assertThat(gaps.getPercentile(50)).isCloseTo(176.05, within(2.0));
  }

  @Test
  void downSizesAreATruncatedWeibullRoundedUp() {
    DescriptiveStatistics sizes = new Received(Direction.DOWN).bytes;
    long[] seen = new long[3010];
    Arrays.stream(sizes.getValues()).forEach(size -> seen[(int) size - 1]++);
    var model = new WeibullDistribution(0.8196, 426);
    // Single bytes up to 10, to show the rounding; then tens.
    int[] edges = IntStream.rangeClosed(0, 3010).filter(n -> n < 10 || n % 10 == 0).toArray();
    double[] expected = new double[edges.length - 1];
    long[] pooled = new long[expected.length];
    Arrays.setAll(expected, i -> model.probability(edges[i], edges[i + 1]));
    Arrays.setAll(pooled, i -> Arrays.stream(seen, edges[i], edges[i + 1]).sum());
    assertThat(new ChiSquareTest().chiSquareTest(expected, pooled)).isGreaterThan(0.001);
    assertThat(sizes.getMean()).isCloseTo(451.8, within(6.0));
    assertThat((double) Arrays.stream(seen, 1460, 3010).sum() / sizes.getN())
        .isCloseTo(0.058, within(0.003));
  }

  @Test
  void upSizesAreTheThreeOfEquationThree() {
    DescriptiveStatistics sizes = new Received(Direction.UP).bytes;
    long[] seen =
        IntStream.of(6, 19, 43)
            .mapToLong(size -> Arrays.stream(sizes.getValues()).filter(x -> x == size).count())
            .toArray();
    assertThat(Arrays.stream(seen).sum()).isEqualTo(sizes.getN());
    assertThat(new ChiSquareTest().chiSquareTest(new double[] {0.52, 0.14, 0.34}, seen))
        .isGreaterThan(0.001);
    assertThat(sizes.getMean()).isCloseTo(20.4, within(0.2));
  }

  @Test
  void bareAcksAndTheDownRateAreThoseOfTheModel() {
    int[] all = new int[2];
    int[] bare = new int[2];
    double[] downKbit = new double[20_000];
    run(
        online(1),
        downKbit.length,
        p -> {
          int down = p.direction() == Direction.DOWN ? 1 : 0;
          all[down]++;
          bare[down] += p.payloadBytes() == 0 ? 1 : 0;
          downKbit[(int) (p.timeUs() / 1_000_000)] += down * p.ipBytes() * 0.008;
        });
    assertThat((double) bare[0] / all[0]).isCloseTo(0.30, within(0.015));
    assertThat((double) bare[1] / all[1]).isCloseTo(0.49, within(0.01));
    assertThat(new DescriptiveStatistics(downKbit).getPercentile(50)).isCloseTo(16, within(1.0));
  }

  @Test
  void sessionsAndPausesFollowThePaper() {
    List<Long> synUs = new ArrayList<>();
    List<Long> finUs = new ArrayList<>();
    BackgroundOut out =
        new BackgroundOut() {
          @Override
          public void udp(long timeUs, int flow, Direction direction, int payloadBytes) {
            throw new AssertionError("the game uses TCP");
          }

          @Override
          public void tcp(
              long timeUs, int flow, Direction direction, int bytes, int flags, int seq, int ack) {
            if (flags == Ip.SYN) {
              synUs.add(timeUs);
            } else if (direction == Direction.UP && (flags & Ip.FIN) != 0 && !synUs.isEmpty()) {
              finUs.add(timeUs);
            }
          }
        };
    BackgroundSource.Run run = new Wow(1, false, 50, 200, 0, false).start(1);
    for (long untilUs = 0; synUs.size() <= 400; untilUs += 1_000_000_000) {
      run.advanceTo(untilUs, out);
    }
    assertFollows(
        IntStream.range(0, 400).mapToDouble(i -> (finUs.get(i) - synUs.get(i)) / 1e6).toArray(),
        ON_S::cumulativeProbability);
    assertFollows(
        IntStream.range(0, 400).mapToDouble(i -> (synUs.get(i + 1) - finUs.get(i)) / 1e6).toArray(),
        OFF_S::cumulativeProbability);
  }

  private static double[] seconds(LongSupplier micros) {
    return LongStream.generate(micros).limit(50_000).mapToDouble(us -> us / 1e6).toArray();
  }

  @Test
  void habitsAndTheirRemaindersFollowTheClosedForms() {
    OnOffPeriods habits = new OnOffPeriods(new Draws(new Seeds(1)));
    assertThat(OnOffPeriods.MEAN_ON_S).isCloseTo(ON_S.getNumericalMean(), within(0.1));
    assertThat(Arrays.stream(seconds(habits::onUs)).average().orElseThrow())
        .isCloseTo(4982, withinPercentage(2));
    assertFollows(seconds(habits::onUs), ON_S::cumulativeProbability);
    assertFollows(seconds(habits::offUs), OFF_S::cumulativeProbability);
    // A remainder's CDF is the integral of the survival function, over the mean.
    assertFollows(
        seconds(habits::remainingOnUs),
        x -> Gamma.regularizedGammaP(1 / 0.7813, Math.pow(x / 4321, 0.7813)));
    var biased = new LogNormalDistribution(5.512 + 2.434 * 2.434, 2.434);
    assertFollows(
        seconds(habits::remainingOffUs),
        x ->
            biased.cumulativeProbability(x)
                + x * (1 - OFF_S.cumulativeProbability(x)) / OFF_S.getNumericalMean());
  }

  @Test
  void theFirstSecondsAreAlreadySteady() {
    double share = ON_S.getNumericalMean() / (ON_S.getNumericalMean() + OFF_S.getNumericalMean());
    int[] messages = new int[20];
    BitSet flows = new BitSet();
    run(
        new Wow(20_000, false, 50, 200, 0, false),
        2,
        p -> {
          flows.set(p.flow());
          messages[(int) (p.timeUs() / 100_000)] += (p.tcpFlags() & Ip.PSH) == 0 ? 0 : 1;
        });
    assertThat(flows.cardinality() / 20_000.0).isCloseTo(share, within(0.012));
    for (int count : messages) {
      assertThat((double) count).isCloseTo(flows.cardinality() * 200 / 235.7, withinPercentage(5));
    }
  }

  @Full
  @ParameterizedTest
  @CsvSource({
    "50,200,0,false",
    "50,200,0,true",
    "0,0,0,false",
    "0,200,200,true",
    "1000,500,40,false"
  })
  void everyFlowIsCleanTcp(double roundTripMs, double clientMs, double serverMs, boolean fullOnly) {
    Wow model = new Wow(400, false, roundTripMs, clientMs, serverMs, fullOnly);
    Map<Integer, TcpChecker> flows = new HashMap<>();
    run(model, 500, p -> flows.computeIfAbsent(p.flow(), flow -> new TcpChecker(model)).accept(p));
    assertThat(flows.values()).filteredOn(TcpChecker::opened).hasSizeBetween(8, 40);
    assertThat(flows.values()).filteredOn(TcpChecker::closed).hasSizeBetween(8, 40);
  }

  @Test
  void thePopulationHasALimit() {
    assertThatThrownBy(() -> online(50_001))
        .isInstanceOf(BadInputException.class)
        .hasMessage("players: must be from 1 to 50000, not 50001");
    assertThatThrownBy(() -> online(0)).hasMessageContaining("from 1 to 50000");
  }
}
