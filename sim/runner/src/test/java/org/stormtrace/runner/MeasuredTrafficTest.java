package org.stormtrace.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** The built-in measured traffic, on both models of movement. */
class MeasuredTrafficTest {
  private static final Model MODEL =
      Model.named(Documents.plainSetting("test", "model", "measured").get("model"), null);
  private static final MeasuredTraffic TRAFFIC = Objects.requireNonNull(MODEL.traffic());

  private interface Row {
    void accept(PacketBatch batch, int row, int second);
  }

  private static MatchRecord play(
      int players, boolean measuredMovement, SpectatorSettings spectators) {
    Rules rules =
        new Rules(
            players,
            1,
            StormSettings.PAPER,
            MovementSettings.PAPER,
            EliminationSettings.PAPER,
            FightSettings.DEFAULTS,
            spectators);
    return (measuredMovement ? new MeasuredWorld(MODEL.movement()) : new PaperWorld())
        .setup(rules, MapPack.builtIn().map())
        .play(new Seeds(1));
  }

  private static void eachPacket(MatchRecord match, Row action) {
    MatchTraffic.generate(
        match,
        new FittedTraffic(TRAFFIC, TrafficSettings.PAPER),
        TrafficSettings.PAPER.encounterS(),
        new Seeds(2),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            action.accept(batch, row, (int) (batch.timeUs(row) / 1_000_000));
          }
        });
  }

  /** Payload bytes by player and second. */
  private static int[][] load(MatchRecord match, Direction direction) {
    int[][] bytes = new int[match.players()][match.durationS()];
    eachPacket(
        match,
        (batch, row, second) ->
            bytes[batch.player(row)][second] +=
                batch.direction(row) == direction ? batch.payloadBytes(row) : 0);
    return bytes;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tableOnesMeansHold(boolean measuredMovement) {
    MatchRecord match = play(100, measuredMovement, SpectatorSettings.STAY);
    long[] upPackets = new long[2];
    long[] upBytes = new long[2];
    long[] steadyPackets = new long[2];
    eachPacket(
        match,
        (batch, row, second) -> {
          boolean up = batch.direction(row) == Direction.UP;
          int state = batch.state(row) == State.PLAY ? 0 : 1;
          upPackets[state] += up ? 1 : 0;
          upBytes[state] += up ? batch.payloadBytes(row) : 0;
          steadyPackets[up ? 0 : 1] += second >= 240 ? 1 : 0;
        });
    double clientS = 100.0 * (match.durationS() - 240);
    assertThat((double) upBytes[0] / (double) upPackets[0]).isCloseTo(43.9, withinPercentage(5));
    assertThat((double) upBytes[1] / (double) upPackets[1]).isCloseTo(19.4, withinPercentage(5));
    assertThat((double) steadyPackets[0] / clientS).isCloseTo(35.9, withinPercentage(5));
    assertThat((double) steadyPackets[1] / clientS).isCloseTo(19.7, withinPercentage(5));
  }

  @Test
  void spectatorsGetExactlyTheWatchedPlayersPackets() {
    MatchRecord match = play(8, true, SpectatorSettings.STAY);
    record Packet(long timeUs, int view, int seq, int bytes) {}
    List<List<Packet>> received = Stream.<List<Packet>>generate(ArrayList::new).limit(8).toList();
    LongStream.Builder times = LongStream.builder();
    eachPacket(
        match,
        (batch, row, second) -> {
          times.add(batch.timeUs(row));
          if (batch.direction(row) == Direction.DOWN) {
            received
                .get(batch.player(row))
                .add(
                    new Packet(
                        batch.timeUs(row),
                        batch.view(row),
                        batch.viewSeq(row),
                        batch.payloadBytes(row)));
          }
        });
    assertThat(times.build().toArray()).isSorted();
    assertThat(received.get(match.winner())).allMatch(packet -> packet.bytes() % 16 == 1);
    assertThat(match.spectating()).isNotEmpty();
    for (Spectating span : match.spectating()) {
      Predicate<Packet> during =
          packet ->
              packet.timeUs() / 1_000_000 >= span.fromS()
                  && packet.timeUs() / 1_000_000 < span.toS();
      List<Packet> copies = received.get(span.player()).stream().filter(during).toList();
      List<Packet> originals = received.get(span.watched()).stream().filter(during).toList();
      assertThat(copies).isNotEmpty().hasSameSizeAs(originals);
      for (int i = 0; i < copies.size(); i++) {
        Packet original = originals.get(i);
        long timeUs = copies.get(i).timeUs();
        assertThat(copies.get(i))
            .isEqualTo(new Packet(timeUs, original.view(), original.seq(), original.bytes()));
        // At most six spectators, 10 microseconds apart.
        assertThat(timeUs - original.timeUs()).isBetween(1L, 60L);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void loadRisesWithPlayersNearbyAndInEncounters(boolean measuredMovement) {
    // Without spectators there are no bursts to raise it.
    MatchRecord match = play(200, measuredMovement, new SpectatorSettings(OptionalInt.of(0)));
    int[][] bytes = load(match, Direction.DOWN);
    List<DoubleSummaryStatistics> byCrowd =
        Stream.generate(DoubleSummaryStatistics::new).limit(3).toList();
    for (int step = TRAFFIC.openingEndS(); step < match.durationS(); step += 5) {
      int second = step;
      for (int player = 0; player < match.players(); player++) {
        Track own = match.tracks().get(player);
        if (second < own.lastSecond()) {
          long others =
              match.tracks().stream()
                      .filter(other -> second < other.lastSecond())
                      .filter(
                          other ->
                              Math.hypot(
                                      other.xM(second) - own.xM(second),
                                      other.yM(second) - own.yM(second))
                                  < 250)
                      .count()
                  - 1;
          byCrowd.get(others < 3 ? 0 : others < 7 ? 1 : 2).accept(bytes[player][second]);
        }
      }
    }
    assertThat(byCrowd).allMatch(group -> group.getCount() > 100);
    assertThat(byCrowd.get(1).getAverage()).isGreaterThan(1.1 * byCrowd.get(0).getAverage());
    assertThat(byCrowd.get(2).getAverage()).isGreaterThan(1.1 * byCrowd.get(1).getAverage());
    assertThat(victimsLoad(match, bytes, -2)).isGreaterThan(1.4 * victimsCalmLoad(match, bytes));
  }

  @Test
  void aDeathBringsABurstUp() {
    MatchRecord match = play(60, false, SpectatorSettings.STAY);
    int[][] up = load(match, Direction.UP);
    assertThat(victimsLoad(match, up, 1)).isGreaterThan(4 * victimsLoad(match, up, 10));
  }

  @Test
  void deathsBringBurstsDownAtTheModelsShareOfThem() {
    MatchRecord match = play(400, false, new SpectatorSettings(OptionalInt.of(11)));
    int[][] down = load(match, Direction.DOWN);
    // The victim is one newcomer among a view's receivers, who are its killer and a few others.
    double newcomerShare =
        lateDeaths(match).stream()
            .mapToDouble(death -> newcomerShare(match, death.killer(), death.timeS()))
            .average()
            .orElseThrow();
    Burst burst = TRAFFIC.down().viewSwitch();
    double expected =
        newcomerShare
            * TRAFFIC.down().burstShare().orElseThrow()
            * burst.packets()
            * burst.bytes().mean(TRAFFIC.down().lattice().stepBytes());
    double surplus =
        IntStream.range(0, 5)
            .mapToDouble(s -> victimsLoad(match, down, s) - victimsLoad(match, down, s + 5))
            .sum();
    assertThat(surplus).isCloseTo(expected, withinPercentage(25));
  }

  private static double newcomerShare(MatchRecord match, int view, int second) {
    List<Spectating> watching =
        match.spectating().stream()
            .filter(one -> one.watched() == view && one.fromS() <= second && second < one.toS())
            .toList();
    return watching.stream().filter(one -> one.fromS() == second).count() / (1.0 + watching.size());
  }

  /** The victims' mean load 15 s before their deaths or, if they fought then, before the fights. */
  private static double victimsCalmLoad(MatchRecord match, int[][] bytes) {
    DoubleSummaryStatistics load = new DoubleSummaryStatistics();
    for (Elimination death : lateDeaths(match)) {
      int second = death.timeS() - 15;
      while (fights(match, death.victim(), second)) {
        second--;
      }
      load.accept(bytes[death.victim()][second]);
    }
    return load.getAverage();
  }

  private static boolean fights(MatchRecord match, int player, int second) {
    return match.fights().stream()
        .filter(fight -> fight.player() == player || fight.opponent() == player)
        .anyMatch(fight -> fight.fromS() <= second && second < fight.toS());
  }

  private static List<Elimination> lateDeaths(MatchRecord match) {
    return match.eliminations().stream()
        .filter(death -> death.timeS() > 240 && death.timeS() + 10 < match.durationS())
        .toList();
  }

  /** The victims' mean load, so many seconds after their deaths. */
  private static double victimsLoad(MatchRecord match, int[][] bytes, int afterS) {
    return lateDeaths(match).stream()
        .mapToInt(death -> bytes[death.victim()][death.timeS() + afterS])
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tick_us|0|down.tick_us: must be from 1000",
        "nearby_share|2|match.nearby_share: must be from 0 to 1",
        "until_s|500|opening.1.until_s: must be later",
        "packets_per_send|1e9|opening.0.packets_per_send: must be from 1",
        "step_bytes|10|down.levels.0.bytes.up_to: 17 is not on the lattice",
        "slow_s|0.1|down.memory.slow_s: must be from",
        "share|0.5|down.levels: the shares must add up to 1",
        "burst_share|2|down.burst_share: must be from 0 to 1",
        "late_share|2|down.late_share: must be from 0 to 1",
        "run_share|-1|down.run_share: must be from 0 to 1",
        "fanout_gap_us|-1|down.fanout_gap_us: must be from 0",
        "packets|-1|down.view_switch.packets: must be from 0",
        "up_gap_factor|0|opening.0.up_gap_factor: must be from 0.25"
      })
  void aBadValueIsNamed(String key, String value, String message, @TempDir Path folder)
      throws IOException {
    String text =
        new Model(null, TRAFFIC)
            .text()
            .replaceFirst("\"" + key + "\": [\\d.]+", "\"" + key + "\": " + value);
    Path file = Files.writeString(folder.resolve("model.json"), text);
    assertThatThrownBy(() -> Model.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("traffic." + message);
  }
}
