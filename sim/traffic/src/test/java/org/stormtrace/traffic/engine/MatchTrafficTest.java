package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.State;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.spectators.SpectatorSettings;

class MatchTrafficTest {
  private record Packet(
      long timeUs,
      int player,
      Direction direction,
      int bytes,
      State state,
      Activity activity,
      int view,
      int seq) {
    int second() {
      return (int) (timeUs / 1_000_000);
    }

    Packet copyFor(int spectator) {
      return new Packet(timeUs, spectator, direction, bytes, State.SPECTATE, activity, view, seq);
    }
  }

  private static final MatchRecord MATCH = Battles.play(12, SpectatorSettings.STAY, 1);
  private static final List<Packet> PACKETS = packets(MATCH);

  private static List<Packet> packets(MatchRecord match) {
    List<Packet> packets = new ArrayList<>();
    Battles.eachPacket(
        match,
        1,
        (batch, row, second) ->
            packets.add(
                new Packet(
                    batch.timeUs(row),
                    batch.player(row),
                    batch.direction(row),
                    batch.payloadBytes(row),
                    batch.state(row),
                    batch.activity(row),
                    batch.view(row),
                    batch.viewSeq(row))));
    return packets;
  }

  private static int deathS(int player) {
    return MATCH.tracks().get(player).lastSecond();
  }

  private static Stream<Packet> down(int player) {
    return PACKETS.stream()
        .filter(packet -> packet.direction() == Direction.DOWN && packet.player() == player);
  }

  @Test
  void packetsAreInTimeOrderAndFillTheMatch() {
    assertThat(PACKETS.stream().mapToLong(Packet::timeUs).toArray()).isSorted();
    assertThat(PACKETS.get(0).second()).isZero();
    assertThat(PACKETS.get(PACKETS.size() - 1).second()).isEqualTo(MATCH.durationS() - 1);
    assertThat(PACKETS)
        .allMatch(packet -> packet.bytes() >= 1 && packet.bytes() <= 1472)
        .allMatch(
            packet ->
                (packet.state() == State.PLAY) == (packet.second() < deathS(packet.player())));
  }

  @Test
  void aLivingPlayerGetsItsOwnViewCountedFromZero() {
    for (int player = 0; player < MATCH.players(); player++) {
      List<Packet> own = down(player).filter(packet -> packet.state() == State.PLAY).toList();
      assertThat(own).isNotEmpty().allMatch(packet -> packet.view() == packet.player());
      assertThat(own.stream().mapToInt(Packet::seq).toArray())
          .isEqualTo(IntStream.range(0, own.size()).toArray());
    }
  }

  @Test
  void spectatorsGetTheVeryPacketsOfThePlayerTheyWatch() {
    assertThat(MATCH.spectating()).isNotEmpty();
    for (Spectating interval : MATCH.spectating()) {
      Predicate<Packet> during =
          packet -> packet.second() >= interval.fromS() && packet.second() < interval.toS();
      assertThat(down(interval.player()).filter(during).toList())
          .isNotEmpty()
          .isEqualTo(
              down(interval.watched())
                  .filter(during)
                  .map(packet -> packet.copyFor(interval.player()))
                  .toList());
    }
  }

  @Test
  void anEncounterIsTheFiveSecondsBeforeAnEliminationForBothPlayers() {
    Set<String> expected = new HashSet<>();
    for (Elimination death : MATCH.eliminations()) {
      for (int second = Math.max(0, death.timeS() - 5); second < death.timeS(); second++) {
        expected.add(death.killer() + "@" + second);
        expected.add(death.victim() + "@" + second);
      }
    }
    assertThat(
            PACKETS.stream()
                .filter(
                    packet ->
                        packet.direction() == Direction.DOWN
                            && packet.activity() == Activity.ENCOUNTER)
                .map(packet -> packet.view() + "@" + packet.second())
                .collect(Collectors.toSet()))
        .isEqualTo(expected);
  }

  @Test
  void leavingRemovesTheLeaversPacketsAndMovesNoOther() {
    assertThat(packets(Battles.play(12, new SpectatorSettings(OptionalInt.of(5)), 1)))
        .isEqualTo(
            PACKETS.stream()
                .filter(packet -> packet.second() < deathS(packet.player()) + 5)
                .toList());
  }

  @Test
  void clientsDoNotSendInStep() {
    Map<Integer, Long> firstUs = new HashMap<>();
    PACKETS.stream()
        .filter(packet -> packet.direction() == Direction.UP)
        .forEach(packet -> firstUs.putIfAbsent(packet.player(), packet.timeUs()));
    assertThat(firstUs.values()).hasSize(12).doesNotHaveDuplicates();
  }
}
