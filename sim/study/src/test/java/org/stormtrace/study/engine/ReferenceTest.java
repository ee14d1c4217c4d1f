package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The study against the naive reference, on seeded random networks, matches and settings. */
class ReferenceTest {
  private static final int CASES = 400;

  // Round values, so that Interests, Data, cache expiry and joins often meet at one instant.
  private static final int[] DELAYS_US = {0, 0, 1000, 1000, 2000, 5000, 10_000, 25_000, 60_000};
  private static final int[] OFFSETS_US = {0, 99_999, 100_000, 299_999, 300_000, 999_999};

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
    Hosts hosts = new Hosts(new MatchContext(match, network, knobs.settings()));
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

  /** A random connected graph, routed by Bellman-Ford from a random router. */
  private static Network network(SplittableRandom random) {
    int size = 1 + random.nextInt(9);
    List<Network.Link> links = new ArrayList<>();
    boolean loops = random.nextBoolean();
    for (int b = 1; b < size; b++) {
      int tied = random.nextInt(b);
      for (int a = 0; a < b; a++) {
        if (a == tied || (loops && random.nextInt(4) == 0)) {
          links.add(
              new Network.Link(
                  a,
                  b,
                  random.nextInt(5) == 0
                      ? random.nextInt(40_000)
                      : DELAYS_US[random.nextInt(DELAYS_US.length)]));
        }
      }
    }
    int server = random.nextInt(size);
    long[] distanceUs = new long[size];
    int[] parent = new int[size];
    Arrays.fill(distanceUs, Long.MAX_VALUE / 2);
    distanceUs[server] = 0;
    parent[server] = Network.NO_PARENT;
    for (int round = 0; round < size; round++) {
      for (Network.Link link : links) {
        for (int from : new int[] {link.a(), link.b()}) {
          int to = link.a() + link.b() - from;
          if (distanceUs[from] + link.delayUs() < distanceUs[to]) {
            distanceUs[to] = distanceUs[from] + link.delayUs();
            parent[to] = from;
          }
        }
      }
    }
    int surelyEdge = random.nextInt(size);
    List<Network.Router> routers = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      int weight = i == surelyEdge ? 1 : random.nextInt(3);
      routers.add(
          new Network.Router(
              "r" + i,
              weight > 0,
              Double.NaN,
              Double.NaN,
              parent[i],
              i == server ? 0 : distanceUs[i] - distanceUs[parent[i]],
              weight));
    }
    return new Network("random", "", routers, links, server, List.of());
  }

  private static SpectatorSettings leaving(int afterS) {
    return new SpectatorSettings(OptionalInt.of(afterS));
  }

  private static SmallMatch match(SplittableRandom random, SpectatorSettings spectators) {
    boolean lengthy = random.nextInt(12) == 0;
    List<Elimination> kills = kills(random, 2 + random.nextInt(lengthy ? 5 : 11), lengthy ? 80 : 4);
    SmallMatch match =
        SmallMatch.of(kills, spectators, () -> draws(random, 4), () -> draws(random, 2))
            .at(walk(random));
    return random.nextInt(3) > 0
        ? match
        : match.with(
            Background.mix(
                List.of(new Noise()),
                random.nextLong(),
                match.record().durationS() * SmallMatch.SECOND_US));
  }

  /** Players mostly stand, and often on a cell's edge or exactly a radius apart. */
  private static BiFunction<Integer, Integer, int[]> walk(SplittableRandom random) {
    int[] place = new int[2];
    int spanMm = AreaReference.SPAN_M * 1000;
    return (player, second) -> {
      if (second == 0 || random.nextInt(4) == 0) {
        int stepMm = random.nextBoolean() ? 50_000 : 1;
        Arrays.setAll(place, axis -> random.nextInt(-spanMm / 4, spanMm) / stepMm * stepMm);
      }
      return place;
    };
  }

  /** Several eliminations may fall in one second. */
  private static List<Elimination> kills(SplittableRandom random, int players, int gapS) {
    List<Integer> alive = new ArrayList<>(IntStream.range(0, players).boxed().toList());
    List<Elimination> kills = new ArrayList<>();
    for (int timeS = 1; alive.size() > 1; ) {
      timeS += random.nextInt(gapS);
      int victim = alive.remove(random.nextInt(alive.size()));
      kills.add(
          SmallMatch.kill(timeS, victim, alive.get(random.nextInt(alive.size())), alive.size()));
    }
    return kills;
  }

  private static List<Draw> draws(SplittableRandom random, int fewerThan) {
    List<Draw> draws = new ArrayList<>();
    for (int left = random.nextInt(fewerThan); left > 0; left--) {
      int payloadBytes =
          switch (random.nextInt(4)) {
            case 0 -> 1 + random.nextInt(3);
            case 1 -> 1472 - random.nextInt(130);
            default -> 1 + random.nextInt(1472);
          };
      draws.add(
          new Draw(
              random.nextBoolean()
                  ? OFFSETS_US[random.nextInt(OFFSETS_US.length)]
                  : random.nextInt(1_000_000),
              payloadBytes));
    }
    return draws;
  }

  private static Knobs knobs(SplittableRandom random) {
    Knobs knobs =
        Knobs.NONE
            .with("network.seed", random.nextInt(1000))
            .with("network.access_delay_ms", List.of("0", "1", "5", "12.5").get(random.nextInt(4)));
    for (String choices :
        List.of(
            "leave_after_s 0 1 3 100",
            "join_delay_s 0 0.3 1 1.1 2.3",
            "shared_share 0 0.37 0.5 0.35 1",
            "multicast.report_bytes 0 61",
            "multicast.join_bytes 0 83",
            "multicast.refresh_s 1 2 7",
            "relay.subscribe_bytes 0 97",
            "ndn.signature digest ed25519 ecdsa rsa",
            "ndn.face ethernet",
            "ndn.lead_s 0 0 0.001 0.01 0.02 0.5",
            "ndn.cache_s 0 0 0.001 0.002 0.005 0.02",
            "ndn.refresh_s 0.1 0.4 1 2.7",
            "ndn.only_watched true",
            "ndn.name_bytes 5 64 240",
            "ndn.forwarder nfd nfd",
            "audience.viewers 1 4 15",
            "audience.switch_mean_s 1 3",
            "interest.radius_m 50 150",
            "interest.cell_m 100 250 1000",
            "interest.nearby_share 0 0.35 1",
            "interest.tick_hz 1 3")) {
      String[] words = choices.split(" ", -1);
      // Choice 0 keeps the default.
      int choice = random.nextInt(words.length);
      knobs = choice == 0 ? knobs : knobs.with(words[0], words[choice]);
    }
    return knobs;
  }
}
