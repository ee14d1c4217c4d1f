package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.study.delay.DelayKind.DOWN;
import static org.stormtrace.study.delay.DelayKind.SWITCH;
import static org.stormtrace.study.delay.DelayKind.UP;
import static org.stormtrace.study.delay.DelayKind.UPDATE;
import static org.stormtrace.study.engine.PaperTree.NETWORK;
import static org.stormtrace.study.engine.PaperTree.PLACED;
import static org.stormtrace.study.engine.SmallMatch.kill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.Arrivals.Arrival;
import org.stormtrace.study.engine.SmallMatch.Packet;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * The four measures on the {@link PaperTree}. Times are in milliseconds.
 *
 * <p>Routes take 16 to players 0 and 1, and 55 to players 2 and 3. At 1 Mbit/s without framing, a
 * view's packet of 208 bytes takes 2, and an input of 83 bytes takes 1. Players 1 and 2 change to
 * view 0 at 2000. Unless a test moves them, all players stand at one spot.
 */
class DelayOnPaperTest {
  private static final Knobs UNFRAMED = PLACED.with("network.framing", "none");
  private static final Knobs SLOW_SERVER = UNFRAMED.with("network.server_bps", "1Mbps");
  private static final Knobs SLOW_ACCESS = UNFRAMED.with("network.access_bps", "1Mbps");

  /** Player 3 sends at 2355, and view 0 has a packet at 2600. */
  private static final SmallMatch ONE_EACH_WAY = match(input(2410, 3), view0(2600));

  /**
   * Relay sends to A and then to B. NDN's Data is 345 bytes, and 351 if it is pushed. In
   * area-multicast, 146 bytes stay with the view. An update is there 208 x 3 / 2 / 28 = 12 bytes a
   * second, so the cell's two players fill 54 bytes at the tick of 2500.
   */
  @ParameterizedTest
  @CsvSource({
    "unicast,        18,     20,     61,     263",
    "unicast-leave,  18,     20,     61,     263",
    "multicast,      18,     18,     57,     263",
    "relay,          18,     18,     59,     263",
    "ndn,            18.76,  18.76,  57.76,  263.76",
    "ndn-push,       18.808, 18.808, 57.808, 263.808",
    "area-multicast, 17.168, 17.168, 56.168, 161.432",
    "area-pubsub,    17.168, 17.168, 56.168,",
  })
  void copiesWaitForEachOtherAtABottleneckUnlessTheyAreShared(
      String scheme, double to0, double to1, double to2, Double update) {
    Arrivals got = run(scheme, SLOW_SERVER.with("interest.tick_hz", 2), ONE_EACH_WAY);
    check(got, DOWN, 0, took(0, 2600, to0), took(1, 2600, to1), took(2, 2600, to2));
    check(got, UP, 0, took(3, 2355, 56));
    // Player 1 saw view 2 from 1000, but that had no packet and so does not count.
    check(got, SWITCH, 0, took(1, 2000, 600 + to1), took(2, 2000, 600 + to2));
    if (update != null) {
      check(got, UPDATE, 0, took(0, 2355, update));
    }
  }

  /** Ethernet is the default, and its 24 bytes add 0.192 to each frame, also to those ahead. */
  @ParameterizedTest
  @CsvSource({
    "unicast,   18.192, 20.384, 61.576",
    "multicast, 18.192, 18.192, 57.192",
    "ndn,       18.952, 18.952, 57.952"
  })
  void framingTakesTimeOnTheLink(String scheme, double to0, double to1, double to2) {
    Arrivals got = run(scheme, PLACED.with("network.server_bps", "1Mbps"), ONE_EACH_WAY);
    check(got, DOWN, 0, took(0, 2600, to0), took(1, 2600, to1), took(2, 2600, to2));
    check(got, UP, 0, took(3, 2355, 56.192));
  }

  @Test
  void aStudyOfLatencyStatesTheseDelaysAndCountsTheLost() {
    Knobs knobs = SLOW_SERVER.with("latency", true).with("network.queue_packets", 1);
    MatchResult result = knobs.run(NETWORK, ONE_EACH_WAY);
    assertThat(Stream.of("unicast", "multicast"))
        .map(
            scheme -> {
              Delays down = result.inTransit().get(scheme).delays().of(DOWN);
              return List.<Number>of(down.packets(), down.lost(), down.meanMs(), down.maxMs());
            })
        .containsExactly(List.of(3L, 1L, 19.0, 20.0), List.of(3L, 0L, 31.0, 57.0));
  }

  @Test
  void aPublicationGoesByTheServersRouterAndNotByItsLink() {
    Arrivals got = run("area-pubsub", SLOW_SERVER.with("interest.tick_hz", 2), ONE_EACH_WAY);
    // Two ticks a second, for 4 x 3, 3 x 2, 2 and 2 pairs of the living.
    assertThat(got.packets(UPDATE)).isEqualTo(44);
    assertThat(got.lost(UPDATE)).isZero();
    assertThat(got.of(UPDATE))
        .filteredOn(update -> update.host() == 2)
        .map(update -> update.toPs() - update.fromPs())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(71, 71, 71, 71, 71, 71, 110, 110, 110, 110).map(ms -> ps(ms)).toList());
    assertThat(got.of(UPDATE).stream().map(update -> update.fromPs() % ps(500)).distinct())
        .as("phases")
        .hasSize(4);
  }

  @Test
  void aSpectatorWhoHasLeftNeitherGetsNorSends() {
    SmallMatch match = match(input(2410, 1), input(2420, 2), view0(2600));
    Arrivals got = run("unicast-leave", SLOW_SERVER.with("leave_after_s", 1), match);
    check(got, DOWN, 0, took(0, 2600, 18), took(2, 2600, 59));
    check(got, UP, 0, took(2, 2365, 56));
    check(got, SWITCH, 0, took(2, 2000, 659));
    check(got, UPDATE, 0);
  }

  @Test
  void aJoiningMemberGetsItsOwnCopyBehindTheGroups() {
    // Here player 1 has watched view 0 since 1000.
    List<Elimination> kills = List.of(kill(1, 1, 0, 3), kill(2, 2, 0, 2), kill(4, 3, 0, 1));
    Arrivals got = run("multicast", SLOW_SERVER, match(kills, view0(2050), view0(2100)));
    check(
        got,
        DOWN,
        0,
        took(0, 2050, 18),
        took(0, 2100, 18),
        took(1, 2050, 18),
        took(1, 2100, 18),
        took(2, 2050, 59),
        took(2, 2100, 57));
    check(got, SWITCH, 0, took(1, 1000, 1068), took(2, 2000, 109));
  }

  @Test
  void aSplitPacketIsThereWithItsSecondPartAndLostWithoutIt() {
    // The shared part and then three own ones, of 146 bytes or 1.168 each.
    Knobs split = SLOW_SERVER.with("shared_share", 0.5);
    Arrival[] down = {took(0, 2600, 18.336), took(1, 2600, 19.504), took(2, 2600, 59.672)};
    check(run("multicast", split, ONE_EACH_WAY), DOWN, 0, down);

    Arrivals got = run("multicast", split.with("network.queue_packets", 2), ONE_EACH_WAY);
    check(got, DOWN, 1, down[0], down[1]);
    check(got, SWITCH, 1, took(1, 2000, 619.504));
    check(got, UPDATE, 0, took(0, 2355, 263.336));
  }

  @Test
  void aLostInterestIsNotSentAgain() {
    // Player 2's link is busy from 2549.5 to 2550.5, when its first Interest would leave.
    SmallMatch match = match(view0(2600), input(2604.5, 2), view0(2700));
    Arrivals got = run("ndn", SLOW_ACCESS.with("network.queue_packets", 0), match);
    check(
        got,
        DOWN,
        1,
        took(0, 2600, 18.76),
        took(0, 2700, 18.76),
        took(1, 2600, 18.76),
        took(1, 2700, 18.76),
        took(2, 2700, 57.76));
    check(got, SWITCH, 0, took(1, 2000, 618.76), took(2, 2000, 757.76));
  }

  /** A's Interest is at the server after 16, and its Data passes M at 26. B's is at M after 45. */
  @ParameterizedTest
  @CsvSource({"1, 90", "0.019001, 90", "0.019, 110", "0, 110"})
  void withoutALeadAFarReceiverIsServedByTheNearestCopy(double cacheS, double to2) {
    Knobs knobs = PLACED.with("ndn.lead_s", 0).with("ndn.cache_s", cacheS);
    Arrivals got = run("ndn", knobs, ONE_EACH_WAY);
    check(got, DOWN, 0, took(0, 2600, 32), took(1, 2600, 32), took(2, 2600, to2));
  }

  @Test
  void anUpdateIsLostWithItsInput() {
    SmallMatch match = match(input(2410, 3), input(2410.5, 3), view0(2600));
    Arrivals got = run("unicast", SLOW_ACCESS.with("network.queue_packets", 0), match);
    check(got, UP, 1, took(3, 2355, 56));
    check(got, UPDATE, 1, took(0, 2355, 263));
  }

  @Test
  void anUpdateIsLostWithThePacketThatCarriesItButASwitchWaitsForTheNext() {
    Knobs knobs = SLOW_SERVER.with("network.queue_packets", 0);
    SmallMatch match = match(input(2410, 3), view0(2600), view0(2700));
    Arrivals got = run("multicast", knobs, match.with(background(2599, Direction.DOWN)));
    check(got, DOWN, 3, took(0, 2700, 18), took(1, 2700, 18), took(2, 2700, 57));
    check(got, UPDATE, 1);
    check(got, SWITCH, 0, took(1, 2000, 718), took(2, 2000, 757));
  }

  @Test
  void anInputThatComesAsAPacketIsMadeWaitsForTheNext() {
    SmallMatch match = match(input(2599.999, 3), input(2600, 3), view0(2600), view0(2700));
    check(run("unicast", PLACED, match), UPDATE, 0, took(0, 2544.999, 71.001), took(0, 2545, 171));
    check(
        run("area-multicast", PLACED, match),
        UPDATE,
        0,
        took(0, 2544.999, 71.001),
        took(0, 2545, 121));
  }

  @ParameterizedTest
  @CsvSource({"250000, 1", "250001, 0"})
  void onlyThoseWithinTheRadiusNeedAnUpdate(int apartMm, int updates) {
    SmallMatch match =
        ONE_EACH_WAY.at((player, second) -> new int[] {player == 3 ? apartMm : 0, 0});
    assertThat(run("unicast", PLACED, match).packets(UPDATE)).isEqualTo(updates);
    assertThat(run("area-multicast", PLACED, match).packets(UPDATE)).isEqualTo(updates);
  }

  @Test
  void backgroundHoldsUpTheMatchAtTheServersLinkAlone() {
    SmallMatch busyDown = ONE_EACH_WAY.with(background(2599, Direction.DOWN));
    Arrivals got = run("multicast", SLOW_SERVER, busyDown);
    check(got, DOWN, 0, took(0, 2600, 25), took(1, 2600, 25), took(2, 2600, 64));
    check(got, UP, 0, took(3, 2355, 56));

    SmallMatch busyUp = ONE_EACH_WAY.with(background(2407, Direction.UP));
    check(run("multicast", SLOW_SERVER, busyUp), UP, 0, took(3, 2355, 61));

    // Two links between routers, at 2 each.
    got = run("multicast", UNFRAMED.with("network.default_bps", "1Mbps"), busyDown);
    check(got, DOWN, 0, took(0, 2600, 20), took(1, 2600, 20), took(2, 2600, 59));
  }

  @Test
  void aJoinTakesUpRoomOnItsLink() {
    // Player 1 leaves one group and joins another, with 58 bytes or 0.464 each.
    SmallMatch match = match(input(2016, 1));
    check(run("unicast", SLOW_ACCESS, match), UP, 0, took(1, 2000, 17));
    check(run("multicast", SLOW_ACCESS, match), UP, 0, took(1, 2000, 17.928));
  }

  @Test
  void aFanoutGapSpreadsUnicastCopiesAndLeavesAGroupAlone() {
    SmallMatch match = ONE_EACH_WAY.withGap(1500);
    Arrivals got = run("unicast", SLOW_SERVER, match);
    check(got, DOWN, 0, took(0, 2600, 18), took(1, 2601.5, 18.5), took(2, 2603, 58));
    check(got, SWITCH, 0, took(1, 2000, 620), took(2, 2000, 661));

    got = run("multicast", SLOW_SERVER, match);
    check(got, DOWN, 0, took(0, 2600, 18), took(1, 2600, 18), took(2, 2600, 57));
  }

  private static Arrivals run(String scheme, Knobs knobs, SmallMatch match) {
    return Arrivals.under(scheme, knobs, NETWORK, match);
  }

  private static void check(Arrivals got, DelayKind measure, int lost, Arrival... expected) {
    assertThat(got.of(measure)).as("%s", measure).containsExactly(expected);
    assertThat(got.lost(measure)).as("lost, %s", measure).isEqualTo(lost);
  }

  private static Arrival took(int host, double fromMs, double delayMs) {
    return new Arrival(host, ps(fromMs), ps(fromMs + delayMs));
  }

  private static long us(double ms) {
    return Math.round(ms * 1000);
  }

  private static long ps(double ms) {
    return us(ms) * Picoseconds.MICROSECOND;
  }

  private static Packet input(double ms, int player) {
    return new Packet(us(ms), player, 83, PacketBatch.NO_VIEW, PacketBatch.NO_VIEW);
  }

  private static Packet view0(double ms) {
    return new Packet(us(ms), 0, 208, 0, 0);
  }

  private static SmallMatch match(Packet... packets) {
    return match(PaperTree.KILLS, packets);
  }

  /** Numbers the view's packets, and adds the spectators' copies. */
  private static SmallMatch match(List<Elimination> kills, Packet... packets) {
    MatchRecord record = SmallMatch.of(kills, SpectatorSettings.STAY, List::of, List::of).record();
    List<Packet> table = new ArrayList<>();
    int seq = 0;
    for (Packet packet : packets) {
      if (packet.up()) {
        table.add(packet);
        continue;
      }
      for (int receiver : SmallMatch.receivers(record, 0, packet.second())) {
        table.add(new Packet(packet.timeUs(), receiver, packet.payloadBytes(), 0, seq));
      }
      seq++;
    }
    table.sort(Comparator.comparingLong(Packet::timeUs));
    return new SmallMatch(record, table, Background.none());
  }

  /** One frame of 1000 bytes, which takes 8. */
  private static Background background(double ms, Direction direction) {
    BackgroundSource source =
        new BackgroundSource() {
          @Override
          public Service service() {
            return new Service("one", 9);
          }

          @Override
          public Run start(long seed) {
            boolean[] isSent = {false};
            return (untilUs, out) -> {
              if (!isSent[0] && us(ms) < untilUs) {
                isSent[0] = true;
                out.udp(us(ms), 0, direction, 958);
              }
            };
          }
        };
    return Background.mix(List.of(source), 0, 4 * SmallMatch.SECOND_US);
  }
}
