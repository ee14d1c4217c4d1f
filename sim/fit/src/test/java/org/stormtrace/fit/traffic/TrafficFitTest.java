package org.stormtrace.fit.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.fit.times.FoundTimes;
import org.stormtrace.fit.times.GivenTimes;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Tier;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;

/** Fitting on generated packets gives back the model that made them. */
class TrafficFitTest {
  private static final MeasuredTraffic MADE = Games.model(new PayloadSizeGrid(8, 8));
  private static final Conversation CAPTURE = Games.capture(MADE, 6000, 0);
  private static final MeasuredTraffic FITTED =
      TrafficFit.of(CAPTURE, new MatchTimes(0, OptionalDouble.of(2000), 6000)).model();

  private static MatchTimes alive(double endS) {
    return new MatchTimes(0, OptionalDouble.empty(), endS);
  }

  @Test
  void theServersClock() {
    Downstream down = FITTED.down();
    assertThat(down.tickUs()).isCloseTo(Games.TICK_US, within(20));
    assertThat(down.ticksPerSend()).isCloseTo(1.1, within(0.005));
    assertThat(down.packetsPerS()).isCloseTo(30 / 1.1 * 1.05, withinPercentage(0.5));
    assertThat(down.followGapUs().mean(1)).isCloseTo(500, withinPercentage(10));
    assertThat(shareUpTo(down.jitterUs(), -1000)).isCloseTo(0.25, within(0.04));
    assertThat(shareUpTo(down.jitterUs(), 1000)).isCloseTo(0.75, within(0.04));
  }

  private static double shareUpTo(Distribution curve, int value) {
    int after = (int) curve.upTo().stream().filter(point -> point <= value).count();
    double along =
        (double) (value - curve.upTo().get(after - 1))
            / (curve.upTo().get(after) - curve.upTo().get(after - 1));
    return (1 - along) * curve.share().get(after - 1) + along * curve.share().get(after);
  }

  @Test
  void theLevels() {
    assertThat(List.of(FITTED.down().lattice(), FITTED.up().lattice()))
        .containsOnly(new PayloadSizeGrid(8, 8));
    // The fit's level 6 lies between 40% and 50%, as level 4 of the game does.
    assertThat(FITTED.down().levels().get(6).bytes().mean(8)).isCloseTo(148, withinPercentage(5));
    assertThat(FITTED.up().levels().get(6).gapUs().mean(1)).isCloseTo(19_000, withinPercentage(3));
    assertThat(FITTED.down().bytesPerSend()).isCloseTo(1.05 * 156, withinPercentage(4));
    assertThat(FITTED.up().packetsPerS()).isCloseTo(MADE.up().packetsPerS(), withinPercentage(2));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 10, 20})
  void theMemory(int lagS) {
    assertThat(FITTED.down().memory().correlation(lagS))
        .isCloseTo(MADE.down().memory().correlation(lagS), within(0.08));
    assertThat(FITTED.up().memory().correlation(lagS))
        .isCloseTo(MADE.up().memory().correlation(lagS), within(0.08));
  }

  @Full
  @ParameterizedTest
  @CsvSource({"0, 0", "0.02, 0.2"})
  void successiveSizesAndGapsCorrelateAsInTheCapture(double lateShare, double runShare) {
    MeasuredTraffic made = Games.model(new PayloadSizeGrid(8, 8), lateShare, runShare);
    Conversation capture = Games.capture(made, 3000, 2);
    MeasuredTraffic fitted = TrafficFit.of(capture, alive(3000)).model();
    OneWayPackets seen = steadyDown(capture);
    OneWayPackets drawn = steadyDown(Games.capture(fitted, 3000, 2));

    assertThat(fitted.down().lateShare()).isCloseTo(lateShare, within(0.005));
    assertThat(fitted.down().packetsPerS())
        .isCloseTo(made.down().packetsPerS(), withinPercentage(0.5));
    assertThat(successive(Arrays.stream(drawn.bytes).asDoubleStream()))
        .isCloseTo(successive(Arrays.stream(seen.bytes).asDoubleStream()), within(0.02));
    assertThat(successive(Arrays.stream(drawn.gapsUs()).asDoubleStream()))
        .isCloseTo(successive(Arrays.stream(seen.gapsUs()).asDoubleStream()), within(0.02));
  }

  private static OneWayPackets steadyDown(Conversation capture) {
    return OneWayPackets.of(capture, Direction.DOWN, Games.OPENING_S, 3000);
  }

  private static double successive(DoubleStream values) {
    double[] series = values.toArray();
    return new PearsonsCorrelation()
        .correlation(
            Arrays.copyOf(series, series.length - 1), Arrays.copyOfRange(series, 1, series.length));
  }

  @Test
  void theSizesUp() {
    assertThat(FITTED.up().play().afterSmall().mean(8)).isCloseTo(104, withinPercentage(1));
    assertThat(FITTED.up().play().afterLarge().mean(8)).isCloseTo(44, withinPercentage(1));
    assertThat(FITTED.up().spectate().afterSmall().mean(8)).isCloseTo(24, withinPercentage(1));
  }

  @Test
  void theOpening() {
    assertThat(FITTED.openingEndS()).isEqualTo(Games.OPENING_S);
    for (MeasuredTraffic.Stage stage : FITTED.opening()) {
      MeasuredTraffic.Stage made = MADE.opening().get(stage.untilS() <= 20 ? 0 : 1);
      assertThat(stage.ticksPerSend()).isCloseTo(made.ticksPerSend(), withinPercentage(7));
      assertThat(stage.packetsPerSend()).isCloseTo(made.packetsPerSend(), withinPercentage(10));
      assertThat(stage.bytes().mean(8)).isCloseTo(made.bytes().mean(8), withinPercentage(20));
      assertThat(stage.upGapFactor()).isCloseTo(made.upGapFactor(), withinPercentage(20));
    }
  }

  @Test
  void theBursts() {
    Burst death = FITTED.up().death();
    assertThat(death.packets()).isEqualTo(7);
    assertThat(death.delayUs()).isCloseTo(2_000_000, within(30_000));
    assertThat(death.bytes().mean(8)).isCloseTo(884, withinPercentage(7));
    // The newcomer is one of the view's two receivers, so it gets half a burst.
    Burst viewSwitch = FITTED.down().viewSwitch();
    assertThat(viewSwitch.packets()).isCloseTo(30, within(6));
    assertThat(viewSwitch.bytes().mean(8)).isCloseTo(1304, withinPercentage(15));
  }

  /** Bursts of 30 and 10 packets: a packet's own has 25 on average, and two switches bring 40. */
  @Test
  void unequalBurstsGiveAWholeOneAtAShareOfTheSwitches() {
    LongStream ticksUs = LongStream.range(0, 20 * 300).map(tick -> 50_000 * tick);
    LongStream burstsUs =
        LongStream.concat(
            LongStream.range(0, 30).map(i -> 200_000_001 + 100_000 * i),
            LongStream.range(0, 10).map(i -> 250_000_001 + 100_000 * i));
    long[] timeUs = LongStream.concat(ticksUs, burstsUs).sorted().toArray();
    int[] bytes = Arrays.stream(timeUs).mapToInt(us -> us % 2 == 0 ? 80 : 1000).toArray();
    BitSet all = new BitSet();
    all.set(0, timeUs.length);
    OneWayPackets packets =
        OneWayPackets.of(Games.conversation(timeUs, all, bytes, "bursts"), Direction.DOWN, 0, 300);

    Downstream down = new DownFit(packets, PayloadSizeGrid.NONE, 0, 300, 100).model(0, 0);

    assertThat(down.viewSwitch().packets()).isEqualTo(25);
    assertThat(down.viewSwitch().gapUs()).isEqualTo(100_000);
    assertThat(down.burstShare()).contains(0.8);
  }

  @Test
  void theTimes() {
    FoundTimes found = estimated(CAPTURE);
    assertThat(found.startS()).isZero();
    assertThat(found.deathS().orElseThrow()).isCloseTo(2000, within(3.0));
    assertThat(found.endS()).isCloseTo(6000, within(0.1));
  }

  private static FoundTimes estimated(Conversation capture) {
    OptionalDouble unknown = OptionalDouble.empty();
    return FoundTimes.in(capture, new GivenTimes(unknown, unknown, false, unknown, null));
  }

  @Test
  void aWinnerInAGameWithoutLattice() {
    Conversation capture = Games.capture(Games.model(PayloadSizeGrid.NONE), 300, 2);
    assertThat(estimated(capture).deathS()).isEmpty();
    TrafficFit fit = TrafficFit.of(capture, alive(300));
    Upstream up = fit.model().up();
    assertThat(List.of(fit.model().down().lattice(), up.lattice()))
        .containsOnly(PayloadSizeGrid.NONE);
    assertThat(up.death().packets()).isZero();
    assertThat(fit.model().down().viewSwitch().packets()).isZero();
    assertThat(up.spectate().afterSmall().upTo()).allMatch(size -> size <= 56);
    assertThat(fit.notes()).singleElement().asString().contains("spectator");
  }

  @Test
  void tooLittleDataSaysHowMuchIsNeeded() {
    assertThatThrownBy(() -> TrafficFit.of(CAPTURE, alive(100)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("100 s of the match, and 120 s are needed");
    assertThatThrownBy(() -> TrafficFit.of(CAPTURE, new MatchTimes(0, OptionalDouble.of(4), 200)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("300 are needed");
    long[] slowUs = LongStream.range(0, 4000).map(i -> 1_000_000 * i).toArray();
    BitSet down = new BitSet();
    IntStream.range(0, 2000).forEach(i -> down.set(2 * i));
    assertThatThrownBy(
            () ->
                TrafficFit.of(Games.conversation(slowUs, down, new int[4000], "slow"), alive(3999)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("needed to find its tick");
  }

  /**
   * Constant, clumped, sparse and oversize streams: a model that plays, or a message of the fit's
   * own.
   */
  @Test
  void oddStreamsAreFittedOrRefused() {
    int cases = Tier.cases(8, 40);
    int fitted = 0;
    for (int seed = 0; seed < cases; seed++) {
      Random random = new Random(seed);
      int gapUs = 20_000 << random.nextInt(5);
      int spreadUs = random.nextBoolean() ? 1 : gapUs << random.nextInt(4);
      int clump = 1 + random.nextInt(3) * random.nextInt(12);
      int sizes = 1 << (2 * random.nextInt(7));
      long[] timeUs = new long[8000];
      BitSet down = new BitSet();
      for (int i = 1; i < timeUs.length; i++) {
        timeUs[i] = timeUs[i - 1] + (i % clump == 0 ? gapUs + random.nextInt(spreadUs) : 0);
        down.set(i, seed % 2 == 0 ? i % 2 == 0 : random.nextBoolean());
      }
      Conversation capture =
          Games.conversation(timeUs, down, random.ints(timeUs.length, 0, sizes).toArray(), "odd");
      try {
        MeasuredTraffic model =
            TrafficFit.of(capture, new MatchTimes(0, OptionalDouble.of(110), 86_000)).model();
        assertThat(Games.capture(model, 60, 0).size()).isPositive();
        fitted++;
      } catch (BadInputException e) {
        assertThat(e)
            .as("seed %d", seed)
            .hasMessageMatching("too little .* needed.*|the client sends more .*");
      }
    }
    assertThat(fitted).isGreaterThan(cases / 4);
  }
}
