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
    Placement placement = new Placement(network, settings, new double[] {1}, new Seeds(1));
    int[] homes = routers(placement.ofPlayers(match(1)));
    int[] viewers = new int[network.routers().size()];
    placement.ofViewers(100_000).forEach(place -> viewers[place.router()] = place.viewers());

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
    return routers(
        new Placement(Networks.load(settings), settings, new double[] {1}, new Seeds(1))
            .ofPlayers(match(4)));
  }

  private static int[] routers(List<Placement.Place> places) {
    return places.stream().mapToInt(Placement.Place::router).toArray();
  }

  private static Placement withShares(double... shares) {
    NetworkSettings settings = NetworkSettings.DEFAULTS;
    return new Placement(Networks.load(settings), settings, shares, new Seeds(1));
  }

  @Test
  void eachAccessClassHasItsShareAndMovesNobody() {
    Placement placement = withShares(0.6, 0, 0.3, 0.1);
    List<Placement.Place> players = placement.ofPlayers(match(1));
    int[] playersOfClass = new int[4];
    int[] viewersOfClass = new int[4];
    players.forEach(place -> playersOfClass[place.accessClass()]++);
    placement
        .ofViewers(500)
        .forEach(place -> viewersOfClass[place.accessClass()] += place.viewers());

    assertThat(playersOfClass).containsExactly(6000, 0, 3000, 1000);
    assertThat(viewersOfClass).containsExactly(300, 0, 150, 50);
    assertThat(routers(players)).isEqualTo(routers(withShares(1).ofPlayers(match(1))));
    // Classes do not follow the players' numbers: three standard deviations of the binomial.
    assertThat(players.subList(0, 1000).stream().filter(place -> place.accessClass() == 0).count())
        .isBetween(553L, 647L);
  }

  @Test
  void aLargerShareOnlyAddsPlayersToItsClass() {
    List<Placement.Place> before = withShares(0.3, 0.7).ofPlayers(match(1));
    List<Placement.Place> after = withShares(0.4, 0.6).ofPlayers(match(1));

    assertThat(IntStream.range(0, PLAYERS).filter(at -> !before.get(at).equals(after.get(at))))
        .hasSize(1000);
  }

  private static MatchRecord match(int teamSize) {
    List<Track> tracks = Collections.nCopies(PLAYERS, new Track.Builder().build());
    return new MatchRecord(
        1000, List.of(), tracks, List.of(), List.of(), teamSize, List.of(), List.of());
  }
}
