package org.stormtrace.traffic.background.halo2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.GumbelDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

class Halo2Test {
  private record Packet(long timeUs, int flow, Direction direction, int ipBytes) {}

  private static Halo2 players(int count) {
    return new Halo2(OptionalInt.of(count), List.of(), 360, 0, 10);
  }

  private static Halo2 layout(Integer... consoles) {
    return new Halo2(OptionalInt.empty(), List.of(consoles), 360, 0, 10);
  }

  private static List<Packet> run(Halo2 model, long seed, int seconds) {
    List<Packet> all = new ArrayList<>();
    try (BackgroundPackets p =
        Background.mix(List.of(model), seed, seconds * 1_000_000L).packets()) {
      while (p.next()) {
        all.add(new Packet(p.timeUs(), p.flow(), p.direction(), p.ipBytes()));
      }
    }
    return all;
  }

  private static List<Packet> only(List<Packet> all, Direction direction) {
    return all.stream().filter(p -> p.direction() == direction).toList();
  }

  private static double[] gapsMs(Direction direction, int seconds) {
    List<Packet> sent = only(run(layout(2, 1), 1, seconds), direction);
    return IntStream.range(1, sent.size())
        .mapToDouble(i -> (sent.get(i).timeUs() - sent.get(i - 1).timeUs()) / 1000.0)
        .toArray();
  }

  /** Checks the steps of 8 bytes and their frequencies, and gives the mean. */
  private static double fitLengths(List<Packet> sent, RealDistribution model) {
    int first = (int) Math.round((model.inverseCumulativeProbability(0.01) - 52) / 8);
    int last = (int) Math.round((model.inverseCumulativeProbability(0.998) - 52) / 8);
    long[] seen = new long[last - first + 1];
    assertThat(sent).allMatch(p -> p.ipBytes() >= 52 && p.ipBytes() % 8 == 4);
    sent.forEach(p -> seen[Math.max(first, Math.min(last, (p.ipBytes() - 52) / 8)) - first]++);
    double[] expected = new double[seen.length];
    double below = 0;
    for (int k = first; k <= last; k++) {
      double upTo = k == last ? 1 : model.cumulativeProbability(52 + 8 * k + 4);
      expected[k - first] = upTo - below;
      below = upTo;
    }
    assertThat(new ChiSquareTest().chiSquareTest(expected, seen)).isGreaterThan(0.001);
    return sent.stream().mapToInt(Packet::ipBytes).average().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"1,71.2,5.7,74.50", "2,86.9,5.1,89.84", "3,111.5,7.7,115.94", "4,127.7,8.2,132.43"})
  void clientLengthsFollowTableOne(int players, double a, double b, double meanBytes) {
    List<Packet> sent = only(run(layout(2, players), players, 3600), Direction.UP);
    double mean = fitLengths(sent, new GumbelDistribution(a, b));
    assertThat(mean).isCloseTo(meanBytes, within(0.15));
    assertThat(mean).isCloseTo(19.04 * players + 55.12, withinPercentage(5));
    assertThat(mean * sent.size() * 8 / 3600e3)
        .isCloseTo(3.62 * players + 11.33, withinPercentage(5));
  }

  @ParameterizedTest
  @CsvSource({
    "3,126.9,20.4,138.7", "4,146.7,22.3,159.6", "5,167.6,25.1,182.1",
    "6,180.5,31.2,198.5", "7,241.3,31.6,259.5", "8,236.4,35.8,257.1",
    "9,226.8,26.2,241.9", "10,249.8,28.9,266.5", "11,271.0,33.0,290.0"
  })
  void serverLengthsFollowTableOne(int players, double a, double b, double meanBytes) {
    List<Packet> sent = only(run(players(players), players, 1200), Direction.DOWN);
    assertThat(fitLengths(sent, new GumbelDistribution(a, b))).isCloseTo(meanBytes, within(0.6));
  }

  @Test
  void gapsAreNormalUpAndExtremeDown() {
    KolmogorovSmirnovTest test = new KolmogorovSmirnovTest();
    assertThat(test.kolmogorovSmirnovTest(new NormalDistribution(40, 1), gapsMs(Direction.UP, 900)))
        .isGreaterThan(0.001);
    double[] down = gapsMs(Direction.DOWN, 900);
    assertThat(test.kolmogorovSmirnovTest(new GumbelDistribution(39.7, 1.9), down))
        .isGreaterThan(0.001);
    assertThat(Arrays.stream(down).average().orElseThrow()).isCloseTo(40.80, within(0.06));
  }

  @Test
  void thePapersDiscrepancyTellsTheTrueModelFromAShiftedOne() {
    double[] gaps = Arrays.copyOf(gapsMs(Direction.UP, 410), 10_000);
    assertThat(lambdaSquared(gaps, 40)).isCloseTo(0, within(0.003));
    assertThat(lambdaSquared(gaps, 40.3)).isCloseTo(0.094, within(0.025));
  }

  // Equations 5 to 7, with the tails beyond 2.5 deviations pooled.
  private static double lambdaSquared(double[] gaps, double meanMs) {
    double width = 3.45 / Math.cbrt(gaps.length);
    int bins = (int) (5 / width);
    long[] seen = new long[bins];
    for (double gap : gaps) {
      seen[Math.max(0, Math.min(bins - 1, (int) ((gap - 37.5) / width)))]++;
    }
    NormalDistribution model = new NormalDistribution(meanMs, 1);
    double sum = 0;
    double below = 0;
    for (int i = 0; i < bins; i++) {
      double upTo = i == bins - 1 ? 1 : model.cumulativeProbability(37.5 + (i + 1) * width);
      double expected = gaps.length * (upTo - below);
      sum += (seen[i] - expected) * (seen[i] - expected - 1) / expected;
      below = upTo;
    }
    return (sum - (bins - 1)) / (gaps.length - 1);
  }

  @Test
  void aBurstGoesToEveryClientBackToBack() {
    List<Packet> down = only(run(Halo2.PAPER, 1, 10), Direction.DOWN);
    assertThat(down).hasSizeBetween(720, 750);
    for (int i = 1; i < down.size(); i++) {
      Packet before = down.get(i - 1);
      double gapUs = (double) (down.get(i).timeUs() - before.timeUs());
      assertThat(down.get(i).flow()).isEqualTo(i % 3);
      if (i % 3 == 0) {
        assertThat(gapUs).isGreaterThan(30_000);
      } else {
        assertThat(gapUs).isCloseTo((before.ipBytes() + 38) * 0.8, within(1.0));
      }
    }
  }

  @Test
  void betweenGamesOnlyTheLengthChanges() {
    Map<Boolean, List<Packet>> byPause =
        run(new Halo2(OptionalInt.of(11), List.of(), 20, 10, 10), 1, 90).stream()
            .collect(Collectors.partitioningBy(p -> p.timeUs() % 30_000_000 >= 20_000_000));
    assertThat(byPause.get(true)).allMatch(p -> p.ipBytes() == 52).hasSizeBetween(4420, 4490);
    assertThat(byPause.get(false)).allMatch(p -> p.ipBytes() > 52).isNotEmpty();
  }

  @Test
  void playersAreSpreadEvenly() {
    assertThat(players(3).consoles()).containsExactly(1, 1, 1);
    assertThat(players(5).consoles()).containsExactly(2, 1, 1, 1);
    assertThat(players(11).consoles()).containsExactly(3, 3, 3, 2);
  }

  @Test
  void theSeedDecidesThePackets() {
    assertThat(run(Halo2.PAPER, 1, 3))
        .isEqualTo(run(Halo2.PAPER, 1, 3))
        .isNotEqualTo(run(Halo2.PAPER, 2, 3));
  }

  @Test
  void countsOutsideThePaperAreRefused() {
    assertThatThrownBy(() -> players(40))
        .isInstanceOf(BadInputException.class)
        .hasMessage("players: must be from 3 to 11, not 40");
    assertThatThrownBy(() -> players(2)).hasMessageContaining("from 3 to 11");
    assertThatThrownBy(() -> layout(4, 4, 4)).hasMessageContaining("from 3 to 11");
    assertThatThrownBy(() -> layout(5, 1)).hasMessageContaining("from 1 to 4");
    assertThatThrownBy(() -> layout(4)).hasMessageContaining("from 2 to 4 consoles");
    assertThatThrownBy(() -> layout(1, 1, 1, 1, 1)).hasMessageContaining("from 2 to 4 consoles");
    assertThatThrownBy(() -> new Halo2(OptionalInt.of(5), List.of(2, 2), 360, 0, 10))
        .hasMessageContaining("holds 4 players, but players is 5");
  }
}
