package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Models;
import org.stormtrace.traffic.Packet;
import org.stormtrace.traffic.State;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Elimination.Cause;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

class TeamMatchTest {
  /** A squad survives whole. The storm takes one opponent on the bus and one in the air. */
  private static final MatchRecord MATCH =
      new MatchRecord(
          2500,
          List.of(),
          IntStream.of(30, 30, 30, 30, 2, 7, 30).mapToObj(TeamMatchTest::landingAtTen).toList(),
          List.of(
              new Elimination(2, 4, 0, 0, 0, 6, Cause.STORM),
              new Elimination(7, 5, 0, 0, 0, 5, Cause.STORM),
              new Elimination(30, 6, 1, 0, 0, 4, Elimination.Cause.FIGHT)),
          List.of(
              new Spectating(4, 5, 2, 7), new Spectating(4, 6, 7, 30), new Spectating(5, 6, 7, 20)),
          4,
          List.of(
              new Fight(12, 15, 6, 0, Fight.Outcome.KNOCKED),
              new Fight(28, 30, 1, 6, Fight.Outcome.ELIMINATED)),
          List.of(new Knockdown(15, 0, 6, 25, Knockdown.Outcome.REVIVED)));

  private static Track landingAtTen(int lastSecond) {
    Track.Builder track = new Track.Builder();
    for (int second = 0; second <= lastSecond; second++) {
      track.add(0, 0, second < 5 ? Mode.BUS : second < 10 ? Mode.AIR : Mode.GROUND);
    }
    return track.build();
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "measured"})
  void everyClientPlaysUntilItsEndAndSeesItsViewsFights(String model) {
    List<Packet> packets = Packet.all(MATCH, Models.named(model, ""));

    for (int player = 0; player < MATCH.players(); player++) {
      int client = player;
      List<Packet> own = packets.stream().filter(packet -> packet.player() == client).toList();
      int[] livingS = IntStream.range(0, MATCH.tracks().get(player).lastSecond()).toArray();
      for (boolean down : List.of(false, true)) {
        assertThat(
                own.stream()
                    .filter(packet -> packet.isDown() == down && packet.state() == State.PLAY)
                    .mapToInt(Packet::second)
                    .distinct()
                    .toArray())
            .isEqualTo(livingS);
      }
      assertThat(
              own.stream()
                  .filter(packet -> packet.activity() == Activity.ENCOUNTER)
                  .map(Packet::second)
                  .distinct()
                  .toList())
          .isEqualTo(
              switch (player) {
                case 0, 5 -> List.of(12, 13, 14);
                case 1 -> List.of(28, 29);
                case 4, 6 -> List.of(12, 13, 14, 28, 29);
                default -> List.of();
              });
    }
  }
}
