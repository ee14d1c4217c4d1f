package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The gap between the copies of one packet. */
class FanoutTest {
  private static final int END_S = 4;

  /** View 0 has a packet at each of these offsets in every second. Nothing else is sent. */
  private record Fixed(String name, int fanoutGapUs, List<Integer> offsetsUs)
      implements TrafficModel, TrafficModel.Run {
    Fixed(int fanoutGapUs, Integer... offsetsUs) {
      this("fixed", fanoutGapUs, List.of(offsetsUs));
    }

    @Override
    public Run start(MatchRecord match, long seed) {
      return this;
    }

    @Override
    public void up(int player, int second, State state, Packets out) {}

    @Override
    public void down(int view, int second, Activity activity, Packets out) {
      if (view == 0) {
        offsetsUs.forEach(offsetUs -> out.add(offsetUs, 100));
      }
    }
  }

  /** Players 0 and 1 live to the end. The others watch player 0 from second 1 on. */
  private static MatchRecord watchedBy(int spectators) {
    int players = spectators + 2;
    return new MatchRecord(
        2500,
        List.of(),
        IntStream.range(0, players).mapToObj(p -> Battles.standing(p < 2 ? END_S : 1)).toList(),
        IntStream.range(1, players)
            .map(i -> players - i)
            .mapToObj(
                p -> new Elimination(p < 2 ? END_S : 1, p, 0, 0, 0, p, Elimination.Cause.FIGHT))
            .toList(),
        IntStream.range(2, players).mapToObj(p -> new Spectating(p, 0, 1, END_S)).toList(),
        1,
        List.of(),
        List.of());
  }

  private static List<Long> timesUs(List<Packet> packets, int seq) {
    return packets.stream().filter(packet -> packet.seq() == seq).map(Packet::timeUs).toList();
  }

  @Test
  void copiesFollowAGapApartIntoTheNextSecondButNotPastTheEnd() {
    List<Packet> packets = Packet.all(watchedBy(3), new Fixed(400, 999_099));

    assertThat(timesUs(packets, 0)).containsExactly(999_099L);
    assertThat(timesUs(packets, 1)).containsExactly(1_999_099L, 1_999_499L, 1_999_899L, 2_000_299L);
    assertThat(timesUs(packets, 3)).containsExactly(3_999_099L, 3_999_399L, 3_999_699L, 3_999_999L);
    assertThat(packets.subList(1, 5)).map(Packet::player).containsExactly(0, 2, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10, 300, 100_000})
  void thousandsOfSpectatorsGetEveryPacketInOrder(int gapUs) {
    MatchRecord match = watchedBy(5000);
    List<Packet> packets = Packet.all(match, new Fixed(gapUs, 0, 0, 500_000, 999_999));

    assertOnlyCopiesMoved(match, packets, Packet.all(match, new Fixed(0, 0, 0, 500_000, 999_999)));
    assertThat(timesUs(packets, 4))
        .last()
        .isEqualTo(Math.min(1_000_000 + 5000L * gapUs, 3_999_999));
  }

  @ParameterizedTest
  @CsvSource({"paper, 10", "paper, 30000", "measured, 30000"})
  void aGapMovesOnlyCopiesWhileSpectatorsComeSwitchAndLeave(String model, int gapUs) {
    MatchRecord match = Battles.play(8, new SpectatorSettings(OptionalInt.of(200)), 1);
    List<Packet> packets = Packet.all(match, Models.named(model, "fanout_gap_us: " + gapUs));
    List<Packet> atOnce = Packet.all(match, Models.named(model, "fanout_gap_us: 0"));

    assertThat(packets.equals(atOnce)).isFalse();
    assertOnlyCopiesMoved(match, packets, atOnce);
  }

  private static void assertOnlyCopiesMoved(
      MatchRecord match, List<Packet> packets, List<Packet> atOnce) {
    assertThat(packets.stream().mapToLong(Packet::timeUs).toArray()).isSorted();
    assertThat(packets.stream().filter(packet -> !packet.isCopy()).toList())
        .isEqualTo(atOnce.stream().filter(packet -> !packet.isCopy()).toList());
    assertThat(copiesByReceiver(packets)).isNotEmpty().isEqualTo(copiesByReceiver(atOnce));
    Map<Integer, List<Spectating>> spans =
        match.spectating().stream().collect(Collectors.groupingBy(Spectating::player));
    assertThat(packets.stream().filter(Packet::isCopy))
        .allMatch(
            copy ->
                spans.getOrDefault(copy.player(), List.of()).stream()
                    .anyMatch(
                        span ->
                            span.watched() == copy.view()
                                && span.fromS() <= copy.second()
                                && copy.second() < span.toS()));
  }

  /** Without their times, in the order in which each spectator gets them. */
  private static List<Packet> copiesByReceiver(List<Packet> packets) {
    return packets.stream()
        .filter(Packet::isCopy)
        .sorted(Comparator.comparingInt(Packet::player))
        .map(copy -> copy.at(0))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "paper, null, 0",
    "paper, 25, 25",
    "measured, null, " + Models.OWN_GAP_US,
    "measured, 0, 0"
  })
  void theSettingTakesThePlaceOfTheModelsGap(String model, String setting, int gapUs) {
    assertThat(
            Models.named(model, "fanout_gap_us: " + setting).start(watchedBy(1), 1).fanoutGapUs())
        .isEqualTo(gapUs);
  }

  @Test
  void aPluginHasItsOwnGapOrTheSettings() {
    assertThat(pluginsGapUs(30, OptionalInt.empty())).isEqualTo(30);
    assertThat(pluginsGapUs(30, OptionalInt.of(4))).isEqualTo(4);
    assertThatThrownBy(() -> pluginsGapUs(-1, OptionalInt.empty()))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll("'fixed' failed at the start", "0 to 100000 us, not -1");
  }

  private static int pluginsGapUs(int ownUs, OptionalInt setting) {
    Provided<TrafficModel> plugin =
        new Provided<>(new Fixed(ownUs), new PluginStamp("traffic model", "fixed", ""), "my.jar");
    return new CheckedTraffic(plugin, setting).start(watchedBy(1), 1).fanoutGapUs();
  }
}
