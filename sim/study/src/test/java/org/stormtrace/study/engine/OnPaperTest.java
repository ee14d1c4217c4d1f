package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.study.engine.PaperTree.NETWORK;
import static org.stormtrace.study.engine.PaperTree.PLACED;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * The bytes on the {@link PaperTree}.
 *
 * <p>Each second a view has 100 bytes at 0.05 s and at 0.5 s (142 with headers), and each client
 * sends 10 (52). Counts are listed for the links above R, M, A, B and players 0 to 3.
 */
class OnPaperTest {
  private static final SmallMatch MATCH = match(100);

  /** Four clients send for four seconds. */
  private static final long[] UPSTREAM = times(52, 16, 16, 8, 8, 4, 4, 4, 4);

  /**
   * Views last 4 + 1 + 2 + 4 = 11 s. Behind A, views 0, 1 and 2 have receivers for 4 + 1 + 1 = 6 s;
   * behind B, views 0, 2 and 3 for 2 + 2 + 4 = 8 s. There are two packets a second.
   */
  private static final int[] ONCE_A_LINK = {22, 22, 12, 16, 8, 8, 8, 8};

  /**
   * Group 2 is joined in second 1 and left in second 2, when group 0 is joined. Clients send each
   * message twice.
   */
  private static final long[] JOINS =
      sum(times(68, 0, 3, 3, 3, 0, 0, 0, 0), times(2 * 58, 0, 0, 0, 0, 1, 3, 3, 0));

  /** No data follows the leaves of players 1 and 2, since view 2 has ended. */
  private static final long[] QUERIES = times(2 * 54, 0, 0, 0, 0, 0, 1, 1, 0);

  @Test
  void unicastSendsACopyToEachReceiver() {
    check("unicast", PLACED, times(142, 32, 32, 16, 16, 8, 8, 8, 8), UPSTREAM);
  }

  @Test
  void spectatorsWhoLeaveStopBothWays() {
    // The four clients stay for 4, 1 + 1, 2 + 1 and 4 seconds.
    int[] seconds = {13, 13, 6, 7, 4, 2, 3, 4};
    check(
        "unicast-leave",
        PLACED.with("leave_after_s", 1),
        times(2 * 142, seconds),
        times(52, seconds));
  }

  @Test
  void idealMulticastSendsEachPacketOnce() {
    Load load =
        check(
            "multicast",
            PLACED.with("join_delay_s", 0),
            sum(times(142, ONCE_A_LINK), QUERIES),
            sum(UPSTREAM, JOINS));
    // 4, 3, 2 and 2 players are alive.
    assertThat(IntStream.range(0, 4).mapToLong(load::egressBytes).toArray())
        .containsExactly(times(2 * 142, 4, 3, 2, 2));
    assertThat(load.peakDownBytes(Tree.SERVER_LINK)).isEqualTo(4 * 2 * 142);
  }

  @Test
  void multicastIsUnicastUntilTheJoinIsDone() {
    // View 2's packet at 1.05 s leaves twice, and view 0's at 2.05 s three times, twice towards A.
    check(
        "multicast",
        PLACED,
        sum(times(142, 22 + 1 + 2, 22 + 1 + 2, 12 + 1, 16, 8, 8, 8, 8), QUERIES),
        sum(UPSTREAM, JOINS));
  }

  @Test
  void multicastRefreshesWhileALinkIsInTheTree() {
    // Only group 0 lasts to a refresh, in second 3.
    check(
        "multicast",
        PLACED.with("join_delay_s", 0).with("multicast.refresh_s", 1),
        sum(times(142, ONCE_A_LINK), QUERIES),
        sum(UPSTREAM, JOINS, times(68, 0, 1, 1, 1, 0, 0, 0, 0), times(58, 0, 0, 0, 0, 1, 1, 1, 0)));
  }

  @Test
  void whatIsNotSharedGoesToEachReceiver() {
    // 16 packets have no spectator. The other 6 become 37 shared bytes, and 63 for each receiver.
    check(
        "multicast",
        PLACED.with("join_delay_s", 0).with("shared_share", "0.37"),
        sum(
            times(142, 16, 16, 6, 10, 4, 2, 2, 8),
            times(37 + 42, 6, 6, 6, 6, 4, 6, 6, 0),
            times(63 + 42, 16, 16, 10, 6, 4, 6, 6, 0),
            QUERIES),
        sum(UPSTREAM, JOINS));
  }

  @Test
  void relaySendsOneCopyToEachEdgeRouter() {
    // The 6 watched packets go to both A and B. Players 1 and 2 subscribe to two views, 0 to one.
    check(
        "relay",
        PLACED,
        times(142, 22 + 6, 22 + 6, 12, 16, 8, 8, 8, 8),
        sum(UPSTREAM, times(50, 0, 0, 0, 0, 1, 2, 2, 0)));
  }

  /**
   * A's Interest is at M after 6 ms and at the server after 16, so Data is at M at max(0, 16 -
   * lead) + 10 ms. B's Interest is there at 45 - lead. If M has neither an entry nor the Data by
   * then, the 6 watched packets are fetched again.
   */
  @ParameterizedTest
  @CsvSource({
    "0.05, 0, 0", // at -5: pending
    "0.035, 0, 0", // at 10: the same instant as the Data
    "0.034, 0, 6", // at 11: too late
    "0, 1, 0", // at 45, 19 ms after the Data: cached
    "0, 0.02, 0",
    "0, 0.019, 6", // not less than 19 ms ago
  })
  void ndnFetchesAgainOnlyWhatIsNeitherPendingNorCached(String leadS, String cacheS, int again) {
    // The name is 19 bytes, 2 fewer than in the 35-byte Interest and the 177-byte Data of 82 bytes.
    int[] fetches = {22 + again, 22 + again, 12, 16, 8, 8, 8, 8};
    check(
        "ndn",
        PLACED.with("ndn.lead_s", leadS).with("ndn.cache_s", cacheS),
        times(177 - 2 + 18 + 42, fetches),
        sum(UPSTREAM, times(33 + 42, fetches)));
  }

  /**
   * With a lead of 0.05 s, A's Interest is at M at -44 ms and B's at -5, while the first is still
   * pending. NFD passes it on. It is at R at 5 ms, after the Data: R's cache answers it with a
   * second Data, or without one the server does. For view 0 both of A's come at one instant.
   */
  @ParameterizedTest
  @CsvSource({"1, 0", "0, 6"})
  void nfdForwardsALaterInterestAgain(String cacheS, int againAtServer) {
    int[] fetches = {22 + againAtServer, 22 + 6, 12, 16, 8, 8, 8, 8};
    check(
        "ndn",
        PLACED.with("ndn.forwarder", "nfd").with("ndn.cache_s", cacheS),
        times(193 + 42, fetches),
        sum(UPSTREAM, times(33 + 42, fetches)));
  }

  @Test
  void anInterestThatIsForwardedAgainInTimeGetsNoSecondData() {
    // With a lead of 0.5 s, both Interests are at the server, 39 ms apart, before the packet is.
    check(
        "ndn",
        PLACED.with("ndn.forwarder", "nfd").with("ndn.lead_s", "0.5"),
        times(193 + 42, ONCE_A_LINK),
        sum(UPSTREAM, times(33 + 42, 22 + 6, 22 + 6, 12, 16, 8, 8, 8, 8)));
  }

  @Test
  void ndnForWatchedViewsLeavesTheOthersToUnicast() {
    // A name of 40 bytes is 21 more than here, in Interest and Data alike.
    int[] watched = {6, 6, 6, 6, 4, 6, 6, 0};
    check(
        "ndn",
        PLACED.with("ndn.only_watched", true).with("ndn.name_bytes", 40),
        sum(times(142, 16, 16, 6, 10, 4, 2, 2, 8), times(193 + 21 + 42, watched)),
        sum(UPSTREAM, times(33 + 21 + 42, watched)));
  }

  /**
   * Players 0, 1 and 2 stand in one cell and 3 in another, far from its edges. Only 0 and 1 are
   * within the radius of each other, for second 0: two needs. Half of the 3,200 bytes down makes a
   * player's updates 800 bytes a second, which is 884 with the headers of two ticks. The first cell
   * has 3 players in second 0 and 2 in second 1; then nobody else needs it, and nobody ever needs
   * the second. Its receivers are 0, 1 and 2 throughout, so each link joins each cell once.
   */
  @ParameterizedTest
  @CsvSource({"area-multicast, 4168, 4168, 0", "area-pubsub, 0, 4420, 884"})
  void areasGoByWholeCells(String scheme, int fromServer, int belowRouter, int published) {
    int[][] placesMm = {
      {500_000, 500_000}, {505_000, 500_000}, {700_000, 500_000}, {2_500_000, 500_000}
    };
    Knobs knobs =
        PLACED
            .with("join_delay_s", 0)
            .with("interest.radius_m", 10)
            .with("interest.cell_m", 1000)
            .with("interest.tick_hz", 2);
    check(
        scheme,
        knobs.run(NETWORK, MATCH.at((player, second) -> placesMm[player])),
        sum(
            times(50 + 42, ONCE_A_LINK),
            QUERIES,
            times(fromServer, 1, 0, 0, 0, 0, 0, 0, 0),
            times(belowRouter, 0, 1, 1, 1, 1, 1, 1, 0)),
        sum(
            UPSTREAM,
            JOINS,
            times(68, 0, 2, 1, 2, 0, 0, 0, 0),
            times(2 * 58, 0, 0, 0, 0, 1, 1, 1, 1),
            times(published, 11, 11, 5, 6, 4, 1, 2, 4)));
  }

  @Test
  void pushRefreshesInsteadOfAsking() {
    // A stay of 1, 2 or 4 s takes 1, 2 or 3 Interests. R and M: 3 + 1 + 2 + 3; A: 3 + 1 + 1;
    // B: 2 + 2 + 3; player 1: 1 + 1 + 2; player 2: 2 + 2.
    check(
        "ndn-push",
        PLACED.with("ndn.face", "ethernet"),
        times(193 + 6 + 14, ONCE_A_LINK),
        sum(UPSTREAM, times(33 + 6 + 14, 9, 9, 5, 7, 3, 4, 4, 3)));
  }

  /** Such Data is its payload and 97 bytes: 4 of its own, 19 + 6 + 4, and 30 + 34 for the HMAC. */
  @ParameterizedTest
  @CsvSource({
    "udp, 1375, 1514", // 1472 + 42
    "udp, 1376, 1549", // 1473 + 42 + 34
    "ethernet, 1403, 1514", // 1500 + 14
    "ethernet, 1404, 1577", // 1501 + 2 x (14 + 24)
  })
  void largeDataIsCutIntoFragments(String face, int payloadBytes, int wireBytes) {
    Load load = PLACED.with("ndn.face", face).run(NETWORK, match(payloadBytes)).load("ndn");
    assertThat(load.downBytes(Tree.SERVER_LINK)).isEqualTo(22L * wireBytes);
  }

  private static Load check(String scheme, Knobs knobs, long[] downBytes, long[] upBytes) {
    return check(scheme, knobs.run(NETWORK, MATCH), downBytes, upBytes);
  }

  private static Load check(String scheme, MatchResult result, long[] downBytes, long[] upBytes) {
    Tree tree = result.tree();
    int a = tree.parent(tree.client(0));
    int[] links = {
      Tree.SERVER_LINK,
      tree.parent(a),
      a,
      tree.parent(tree.client(2)),
      tree.client(0),
      tree.client(1),
      tree.client(2),
      tree.client(3)
    };
    Load load = result.load(scheme);
    assertThat(Arrays.stream(links).mapToLong(load::downBytes).toArray())
        .as("down")
        .containsExactly(downBytes);
    assertThat(Arrays.stream(links).mapToLong(load::upBytes).toArray())
        .as("up")
        .containsExactly(upBytes);
    return load;
  }

  private static SmallMatch match(int payloadBytes) {
    return SmallMatch.of(
        PaperTree.KILLS,
        SpectatorSettings.STAY,
        () -> List.of(new Draw(50_000, payloadBytes), new Draw(500_000, payloadBytes)),
        () -> List.of(new Draw(250_000, 10)));
  }

  private static long[] times(long bytes, int... counts) {
    return Arrays.stream(counts).mapToLong(count -> bytes * count).toArray();
  }

  private static long[] sum(long[]... parts) {
    return IntStream.range(0, parts[0].length)
        .mapToLong(link -> Arrays.stream(parts).mapToLong(part -> part[link]).sum())
        .toArray();
  }
}
