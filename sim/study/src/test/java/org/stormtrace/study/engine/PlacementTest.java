package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

class PlacementTest {
  private static final int PLAYERS = 10_000;

  @Test
  void playersAndViewersFollowTheWeights() {
    NetworkSettings settings =
        Knobs.NONE.with("network.edge", "core-*").with("network.zipf", 1).settings().network();
    Network network = Networks.load(settings);
    Placement placement = new Placement(network, settings, new Seeds(1));
    int[] homes = placement.ofPlayers(match(1));
    int[] viewers = placement.ofViewers(100_000);

    for (int router = 0; router < viewers.length; router++) {
      int here = router;
      // The four weights are 1, 1/2, 1/3 and 1/4.
      double share = network.routers().get(router).weight() * 12 / 25;
      assertThat(IntStream.of(homes).filter(home -> home == here).count() / (double) PLAYERS)
          .isCloseTo(share, within(share > 0 ? 0.015 : 0));
      assertThat(viewers[router] / 100_000.0).isCloseTo(share, within(share > 0 ? 0.005 : 0));
    }
  }

  @Test
  void aShareOfTheTeamsIsTogetherAndNobodyElseMoves() {
    int[] apart = homes("0");
    int[] some = homes("0.3");
    int together = 0;
    for (int first = 0; first < PLAYERS; first += 4) {
      int home = apart[first];
      int[] team = Arrays.copyOfRange(some, first, first + 4);
      if (IntStream.of(team).allMatch(mate -> mate == home)) {
        together++;
      } else {
        assertThat(team).isEqualTo(Arrays.copyOfRange(apart, first, first + 4));
      }
    }

    assertThat(together / (PLAYERS / 4.0)).isCloseTo(0.3, within(0.025));
    assertThat(homes("1"))
        .isEqualTo(IntStream.range(0, PLAYERS).map(player -> apart[player / 4 * 4]).toArray());
  }

  private static int[] homes(String togetherShare) {
    NetworkSettings settings =
        Knobs.NONE.with("network.team_together_share", togetherShare).settings().network();
    return new Placement(Networks.load(settings), settings, new Seeds(1)).ofPlayers(match(4));
  }

  private static MatchRecord match(int teamSize) {
    List<Track> tracks = Collections.nCopies(PLAYERS, new Track.Builder().build());
    return new MatchRecord(
        1000, List.of(), tracks, List.of(), List.of(), teamSize, List.of(), List.of());
  }
}
