package org.stormtrace.traffic.measured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/** Late sends, runs and fights in the fitted streams from the server. */
class ServerStreamsTest {
  private static final int END_S = 4000;

  /** Two players, who fight for the first tenth of every period. */
  private static MatchRecord duel(int fightS) {
    return new MatchRecord(
        2500,
        List.of(),
        List.of(Battles.standing(END_S), Battles.standing(END_S)),
        List.of(new Elimination(END_S, 1, 0, 0, 0, 1, Elimination.Cause.FIGHT)),
        List.of(),
        1,
        IntStream.iterate(0, fromS -> fromS < END_S, fromS -> fromS + 10 * fightS)
            .mapToObj(fromS -> new Fight(fromS, fromS + fightS, 0, 1, Fight.Outcome.PARTED))
            .toList(),
        List.of());
  }

  private static List<Packet> view(MeasuredTraffic model, int fightS) {
    return Packet.all(duel(fightS), new FittedTraffic(model, TrafficSettings.PAPER)).stream()
        .filter(packet -> packet.view() == 0)
        .toList();
  }

  private static double successive(double[] series) {
    return correlation(series, 1);
  }

  private static double correlation(double[] series, int lag) {
    return new PearsonsCorrelation()
        .correlation(
            Arrays.copyOf(series, series.length - lag),
            Arrays.copyOfRange(series, lag, series.length));
  }

  private static double[] sizes(List<Packet> packets) {
    return packets.stream().mapToDouble(Packet::bytes).toArray();
  }

  private static double meanBytes(List<Packet> packets, Activity activity) {
    return packets.stream()
        .filter(packet -> packet.activity() == activity)
        .mapToInt(Packet::bytes)
        .average()
        .orElseThrow();
  }

  @Test
  void lateSendsKeepTheRateAndALongGapBeforeAShortOne() {
    List<Packet> packets = view(Models.fitted(1, 0.05, 0), 10);
    double[] gapsUs =
        IntStream.range(1, packets.size())
            .mapToDouble(i -> (double) (packets.get(i).timeUs() - packets.get(i - 1).timeUs()))
            .toArray();

    assertThat(packets.size()).isCloseTo(20 * END_S, within(1));
    assertThat((double) Arrays.stream(gapsUs).filter(gapUs -> gapUs == 0).count())
        .isCloseTo(0.05 * 0.95 * packets.size(), withinPercentage(5));
    // A gap is the tick plus the difference of two independent delays.
    assertThat(successive(gapsUs)).isCloseTo(-0.5, within(0.01));
  }

  @Test
  void runsChangeTheOrderOfSizesAndNotTheirMean() {
    double[] without = sizes(view(Models.fitted(1, 0, 0), 10));
    double[] with = sizes(view(Models.fitted(1, 0, 1), 10));

    assertThat(successive(with)).isGreaterThan(successive(without) + 0.1);
    assertThat(Arrays.stream(with).sum())
        .isCloseTo(Arrays.stream(without).sum(), withinPercentage(0.1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10, 100})
  void fightsOfAnyLengthAreBusyAndLeaveTheMeanLoad(int fightS) {
    List<Packet> packets = view(Models.fitted(1, 0, 0), fightS);

    // The levels' means run evenly from 124 to 268 bytes.
    assertThat(Arrays.stream(sizes(packets)).average().orElseThrow())
        .isCloseTo(196, withinPercentage(4));
    assertThat(meanBytes(packets, Activity.ENCOUNTER))
        .isGreaterThan(1.2 * meanBytes(packets, Activity.NORMAL));
  }

  /**
   * Half of the score's variance is slow. These fights alone would give it 9 times 0.09, and a
   * correlation of 0.6 at a lag at which the fast half is gone.
   */
  @Test
  void longAndBusyFightsLeaveTheFastShareOfTheScore() {
    MeasuredTraffic plain = Models.fitted(1, 0, 0);
    MeasuredTraffic model =
        new MeasuredTraffic(
            new MeasuredTraffic.Link(250, 0, 3, 0), List.of(), plain.down(), plain.up());
    ActivityScore activity = new ActivityScore(model, duel(100), 0);
    Levels.Drift drift = new Levels(List.of(1.0), model.down().memory()).new Drift(new Seeds(1));
    double[] scores =
        IntStream.range(0, END_S)
            .mapToDouble(second -> activity.score(0, second, second % 1000 < 100, drift))
            .toArray();

    assertThat(StatUtils.mean(scores)).isCloseTo(0, within(0.05));
    assertThat(StatUtils.variance(scores)).isCloseTo(1, within(0.07));
    assertThat(correlation(scores, 5)).isCloseTo(0.5 * (0.9 - 0.05) / 0.9, within(0.04));
  }

  /**
   * At the lag of 2 s the drifts keep 0.135 and 0.923, and these fights (0.9 - 2 / length) / 0.9.
   */
  @ParameterizedTest
  @CsvSource({"2, 0", "10, 0.815", "20, 0.956", "100, 1"})
  void longerFightsTakeThePlaceOfSlowerDrift(int fightS, double slowShare) {
    assertThat(FightMemory.slowShare(duel(fightS), new Autocorrelation(0.5, 1, 25)))
        .isCloseTo(slowShare, within(0.01));
  }
}
