package org.stormtrace.experiment.fleet.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.testkit.Full;
import org.stormtrace.traffic.Direction;

class QueueingTest {
  private static final long ALL = Long.MAX_VALUE;

  private static MadeUpFleet bursty(ArrivalCurve curve, int durationS, double burstsPerS) {
    SplittableRandom random = new SplittableRandom(1);
    return new MadeUpFleet(
        Stream.generate(() -> MadeUpFleet.match(random, 60, burstsPerS, 5, 60, 1514))
            .limit(12)
            .toList(),
        60,
        curve,
        durationS);
  }

  private static double p99(double[] sorted) {
    return sorted[(int) Math.ceil(0.99 * sorted.length) - 1];
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.8})
  void poissonFramesHaveTheMeanWaitOfMD1(double load) {
    SplittableRandom random = new SplittableRandom(2);
    List<List<MadeUpFleet.Packet>> pool =
        Stream.generate(() -> MadeUpFleet.match(random, 1000, 250, 1, 1000, 1000))
            .limit(4)
            .toList();
    Starts together =
        new Starts(
            new long[] {0, 0, 0, 0}, new int[] {0, 1, 2, 3}, new int[] {1000, 1000, 1000, 1000});
    Delays delays =
        new MadeUpFleet(pool, together, 1000)
            .queueing(10_000, ALL)
            .delays(8e6 / load)
            .get(Direction.UP)
            .delays();
    double sendingMs = load;
    assertThat(delays.meanMs() - sendingMs)
        .isCloseTo(load * sendingMs / 2 / (1 - load), withinPercentage(2));
  }

  /** Over two hours, so that the time is cut into slices. */
  @Full
  @ParameterizedTest
  @ValueSource(doubles = {0.4, 0.95, 2})
  void slicesGiveWhatOneUnbrokenQueueDoes(double load) {
    MadeUpFleet fleet = bursty(ArrivalCurve.steady(15, 7500), 7500, 2);
    double rateBps = fleet.meanBps() / load;
    double[] plain = fleet.plainDelaysMs(rateBps, 200);
    double[] arrived = DoubleStream.of(plain).filter(Double::isFinite).toArray();
    Queueing queueing = fleet.queueing(200, ALL);
    Delays delays = queueing.delays(rateBps).get(Direction.DOWN).delays();

    assertThat(queueing.coverage().windows()).isEqualTo(6);
    assertThat(queueing.coverage().followedShare()).isEqualTo(1);
    assertThat(delays.packets()).isEqualTo(plain.length);
    assertThat(delays.lost()).isPositive().isEqualTo(plain.length - arrived.length);
    assertThat(delays.meanMs()).isCloseTo(StatUtils.mean(arrived), within(1e-5));
    assertThat(delays.maxMs()).isCloseTo(StatUtils.max(arrived), within(1e-5));
    assertThat(delays.percentileMs(99)).isCloseTo(p99(arrived), withinPercentage(0.02));
  }

  @Test
  void aLinkAtHalfTheLoadLosesHalfAndHoldsTheRestForItsQueuesLength() {
    List<List<MadeUpFleet.Packet>> pool =
        List.of(MadeUpFleet.match(new SplittableRandom(3), 100, 2000, 1, 500, 500));
    Starts one = new Starts(new long[] {0}, new int[] {0}, new int[] {100});
    Delays delays =
        new MadeUpFleet(pool, one, 100).queueing(50, ALL).delays(4e6).get(Direction.DOWN).delays();
    assertThat((double) delays.lost() / (double) delays.packets()).isCloseTo(0.5, within(0.005));
    assertThat(delays.percentileMs(50)).isBetween(50.0, 51.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 5, 400})
  void theNeededRateKeepsTheBoundAndOneThatIsHalfAPercentLowerDoesNot(double boundMs) {
    MadeUpFleet fleet = bursty(ArrivalCurve.steady(20, 200), 200, 10);
    double neededBps = fleet.queueing(200, ALL).neededRate(Direction.DOWN, boundMs).rateBps();
    assertThat(p99(fleet.plainDelaysMs(neededBps, 200))).isLessThanOrEqualTo(boundMs);
    assertThat(p99(fleet.plainDelaysMs(neededBps / 1.005, 200))).isGreaterThan(boundMs);
  }

  /** The link is overloaded only near the curve's peak. */
  @Full
  @Test
  void aSampleFindsTheDelayAndLossOfAShortPeak() {
    ArrivalCurve peak =
        new ArrivalCurve(
            List.of(
                new Point(0, 60),
                new Point(400, 60),
                new Point(500, 200),
                new Point(600, 60),
                new Point(1000, 60)),
            false);
    MadeUpFleet fleet = bursty(peak, 1000, 40);
    double rateBps = 0.85 * 8 * LongStream.of(fleet.bytesBySecond()).max().orElseThrow();
    Queueing whole = fleet.queueing(20, ALL);
    Queueing sample = fleet.queueing(20, whole.coverage().total() / 3);
    Delays all = whole.delays(rateBps).get(Direction.DOWN).delays();
    Delays some = sample.delays(rateBps).get(Direction.DOWN).delays();

    assertThat(sample.coverage().isSample()).isTrue();
    assertThat(sample.coverage().followedShare()).isLessThan(0.1);
    assertThat(some.packets()).isCloseTo(all.packets(), withinPercentage(2));
    assertThat(some.lost()).isCloseTo(all.lost(), withinPercentage(15));
    assertThat(some.meanMs()).isCloseTo(all.meanMs(), withinPercentage(10));
    assertThat(some.percentileMs(99)).isCloseTo(all.percentileMs(99), withinPercentage(2));
    assertThat(sample.neededRate(Direction.DOWN, 5).rateBps())
        .isCloseTo(whole.neededRate(Direction.DOWN, 5).rateBps(), withinPercentage(2));
  }
}
