package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.study.engine.PaperTree.NETWORK;
import static org.stormtrace.study.engine.PaperTree.PLACED;
import static org.stormtrace.study.engine.SmallMatch.kill;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * What follows a leave, on the network of the {@link PaperTree}. Each second a view has 100 bytes
 * at 0.05 s and at 0.5 s (142 with headers), and clients send nothing. Matches last 8 s.
 */
class LeavesTest {
  private static final Knobs INSTANT_JOINS = PLACED.with("join_delay_s", 0).with("latency", true);

  /**
   * Player 2 watches player 0 from second 1 and leaves at 4. Player 1 watches from 4 and leaves at
   * 7, when the server stops sending to the group.
   */
  private static final SmallMatch TWO_SPECTATORS =
      match(List.of(kill(1, 2, 0, 3), kill(4, 1, 0, 2), kill(8, 3, 0, 1)), RandomCases.leaving(3));

  @ParameterizedTest
  @CsvSource({"0, 0", "0.05, 0", "0.5, 1", "0.6, 2", "2, 4", "2.1, 5", "60, 6"})
  void dataKeepsComingWhileTheServerSendsToTheGroup(String delayS, long packetsAfter) {
    MatchResult result =
        INSTANT_JOINS.with("multicast.leave_delay_s", delayS).run(NETWORK, TWO_SPECTATORS);
    Tree tree = result.tree();
    checkDown(result, "multicast", tree.client(2), (8 + packetsAfter) * 142 + 2 * 54);
    // Player 3 is behind the same router.
    checkDown(result, "multicast", tree.parent(tree.client(2)), (8 + packetsAfter + 16) * 142);
    checkDown(result, "multicast", tree.client(1), 14 * 142 + 2 * 54);
    // The four views last 8, 4, 1 and 8 s.
    checkDown(result, "multicast", Tree.SERVER_LINK, 2 * 21 * 142);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 54", "3, 60"})
  void clientsRepeatTheirMessagesAndRoutersDoNot(long robustness, int queryBytes) {
    MatchResult result =
        INSTANT_JOINS
            .with("multicast.robustness", robustness)
            .with("multicast.query_bytes", queryBytes)
            .run(NETWORK, TWO_SPECTATORS);
    int client = result.tree().client(2);
    assertThat(result.load("multicast").upBytes(client)).isEqualTo(2L * robustness * 58);
    assertThat(result.load("multicast").upBytes(result.tree().parent(client))).isEqualTo(2 * 68);
    checkDown(result, "multicast", client, 12 * 142 + robustness * queryBytes);
  }

  /**
   * Players 0 and 1 need each other's updates for 8 s. Half of the 6,400 bytes down makes those 200
   * bytes a second for each, and 484 for their cell with the headers of two ticks. Player 2 stands
   * just beyond that cell's edge, but walks away at second 2 for a time.
   */
  @ParameterizedTest
  @CsvSource({"2, 1, 16", "2, 2, 16", "2, 3, 14", "1.5, 3, 13", "0, 3, 10"})
  void whoComesBackWithinTheDelayGetsEachTickOnce(String delayS, int awayS, long ticks) {
    List<Elimination> kills = List.of(kill(8, 1, 0, 3), kill(8, 2, 0, 2), kill(8, 3, 0, 1));
    int[] eastMm = {500_000, 505_000, 1_005_000, 5_500_000};
    SmallMatch match =
        match(kills, SpectatorSettings.STAY)
            .at(
                (player, second) -> {
                  boolean isAway = player == 2 && second >= 2 && second < 2 + awayS;
                  return new int[] {isAway ? 1_500_000 : eastMm[player], 500_000};
                });
    MatchResult result =
        INSTANT_JOINS
            .with("multicast.leave_delay_s", delayS)
            .with("interest.radius_m", 10)
            .with("interest.cell_m", 1000)
            .with("interest.tick_hz", 2)
            .run(NETWORK, match);
    int client = result.tree().client(2);
    long otherBytes = 16 * (50 + 42) + 2 * 54;
    checkDown(result, "area-multicast", client, otherBytes + ticks * (200 + 42));
    checkDown(result, "area-pubsub", client, otherBytes + ticks * 2 * (100 + 42));
  }

  /** In both engines. */
  private static void checkDown(MatchResult result, String scheme, int link, long bytes) {
    assertThat(result.load(scheme).downBytes(link)).isEqualTo(bytes);
    assertThat(result.inTransit().get(scheme).network().downBytes()[link]).isEqualTo(bytes);
  }

  private static SmallMatch match(List<Elimination> kills, SpectatorSettings spectators) {
    return SmallMatch.of(
        kills, spectators, () -> List.of(new Draw(50_000, 100), new Draw(500_000, 100)), List::of);
  }
}
