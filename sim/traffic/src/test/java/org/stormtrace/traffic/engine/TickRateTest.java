package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;

/** A tick other than the model's own. */
class TickRateTest {
  private static final int END_S = 600;

  // The paper's opening ends when the first two are out.
  private static final MatchRecord MATCH =
      new MatchRecord(
          2500,
          List.of(),
          List.of(
              Battles.standing(END_S),
              Battles.standing(END_S),
              Battles.standing(100),
              Battles.standing(100)),
          List.of(
              new Elimination(100, 3, 0, 0, 0, 3, Elimination.Cause.FIGHT),
              new Elimination(100, 2, 0, 0, 0, 2, Elimination.Cause.FIGHT),
              new Elimination(END_S, 1, 0, 0, 0, 1, Elimination.Cause.FIGHT)),
          List.of(),
          1,
          List.of(),
          List.of());

  private static List<Packet> packets(String model, String settings) {
    return Packet.all(MATCH, Models.named(model, settings));
  }

  private static IntSummaryStatistics down(List<Packet> packets, int fromS, int toS) {
    return packets.stream()
        .filter(packet -> packet.isDown() && packet.second() >= fromS && packet.second() < toS)
        .mapToInt(Packet::bytes)
        .summaryStatistics();
  }

  @ParameterizedTest
  @CsvSource({"paper, 19.7, 60", "paper, 19.7, 7.5", "measured, 20, 128", "measured, 20, 7.5"})
  void theRateFollowsAndAPacketKeepsItsBytes(String model, double ownHz, double hz) {
    List<Packet> own = packets(model, "");
    List<Packet> changed = packets(model, "tick_hz: " + hz);

    assertThat((double) down(changed, 100, END_S).getCount())
        .isCloseTo(2 * 500 * hz, withinPercentage(1));
    assertThat((double) down(changed, 0, 100).getCount())
        .isCloseTo((double) down(own, 0, 100).getCount() * hz / ownHz, withinPercentage(1));
    assertThat(down(changed, 0, END_S).getAverage())
        .isCloseTo(down(own, 0, END_S).getAverage(), withinPercentage(2));
    assertThat(changed.stream().filter(packet -> !packet.isDown()).toList())
        .isEqualTo(own.stream().filter(packet -> !packet.isDown()).toList());
  }

  @ParameterizedTest
  @CsvSource({"paper, 1", "paper, 60", "measured, 1", "measured, 128"})
  void aSecondKeepsItsBytesAlsoWhereTheyOutgrowAPacket(String model, double hz) {
    IntSummaryStatistics own = down(packets(model, ""), 0, END_S);
    IntSummaryStatistics changed =
        down(packets(model, "keep_bytes_per: second, tick_hz: " + hz), 0, END_S);

    assertThat((double) changed.getSum()).isCloseTo((double) own.getSum(), withinPercentage(3));
    assertThat(changed.getMax() == 1472).isEqualTo(hz == 1);
  }

  @ParameterizedTest
  @CsvSource({"paper, 19.7", "measured, 20"})
  void theModelsOwnRateChangesNothing(String model, double hz) {
    assertThat(packets(model, "keep_bytes_per: second, tick_hz: " + hz))
        .isEqualTo(packets(model, ""));
  }

  private static List<Integer> resized(double factor, int... payloads) {
    List<Integer> sizes = new ArrayList<>();
    Packets in =
        new Resizer(factor, new PayloadSizeGrid(1, 16)::nearest, 1)
            .into(0, (offsetUs, bytes) -> sizes.add(bytes));
    for (int payload : payloads) {
      in.add(0, payload);
    }
    return sizes;
  }

  @Test
  void resizingStaysOnTheLatticeAndCarriesTheRestOver() {
    assertThat(resized(0.25, 100, 100, 100, 100)).containsExactly(33, 17, 33, 17);
    assertThat(resized(10, 300)).containsExactly(1457, 1457, 81);
    assertThat(resized(0.01, 17, 17)).containsExactly(1, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tick_hz: 0.5|tick_hz: must be from 1 to 1000",
        "tick_hz: 1001|tick_hz: must be from 1 to 1000",
        "tick_hz: 20, down_packets_per_s: {mean: 0}|must then be above 0",
        "tick_hz: 1000, opening_packets_per_s: 20|to more than 1000",
        "keep_bytes_per: minute|keep_bytes_per",
        "fanout_gap_us: -1|fanout_gap_us: must be from 0 to 100000"
      })
  void aBadSettingIsNamed(String settings, String message) {
    assertThatThrownBy(() -> Models.settings(settings))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aTickThatTheModelsSendsDoNotFitIsRefused() {
    assertThatThrownBy(
            () -> new FittedTraffic(Models.fitted(3, 0, 0), Models.settings("tick_hz: 1000")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("traffic.tick_hz: is too high for a model with 3 packets a send");
  }
}
