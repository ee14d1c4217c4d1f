package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.study.engine.SmallMatch.kill;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.Arrivals.Arrival;
import org.stormtrace.testkit.Full;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * The delay engine against ns-3, packet by packet, on links that are too slow for the match.
 *
 * <pre>
 * server - R -+- M -+- A
 *             |     +- B      Eight players are spread over A, B and C.
 *             +- C
 * </pre>
 *
 * <p>Rates are odd and all differ, so that no frame comes just as another leaves: ns-3 settles such
 * a tie by the order of its events.
 */
@Full
class Ns3Test {
  private static final Capacity SERVER = new Capacity(400_009, 8);
  private static final Capacity ACCESS = new Capacity(120_011, 8);

  /** By the router below the link. */
  private static final Map<String, Capacity> BETWEEN_ROUTERS =
      Map.of(
          "M", new Capacity(270_001, 5),
          "A", new Capacity(100_003, 3),
          "B", new Capacity(88_001, 4),
          "C", new Capacity(70_001, 2));

  private static final List<Network.Router> ROUTERS =
      List.of(
          PaperTree.router("R", false, Network.NO_PARENT, 0),
          PaperTree.router("M", false, 0, 7013),
          PaperTree.router("A", true, 1, 1009),
          PaperTree.router("B", true, 1, 12_007),
          PaperTree.router("C", true, 0, 3001));
  private static final Network NETWORK =
      new Network(
          "ns-3",
          "",
          ROUTERS,
          IntStream.range(1, ROUTERS.size()).mapToObj(Ns3Test::linkAbove).toList(),
          List.of(),
          0,
          List.of());

  // Static routes have neither joins and leaves nor their delays.
  private static final Knobs KNOBS =
      Knobs.NONE
          .with("network.server_bps", (long) SERVER.rateBps())
          .with("network.access_bps", (long) ACCESS.rateBps())
          .with("network.queue_packets", SERVER.queuePackets())
          .with("join_delay_s", 0)
          .with("multicast.report_bytes", 0)
          .with("multicast.join_bytes", 0)
          .with("multicast.query_bytes", 0)
          .with("multicast.leave_delay_s", 0);

  private static final SmallMatch MATCH =
      SmallMatch.generated(
          SmallMatch.of(
                  List.of(
                      kill(6, 7, 2, 7),
                      kill(11, 4, 1, 6),
                      kill(18, 5, 2, 5),
                      kill(30, 1, 0, 4),
                      kill(41, 6, 3, 3),
                      kill(55, 2, 3, 2),
                      kill(70, 3, 0, 1)),
                  SpectatorSettings.STAY,
                  List::of,
                  List::of)
              .record(),
          10);

  @TempDir static Path folder;
  private static Path program;

  @BeforeAll
  static void build() throws IOException, InterruptedException {
    program = Ns3Replay.build(folder);
  }

  private static Network.Link linkAbove(int at) {
    Network.Router router = ROUTERS.get(at);
    Capacity capacity = BETWEEN_ROUTERS.get(router.name());
    return new Network.Link(
        router.parent(),
        at,
        router.parentDelayUs(),
        Optional.of(capacity.rateBps()),
        OptionalInt.of(capacity.queuePackets()),
        0,
        0);
  }

  @ParameterizedTest
  @CsvSource({
    "unicast, none, 0.1",
    "multicast, none, 0.1",
    "unicast, ethernet, 0.15",
    "multicast, ethernet, 0.15"
  })
  void theSamePacketsAreLostAndTheOthersTakeAsLong(String scheme, String framing, double mostLoss)
      throws IOException, InterruptedException {
    Tree tree = new MatchContext(MATCH, KNOBS.study(NETWORK)).routes();
    Ns3Replay ns3 =
        new Ns3Replay(
            tree,
            link ->
                tree.isClient(link)
                    ? ACCESS
                    : BETWEEN_ROUTERS.getOrDefault(tree.name(link), SERVER),
            framing.equals("ethernet"));
    ns3.run(program, MATCH, scheme.equals("multicast"));
    Arrivals ours = Arrivals.under(scheme, KNOBS.with("network.framing", framing), NETWORK, MATCH);

    for (DelayKind measure : List.of(DelayKind.DOWN, DelayKind.UP)) {
      List<Arrival> expected = ns3.arrivals.of(measure);
      List<Arrival> actual = ours.of(measure);
      assertThat(ours.packets(measure)).isEqualTo(ns3.arrivals.packets(measure));
      assertThat(ours.lost(measure)).as("lost, %s", measure).isEqualTo(ns3.arrivals.lost(measure));
      long largestPs = 0;
      for (int at = 0; at < expected.size(); at++) {
        assertThat(actual.get(at).host()).isEqualTo(expected.get(at).host());
        assertThat(actual.get(at).fromPs()).isEqualTo(expected.get(at).fromPs());
        largestPs = Math.max(largestPs, Math.abs(actual.get(at).toPs() - expected.get(at).toPs()));
      }
      assertThat(largestPs).as("difference, %s", measure).isLessThan(10 * Picoseconds.MICROSECOND);

      // Agreement would say little if nothing were lost or held up.
      assertThat((double) ours.lost(measure) / ours.packets(measure)).isBetween(0.005, mostLoss);
      assertThat(ns3.longestWaitPs(measure)).isGreaterThan(10 * Picoseconds.MILLISECOND);
    }
    assertThat(ns3.dropping).hasSizeGreaterThan(2);
  }
}
