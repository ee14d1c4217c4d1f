package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.study.engine.RandomCases.kills;
import static org.stormtrace.study.engine.RandomCases.knobs;
import static org.stormtrace.study.engine.RandomCases.leaving;
import static org.stormtrace.study.engine.RandomCases.match;
import static org.stormtrace.study.engine.RandomCases.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.testkit.Tier;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The study against the naive reference, on seeded random networks, matches and settings. */
class ReferenceTest {
  private static final int CASES = Tier.cases(50, 400);

  @Test
  void everySchemeAgreesToTheByte() {
    for (int seed = 0; seed < CASES; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SpectatorSettings spectators =
          random.nextInt(3) == 0 ? leaving(random.nextInt(6)) : SpectatorSettings.STAY;
      SmallMatch match = match(random, spectators);
      compare(seed, network(random), match, knobs(random));
    }
  }

  @Test
  void withoutSpectatorsOrANearbyShareTheAreaSchemesAreUnicast() {
    for (int seed = 0; seed < 30; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SmallMatch match = match(random, leaving(0));
      Knobs knobs = knobs(random).with("audience.viewers", 0).with("interest.nearby_share", 0);
      assertUnicast(seed, knobs.run(network(random), match), "area-multicast", "area-pubsub");
    }
  }

  @Test
  void everySchemeAgreesOnAGeneratedMatch() {
    SplittableRandom random = new SplittableRandom(7);
    MatchRecord record =
        SmallMatch.of(kills(random, 9, 30), SpectatorSettings.STAY, List::of, List::of).record();
    List<SmallMatch.Packet> table = new ArrayList<>();
    MatchTraffic.generate(
        record,
        new PaperTraffic(TrafficSettings.PAPER),
        TrafficSettings.PAPER.encounterS(),
        new Seeds(7),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            table.add(
                new SmallMatch.Packet(
                    batch.timeUs(row),
                    batch.player(row),
                    batch.payloadBytes(row),
                    batch.view(row),
                    batch.viewSeq(row)));
          }
        });
    // More than one batch, and sequence numbers of two bytes.
    assertThat(table.size()).isGreaterThan(8192);
    assertThat(table.stream().anyMatch(packet -> packet.seq() > 255)).isTrue();
    compare(
        7,
        network(random),
        new SmallMatch(record, table, Background.none()),
        Knobs.NONE.with("network.access_delay_ms", 5).with("audience.viewers", 3));
  }

  @Test
  void withoutSpectatorsWhatSharesOnlyWatchedViewsIsUnicast() {
    for (int seed = 0; seed < 30; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SmallMatch match = match(random, leaving(0));
      Knobs knobs = knobs(random).with("audience.viewers", 0).with("ndn.only_watched", true);
      assertUnicast(
          seed,
          knobs.run(network(random), match),
          "unicast-leave",
          "multicast",
          "relay",
          "ndn",
          "ndn-push");
    }
  }

  private static void assertUnicast(int seed, MatchResult result, String... schemes) {
    Load unicast = result.load("unicast");
    for (String scheme : schemes) {
      Load load = result.load(scheme);
      for (int link = 1; link < result.tree().nodes(); link++) {
        assertThat(new long[] {load.downBytes(link), load.upBytes(link), load.peakDownBytes(link)})
            .as("seed %d, %s, link %d", seed, scheme, link)
            .containsExactly(
                unicast.downBytes(link), unicast.upBytes(link), unicast.peakDownBytes(link));
      }
    }
  }

  private static void compare(int seed, Network network, SmallMatch match, Knobs knobs) {
    MatchResult result = knobs.run(network, match);
    Tree tree = result.tree();
    checkTree(tree, network, match.record().players(), knobs);
    Hosts hosts = new Hosts(new MatchContext(match, knobs.study(network)));
    for (String scheme : BuiltInSchemes.NAMES) {
      Ledger expected = new Reference(scheme, match, hosts, knobs).ledger;
      Load load = result.load(scheme);
      String where = "seed " + seed + ", " + scheme + ", " + knobs.typed();
      int endS = match.record().durationS();
      assertThat(values(0, endS, load::egressBytes))
          .as("egress: %s", where)
          .isEqualTo(expected.down[1]);
      assertThat(values(0, endS, load::ingressBytes))
          .as("ingress: %s", where)
          .isEqualTo(expected.up[1]);
      assertThat(values(1, tree.nodes(), load::downBytes))
          .as("down: %s", where)
          .isEqualTo(values(1, tree.nodes(), link -> Arrays.stream(expected.down[link]).sum()));
      assertThat(values(1, tree.nodes(), load::upBytes))
          .as("up: %s", where)
          .isEqualTo(values(1, tree.nodes(), link -> Arrays.stream(expected.up[link]).sum()));
      assertThat(values(1, tree.nodes(), load::peakDownBytes))
          .as("peak: %s", where)
          .isEqualTo(
              values(
                  1, tree.nodes(), link -> Arrays.stream(expected.down[link]).max().orElseThrow()));
    }
  }

  private static long[] values(int from, int to, IntToLongFunction value) {
    return IntStream.range(from, to).mapToLong(value).toArray();
  }

  /** The reference trusts the tree, so each client's path must be the network's route. */
  private static void checkTree(Tree tree, Network network, int players, Knobs knobs) {
    Set<Integer> nodes = new HashSet<>(Set.of(0));
    Set<String> routers = new HashSet<>();
    int[] clients =
        IntStream.concat(
                IntStream.range(0, players).map(tree::client),
                IntStream.range(0, tree.nodes()).filter(node -> tree.viewers(node) > 0))
            .toArray();
    assertThat(IntStream.of(clients).map(tree::viewers).sum())
        .isEqualTo(knobs.whole("audience.viewers"));
    for (int client : clients) {
      assertThat(nodes.add(client)).isTrue();
      assertThat(tree.delayUs(client)).isEqualTo(knobs.micros("network.access_delay_ms"));
      String edge = tree.name(tree.parent(client));
      int at = network.routers().stream().map(Network.Router::name).toList().indexOf(edge);
      assertThat(network.routers().get(at).edge()).isTrue();
      for (int node = tree.parent(client); node != 0; node = tree.parent(node)) {
        Network.Router router = network.routers().get(at);
        assertThat(tree.name(node)).isEqualTo(router.name());
        assertThat(tree.delayUs(node)).isEqualTo(router.parentDelayUs());
        assertThat(node == Tree.SERVER_LINK).isEqualTo(at == network.serverRouter());
        nodes.add(node);
        routers.add(router.name());
        at = router.parent();
      }
      assertThat(at).isEqualTo(Network.NO_PARENT);
    }
    assertThat(tree.nodes()).isEqualTo(nodes.size()).isEqualTo(1 + routers.size() + clients.length);
  }
}
