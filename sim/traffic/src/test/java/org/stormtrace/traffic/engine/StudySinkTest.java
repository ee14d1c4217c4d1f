package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

class StudySinkTest {
  @ParameterizedTest
  @ValueSource(strings = {"paper", "measured"})
  void itGetsTheTableSecondBySecondWithoutTheCopies(String name) {
    MatchRecord match = Battles.play(4, new SpectatorSettings(OptionalInt.of(200)), 1);
    TrafficModel model = Models.named(name, "");
    List<Packet> table = Packet.all(match, model);
    List<Packet> got = new ArrayList<>();
    StudySink sink = batch -> got.addAll(Packet.of(batch));

    MatchTraffic.generate(match, model, 5, new Seeds(1), sink);

    assertThat(table).anyMatch(Packet::isCopy);
    assertThat(got.stream().mapToInt(Packet::second).toArray()).isSorted();
    assertThat(got.stream().filter(Packet::isDown).toList())
        .isEqualTo(table.stream().filter(packet -> packet.isDown() && !packet.isCopy()).toList());
    assertThat(up(got).sorted(Comparator.comparingLong(Packet::timeUs)).toList())
        .isEqualTo(up(table).toList());
  }

  private static Stream<Packet> up(List<Packet> packets) {
    return packets.stream().filter(packet -> !packet.isDown());
  }
}
