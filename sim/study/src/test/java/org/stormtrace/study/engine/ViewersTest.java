package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.stormtrace.study.engine.SmallMatch.kill;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.study.View;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Whom viewers watch, and what they cost where that can be worked out on paper. */
class ViewersTest {
  private static final int MANY = 200_000;

  /** Two players for 4 s. Each view has 100 bytes at 0.05 s and at 0.5 s, and clients send none. */
  private static final SmallMatch DUEL = match(kill(4, 1, 0, 1));

  @Test
  void viewersPickTheLivingByAZipfLawOverKills() {
    // Player 2 is credited with a death by storm, which is no kill.
    Crowd crowd =
        crowd(
            match(
                kill(1, 4, 3, 4),
                new Elimination(30, 0, 2, 0, 0, 3, Elimination.Cause.STORM),
                kill(60, 1, 2, 2),
                kill(60, 3, 2, 1)),
            Knobs.NONE.with("audience.switch_mean_s", 1));
    advance(crowd, 1);
    assertShares(crowd, 60 / 137.0, 30 / 137.0, 20 / 137.0, 15 / 137.0, 12 / 137.0);
    advance(crowd, 25);
    assertShares(crowd, 6 / 25.0, 4 / 25.0, 3 / 25.0, 12 / 25.0, 0);
    advance(crowd, 25);
    assertShares(crowd, 0, 3 / 11.0, 2 / 11.0, 6 / 11.0, 0);
  }

  @Test
  void viewersPickAgainAfterAnExponentialTime() {
    Crowd crowd =
        crowd(
            match(kill(100, 1, 0, 1)),
            Knobs.NONE.with("audience.zipf", 0).with("audience.switch_mean_s", 20));
    advance(crowd, 31);

    // In each second a viewer picks with the chance 1 - exp(-1/20), and half of the picks move it.
    double stillThere = Math.pow(1 - (1 - Math.exp(-1 / 20.0)) / 2, 30);
    assertThat(
            IntStream.range(0, MANY).filter(viewer -> crowd.joinedS(viewer) == 0).count()
                / (double) MANY)
        .isCloseTo(stillThere, within(0.004));
  }

  /**
   * 1,000 viewers on a star stay with their first pick. A view's 8 packets weigh 142 bytes each, or
   * 235 as Data, or 241 if pushed. The first reaches all 1,002 members of the groups by unicast.
   */
  @ParameterizedTest
  @CsvSource({
    "unicast, 1138272, 1136000, 0",
    "unicast-leave, 1138272, 1136000, 0",
    "multicast, 144272, 1136000, 116000", // (1,002 + 2 x 7) x 142, and two reports each
    "relay, 2272, 1136000, 50000",
    "ndn, 3760, 1880000, 600000", // an Interest of 33 + 42 for each packet
    "ndn-push, 3856, 1928000, 243000", // three Interests of 81 in 4 s
  })
  void everyViewerHasItsOwnLink(String scheme, long egressBytes, long downBytes, long upBytes) {
    Knobs knobs =
        Knobs.NONE
            .with("network.topology", "star")
            .with("audience.viewers", 1000)
            .with("audience.switch_mean_s", 1_000_000);
    MatchResult result = knobs.run(Networks.load(knobs.settings().network()), DUEL);
    int viewers = result.tree().nodes() - 1;
    Load load = result.load(scheme);

    assertThat(result.tree().name(viewers)).isEqualTo("1000 viewers");
    assertThat(
            List.of(
                load.downBytes(Tree.SERVER_LINK), load.downBytes(viewers), load.upBytes(viewers)))
        .containsExactly(egressBytes, downBytes, upBytes);
    assertThat(result.spectatorBytes()).isEqualTo(1000 * 8 * 142);
    assertThat(result.meanGroupSize()).isEqualTo(501);
  }

  /** The expected means are an independent script's, with its own placements and to one decimal. */
  @ParameterizedTest
  @CsvSource({"5, 1.3", "20, 2.1", "50, 2.7"})
  void nfdBringsTheKnownNumberOfInterestsToTheServerOfTheTestbed(int receivers, double interests) {
    Knobs knobs =
        Knobs.NONE
            .with("network.topology", Outside.shared("data/topologies/minindn-testbed.conf"))
            .with("audience.viewers", receivers - 1)
            .with("audience.zipf", 10)
            .with("ndn.only_watched", true)
            .with("ndn.forwarder", "nfd");
    Network testbed = Networks.load(knobs.settings().network());

    // All watch player 0, whose 8 packets each take Interests of 75 bytes.
    assertThat(
            IntStream.range(0, 200)
                .mapToObj(seed -> knobs.with("network.seed", seed).run(testbed, DUEL).load("ndn"))
                .mapToDouble(load -> load.upBytes(Tree.SERVER_LINK) / (8 * 75.0))
                .average()
                .orElseThrow())
        .isCloseTo(interests, within(0.15));
  }

  @Test
  void aSchemeThatKnowsNothingOfViewersSavesNothingOnThem() {
    DeliveryScheme onePerLink =
        new DeliveryScheme() {
          @Override
          public String name() {
            return "once";
          }

          @Override
          public Delivery start(Context match) {
            return (second, links) -> {
              for (View view : second.views()) {
                IntStream.of(view.links())
                    .forEach(link -> links.down(link, view.sharedFrameBytes(0)));
              }
            };
          }
        };
    StudyResult result =
        Study.defaults()
            .with("audience.viewers", "500")
            .with("shared_share", "0.5")
            .withScheme(onePerLink)
            .run(DUEL);

    assertThat(result.figures("once")).isEqualTo(result.figures("unicast"));
  }

  @Test
  void tooManyRoutersForThePlayersAreRefused() {
    SmallMatch match =
        match(
            IntStream.range(1, 200)
                .mapToObj(victim -> kill(1, victim, 0, 200 - victim))
                .toArray(Elimination[]::new));
    Study study =
        Study.defaults()
            .with("network.isp.access.routers", "800")
            .with("audience.viewers", "100000");

    assertThatThrownBy(() -> study.run(match))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("times 200 players, is beyond the limit of 1000000");
  }

  private static void assertShares(Crowd crowd, double... shares) {
    assertThat(
            IntStream.range(0, shares.length)
                .mapToDouble(view -> crowd.watching(view) / (double) MANY)
                .toArray())
        .containsExactly(shares, within(0.004));
  }

  private static void advance(Crowd crowd, int seconds) {
    IntStream.range(0, seconds).forEach(unused -> crowd.advance());
  }

  private static Crowd crowd(SmallMatch match, Knobs knobs) {
    var settings = knobs.with("audience.viewers", MANY).settings();
    return new MatchContext(
            match,
            Comparison.of(
                settings,
                Networks.load(settings.network()),
                List.of(),
                Plugins.NONE,
                BadInputException::new))
        .newCrowd();
  }

  private static SmallMatch match(Elimination... kills) {
    return SmallMatch.of(
        List.of(kills),
        SpectatorSettings.STAY,
        () -> List.of(new Draw(50_000, 100), new Draw(500_000, 100)),
        List::of);
  }
}
