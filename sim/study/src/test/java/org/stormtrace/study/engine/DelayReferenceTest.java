package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.testkit.Tier;
import org.stormtrace.world.Track;

/** The delay engine against its naive reference, on random links that queue and lose. */
class DelayReferenceTest {
  /** Links with and without a rate are mixed. A byte takes a whole number of picoseconds. */
  private static Optional<Double> rate(SplittableRandom random) {
    return Optional.of(50_000.0 * (1 << random.nextInt(8))).filter(unused -> random.nextInt(3) > 0);
  }

  @Test
  void everyMeasureAgreesToThePicosecond() {
    Arrivals all = new Arrivals();
    for (int seed = 0; seed < Tier.cases(10, 60); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SmallMatch match = RandomCases.matchWithGap(random);
      List<String> schemes = List.of("unicast", "unicast-leave", "multicast", "relay");
      compare(seed, random, match, RandomCases.knobs(random), schemes, all);
    }
    checkSomeButNotAllIsLost(all);
  }

  @Test
  void soDoThoseOfTheAreaSchemesInOneCell() {
    Arrivals all = new Arrivals();
    for (int seed = 0; seed < Tier.cases(10, 30); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      SmallMatch anywhere = RandomCases.matchWithGap(random);
      SmallMatch match =
          anywhere.at(
              (player, second) -> {
                Track track = anywhere.record().tracks().get(player);
                return new int[] {Math.abs(track.xMm(second)), Math.abs(track.yMm(second))};
              });
      Knobs knobs =
          RandomCases.knobs(random)
              .with("interest.cell_m", 1000)
              .with("interest.tick_hz", 1 + random.nextInt(5));
      compare(seed, random, match, knobs, List.of("area-multicast", "area-pubsub"), all);
    }
    checkSomeButNotAllIsLost(all);
  }

  private static void checkSomeButNotAllIsLost(Arrivals all) {
    for (DelayKind measure : DelayKind.values()) {
      assertThat((double) all.lost(measure) / all.packets(measure)).isBetween(0.01, 0.7);
    }
  }

  /** Draws a network, and adds to {@code all} how much was sent on it and how much arrived. */
  private static void compare(
      int seed,
      SplittableRandom random,
      SmallMatch match,
      Knobs others,
      List<String> schemes,
      Arrivals all) {
    int queuePackets = List.of(0, 1, 2, 5, 20).get(random.nextInt(5));
    Optional<Double> serverBps = rate(random);
    Optional<Double> accessBps = rate(random);
    Optional<Double> defaultBps = rate(random);
    Knobs knobs =
        others
            .with("network.framing", seed % 2 == 0 ? "ethernet" : "none")
            .with("network.queue_packets", queuePackets)
            .with("network.server_bps", serverBps.map(Object::toString).orElse("null"))
            .with("network.access_bps", accessBps.map(Object::toString).orElse("null"))
            .with("network.default_bps", defaultBps.map(Object::toString).orElse("null"));
    Network network = withCapacities(RandomCases.network(random), random);

    Map<Set<Integer>, Capacity> byEnds = new HashMap<>();
    for (Network.Link link : network.links()) {
      byEnds.put(
          Set.of(link.a(), link.b()),
          capacity(link.rateBps().or(() -> defaultBps), link.queuePackets().orElse(queuePackets)));
    }
    MatchContext context = new MatchContext(match, knobs.study(network));
    Tree tree = context.routes();
    IntFunction<Capacity> capacities =
        link ->
            link == Tree.SERVER_LINK || tree.isClient(link)
                ? capacity(tree.isClient(link) ? accessBps : serverBps, queuePackets)
                : byEnds.get(Set.of(tree.router(link), tree.router(tree.parent(link))));

    Hosts hosts = new Hosts(context);
    for (String scheme : schemes) {
      Arrivals expected = new DelayReference(scheme, match, hosts, knobs, capacities).arrivals;
      Arrivals actual = Arrivals.under(scheme, knobs, network, match);
      for (DelayKind measure : DelayKind.values()) {
        String where = "%s, seed %d, %s, %s".formatted(measure, seed, scheme, knobs.typed());
        assertThat(actual.of(measure)).as(where).isEqualTo(expected.of(measure));
        assertThat(actual.packets(measure)).as(where).isEqualTo(expected.packets(measure));
        all.sent(measure, expected.packets(measure));
        expected.of(measure).forEach(one -> all.arrived(measure, 0, 0, 0));
      }
    }
  }

  private static Capacity capacity(Optional<Double> rateBps, int queuePackets) {
    return new Capacity(rateBps.orElse(Double.POSITIVE_INFINITY), queuePackets);
  }

  /** As a file may give them: some links have a rate or a queue of their own. */
  private static Network withCapacities(Network plain, SplittableRandom random) {
    List<Network.Link> links =
        plain.links().stream()
            .map(
                link ->
                    new Network.Link(
                        link.a(),
                        link.b(),
                        link.delayUs(),
                        random.nextBoolean() ? rate(random) : Optional.empty(),
                        random.nextBoolean()
                            ? OptionalInt.of(random.nextInt(6))
                            : OptionalInt.empty(),
                        0,
                        0))
            .toList();
    return new Network(
        plain.name(), "", plain.routers(), links, List.of(), plain.serverRouter(), List.of());
  }
}
