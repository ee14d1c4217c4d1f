package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.stormtrace.study.delay.DelayKind.DOWN;
import static org.stormtrace.study.delay.DelayKind.UP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.engine.Arrivals.Arrival;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.experience.ClassTally;
import org.stormtrace.study.experience.Duel;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.experience.PlayerExperience;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Each player's figures against their definitions, worked out from every single packet. */
class ExperienceTest {
  private static final long US = Picoseconds.MICROSECOND;
  private static final long MS = Picoseconds.MILLISECOND;
  private static final Knobs STAR =
      Knobs.NONE.with("latency", true).with("network.topology", "star");
  private static final Network NETWORK = Networks.load(STAR.settings().network());
  private static final List<Elimination> KILLS =
      List.of(
          SmallMatch.kill(8, 1, 2, 3), SmallMatch.kill(15, 2, 0, 2), SmallMatch.kill(20, 3, 0, 1));
  private static final List<Fight> FIGHTS =
      List.of(
          new Fight(3, 8, 2, 1, Fight.Outcome.ELIMINATED),
          new Fight(6, 10, 3, 2, Fight.Outcome.PARTED),
          new Fight(12, 15, 0, 2, Fight.Outcome.ELIMINATED));

  @TempDir Path folder;

  /** So many packets a second each way, at whole milliseconds. */
  private static SmallMatch match(int rateHz) {
    Supplier<List<SmallMatch.Draw>> ticks =
        () ->
            IntStream.range(0, rateHz)
                .mapToObj(tick -> new SmallMatch.Draw(tick * 1_000_000 / rateHz, 100))
                .toList();
    SmallMatch plain = SmallMatch.of(KILLS, SpectatorSettings.STAY, ticks, ticks);
    MatchRecord record = plain.record();
    return new SmallMatch(
        new MatchRecord(
            1000, List.of(), record.tracks(), KILLS, record.spectating(), 1, FIGHTS, List.of()),
        plain.table(),
        plain.background());
  }

  private static MatchExperience run(String scheme, Knobs knobs, SmallMatch match) {
    return knobs.with("schemes", scheme).run(NETWORK, match).inTransit().get(scheme).experience();
  }

  @Test
  void aPerfectLinkHasNoStallsHoweverSlowlyTheServerSends() {
    SmallMatch everySecond = match(1);
    SmallMatch rarely =
        new SmallMatch(
            everySecond.record(),
            everySecond.table().stream().filter(row -> row.second() % 7 == 0).toList(),
            Background.none());
    Knobs far = STAR.with("network.access_delay_ms", 400).with("ndn.lead_s", 1).with("stall_ms", 0);

    for (MatchResult.InTransit scheme : far.run(NETWORK, rarely).inTransit().values()) {
      assertThat(scheme.experience().players())
          .map(
              player -> List.of(player.stalls(), player.stalledS(), player.down().percentileMs(99)))
          .containsOnly(List.of(0, 0.0, 400.0));
    }
  }

  /**
   * The packet of 5.050 s is 100 ms overdue from 5.150 s on. The delivery at 6 s takes 11 of the 20
   * packets that wait, and the one a millisecond later ends the stall.
   */
  @Test
  void anOutageStallsFromTheFirstHeldPacketUntilItEnds() throws IOException {
    Path trace =
        Files.write(
            folder.resolve("outage"),
            IntStream.rangeClosed(1, 30_000)
                .filter(ms -> ms <= 5000 || ms >= 6000)
                .mapToObj(Integer::toString)
                .toList());
    Knobs knobs =
        STAR.with(
            "access",
            "[{name: a, down_trace: '%s', trace_offset_s: 0, delay_ms: 30}]".formatted(trace));

    MatchExperience got = run("unicast", knobs, match(20));

    assertThat(got.players())
        .map(player -> List.of(player.stalls(), player.stalledS()))
        .containsOnly(List.of(1, 0.851));
    assertThat(new ClassTally().add(got, player -> true).summary().stallsPerMin())
        .isCloseTo(60 / 19.95, within(1e-6));
    assertThat(got.players().get(0).timeline().orElseThrow().seconds())
        .filteredOn(second -> second.stalledS() > 0)
        .map(second -> List.of(second.timeS(), second.stalledS(), second.maxMs()))
        .containsExactly(List.of(5, 0.82, 980.0), List.of(6, 0.031, 31.0));
  }

  /** Of two packets of one instant, the second must wait for the delivery a second later. */
  @Test
  void theSecondPacketOfAnInstantIsNewerAndAStallNeverOutlastsTheStay() throws IOException {
    Path trace = Files.writeString(folder.resolve("once-a-second"), "1000\n");
    Knobs knobs =
        STAR.with("access", "[{name: a, down_trace: '%s', trace_offset_s: 0.95}]".formatted(trace));
    SmallMatch plain = match(1);
    SmallMatch pair =
        new SmallMatch(
            plain.record(),
            List.of(
                new SmallMatch.Packet(0, 0, 1400, 0, 0), new SmallMatch.Packet(0, 0, 1400, 0, 1)),
            Background.none());

    PlayerExperience got = run("unicast", knobs, pair).players().get(0);

    assertThat(List.of(got.stalls(), got.stalledS(), got.connectedS()))
        .containsExactly(1, 0.95, 1.05);
  }

  @Test
  void aClientThatGetsNothingIsStalledUntilItsLastPacketWasDue() {
    MatchExperience got = run("unicast", STAR.with("access", "[{name: dead, loss: 1}]"), match(20));
    PlayerExperience player = got.players().get(0);

    assertThat(List.of(player.stalls(), player.stalledS(), player.down().lost()))
        .containsExactly(1, 19.85, 400L);
    assertThat(
            List.of(
                player.jitterMs(),
                player.down().percentileMs(50),
                got.duels().get(0).playerRttMs()))
        .allMatch(ms -> ms.isNaN());
  }

  /**
   * With half of each payload shared, NDN's late Data is overtaken by the parts that go by unicast.
   */
  @ParameterizedTest
  @ValueSource(strings = {"unicast", "multicast", "ndn"})
  void everyFigureFollowsItsDefinitionOnLinksThatLoseAndVary(String scheme) throws IOException {
    Path delays =
        Files.write(
            folder.resolve("delays"),
            new SplittableRandom(1)
                .ints(97, 0, 100)
                .mapToObj(at -> "" + (at < 8 ? 30 * at + 10 : 10))
                .toList());
    Knobs knobs =
        STAR.with("shared_share", 0.5)
            .with("stall_ms", 60)
            .with(
                "access",
                "[{name: a, delay_trace: '%s', delay_trace_step_ms: 40, loss: 0.1, loss_burst: 3}, {name: b, delay_ms: 10, loss: 0.3}]"
                    .formatted(delays));
    SmallMatch match = match(25);
    Arrivals all = Arrivals.under(scheme, knobs, NETWORK, match);

    MatchExperience got = run(scheme, knobs, match);

    for (int host = 0; host < 4; host++) {
      int player = host;
      PlayerExperience own = got.players().get(player);
      List<Arrival> down =
          all.asReported(DOWN).stream().filter(one -> one.host() == player).toList();
      assertThat(down).isSortedAccordingTo(Comparator.comparingLong(Arrival::toPs));
      long[] sentPs =
          match.table().stream()
              .filter(row -> !row.up() && row.player() == player)
              .mapToLong(row -> row.timeUs() * US)
              .toArray();
      BitSet stalledMs = stalledMs(sentPs, down, 10, 60);

      assertThat(List.of(own.down().packets(), own.down().lost()))
          .containsExactly(500L, 500L - down.size());
      assertThat(own.stalledS()).isEqualTo(stalledMs.cardinality() / 1000.0);
      assertThat(own.stalls())
          .isPositive()
          .isEqualTo(stalledMs.stream().filter(ms -> !stalledMs.get(ms - 1)).count());
      assertThat(own.jitterMs())
          .isCloseTo(
              IntStream.range(1, down.size())
                  .mapToDouble(at -> Math.abs(ms(down.get(at)) - ms(down.get(at - 1))))
                  .average()
                  .orElseThrow(),
              within(1e-9));
      assertThat(own.down().percentileMs(95))
          .isCloseTo(percentileMs(down.stream(), 95), withinPercentage(0.05));
      assertThat(own.up().percentileMs(99))
          .isCloseTo(
              percentileMs(all.of(UP).stream().filter(one -> one.host() == player), 99),
              withinPercentage(0.05));
      Stream<Arrival> inFights =
          down.stream()
              .filter(
                  one ->
                      FIGHTS.stream()
                          .anyMatch(
                              fight ->
                                  (fight.player() == player || fight.opponent() == player)
                                      && isDuring(one, fight)));
      assertThat(own.inFights().percentileMs(99))
          .isCloseTo(percentileMs(inFights, 99), withinPercentage(0.05));
    }
    assertThat(got.duels())
        .containsExactlyElementsOf(
            FIGHTS.stream()
                .map(
                    fight ->
                        new Duel(
                            fight,
                            roundTripMs(all, fight, fight.player()),
                            roundTripMs(all, fight, fight.opponent())))
                .toList());
  }

  @Test
  void aSpectatorOfAFightIsNotInIt() {
    MatchExperience got = run("unicast", STAR, match(20));

    // Player 1 fights for 5 s, and later watches player 2 fight.
    assertThat(got.players())
        .map(player -> player.inFights().packets())
        .containsExactly(60L, 100L, 200L, 80L);
  }

  @Test
  void aClassesDuelsSetItsRoundTripAgainstTheOpponents() {
    Knobs knobs =
        STAR.with("schemes", "unicast")
            .with("access", "[{name: near, delay_ms: 4}, {name: far, delay_ms: 30}]");
    MatchResult result = knobs.run(NETWORK, match(20));
    IntPredicate isFar = player -> result.tree().accessClassOf(player) == 1;
    List<Integer> opponentsOfFar =
        FIGHTS.stream()
            .flatMap(
                fight ->
                    Stream.of(
                        List.of(fight.player(), fight.opponent()),
                        List.of(fight.opponent(), fight.player())))
            .filter(sides -> isFar.test(sides.get(0)))
            .map(sides -> sides.get(1))
            .toList();

    ClassSummary far =
        new ClassTally().add(result.inTransit().get("unicast").experience(), isFar).summary();

    assertThat(List.of(far.players(), far.duels(), far.duelRttMs()))
        .containsExactly(2, (long) opponentsOfFar.size(), 60.0);
    assertThat(far.duelGapMs())
        .isPositive()
        .isCloseTo(
            opponentsOfFar.stream()
                .mapToDouble(other -> isFar.test(other) ? 0 : 52)
                .average()
                .orElseThrow(),
            within(1e-6));
  }

  /** Asks in the middle of each millisecond whether a newer packet is too long overdue. */
  private static BitSet stalledMs(long[] sentPs, List<Arrival> arrivals, int routeMs, int stallMs) {
    long lastSentPs = sentPs[sentPs.length - 1];
    long endPs = Math.max(lastSentPs + routeMs * MS, arrivals.get(arrivals.size() - 1).toPs());
    BitSet stalled = new BitSet();
    long newestPs = -1;
    for (int ms = 0, next = 0; ms * MS < endPs; ms++) {
      long nowPs = ms * MS + MS / 2;
      for (; next < arrivals.size() && arrivals.get(next).toPs() <= nowPs; next++) {
        newestPs = Math.max(newestPs, arrivals.get(next).fromPs());
      }
      for (long ps : sentPs) {
        if (ps > newestPs && nowPs - (ps + routeMs * MS) > stallMs * MS) {
          stalled.set(ms);
        }
      }
    }
    return stalled;
  }

  private static double roundTripMs(Arrivals all, Fight fight, int player) {
    return Stream.of(UP, DOWN)
        .mapToDouble(
            way ->
                percentileMs(
                    all.of(way).stream()
                        .filter(
                            one ->
                                one.host() == player
                                    && isDuring(
                                        way == UP
                                            ? new Arrival(player, one.fromPs() + 10 * MS, 0)
                                            : one,
                                        fight)),
                    50))
        .sum();
  }

  private static boolean isDuring(Arrival packet, Fight fight) {
    return packet.fromPs() >= fight.fromS() * Picoseconds.SECOND
        && packet.fromPs() < fight.toS() * Picoseconds.SECOND;
  }

  private static double ms(Arrival packet) {
    return (packet.toPs() - packet.fromPs()) / 1e9;
  }

  private static double percentileMs(Stream<Arrival> packets, int percent) {
    double[] sorted = packets.mapToDouble(ExperienceTest::ms).sorted().toArray();
    return sorted[(percent * sorted.length + 99) / 100 - 1];
  }
}
