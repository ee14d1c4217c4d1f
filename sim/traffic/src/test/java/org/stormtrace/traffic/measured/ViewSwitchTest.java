package org.stormtrace.traffic.measured;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;

/** The bursts that spectators bring when they switch to a view. */
class ViewSwitchTest {
  private static final int SWITCHES = 200;
  private static final int END_S = 10 * (SWITCHES + 1);
  private static final int BURST_PACKETS = 20;
  private static final int BURST_BYTES = 1000;

  /** Player 2 changes between the other two every 10 s, and so is one of two receivers. */
  private static final MatchRecord MATCH =
      new MatchRecord(
          2500,
          List.of(),
          List.of(Battles.standing(END_S), Battles.standing(END_S), Battles.standing(10)),
          List.of(
              new Elimination(10, 2, 0, 0, 0, 2, Elimination.Cause.FIGHT),
              new Elimination(END_S, 1, 0, 0, 0, 1, Elimination.Cause.FIGHT)),
          IntStream.rangeClosed(1, SWITCHES)
              .mapToObj(i -> new Spectating(2, i % 2, 10 * i, 10 * i + 10))
              .toList(),
          1,
          List.of(),
          List.of());

  /** The packets of each burst that the spectator gets, by the number of its switch. */
  private static Map<Long, Long> bursts(Optional<Double> share) {
    Burst burst = new Burst(BURST_PACKETS, 0, 100_000, Distribution.of(BURST_BYTES));
    return Packet.all(
            MATCH, new FittedTraffic(Models.bursting(burst, share), TrafficSettings.PAPER))
        .stream()
        .filter(packet -> packet.player() == 2 && packet.bytes() == BURST_BYTES)
        .collect(
            Collectors.groupingBy(packet -> packet.timeUs() / 10_000_000, Collectors.counting()));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.6, 1})
  void burstsAreWholeAndAsRareAsTheNewcomersShareOfTheReceivers(double share) {
    Map<Long, Long> bursts = bursts(Optional.of(share));
    assertThat((double) bursts.size()).isCloseTo(share * SWITCHES / 2, within(1.0));
    assertThat(bursts.values()).allMatch(packets -> packets == BURST_PACKETS);
  }

  @Test
  void withoutAShareEverySwitchBringsAShortenedBurst() {
    assertThat(bursts(Optional.empty()).values())
        .hasSize(SWITCHES)
        .containsOnly(BURST_PACKETS / 2L);
  }
}
