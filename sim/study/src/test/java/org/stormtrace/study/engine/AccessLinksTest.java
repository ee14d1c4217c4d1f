package org.stormtrace.study.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.stormtrace.study.delay.DelayKind.DOWN;
import static org.stormtrace.study.delay.DelayKind.UP;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.engine.Arrivals.Arrival;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.testkit.Mahimahi;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * Access classes, packet by packet. The network is one router, so only the clients' links count.
 */
class AccessLinksTest {
  private static final long US = Picoseconds.MICROSECOND;
  private static final long MS = Picoseconds.MILLISECOND;
  private static final Knobs STAR =
      Knobs.NONE.with("latency", true).with("network.topology", "star");
  private static final Network NETWORK = Networks.load(STAR.settings().network());

  /** It outlasts the real traces, which therefore repeat. */
  private static final SmallMatch MATCH =
      SmallMatch.generated(
          SmallMatch.of(
                  List.of(
                      SmallMatch.kill(40, 1, 2, 3),
                      SmallMatch.kill(90, 2, 0, 2),
                      SmallMatch.kill(150, 3, 0, 1)),
                  SpectatorSettings.STAY,
                  List::of,
                  List::of)
              .record(),
          10);

  @TempDir Path folder;

  private static int[] lines(Path trace) throws IOException {
    try (InputStream in = Gzip.open(trace)) {
      return new String(in.readAllBytes(), UTF_8).lines().mapToInt(Integer::parseInt).toArray();
    }
  }

  /**
   * One direction of every client's link. {@code delayPs} goes by the time of leaving the queue.
   */
  private static List<Arrival> reference(
      boolean isUp,
      Path trace,
      long offsetPs,
      int queuePackets,
      long leastPs,
      LongUnaryOperator delayPs)
      throws IOException {
    int[] linesMs = lines(trace);
    List<Arrival> arrivals = new ArrayList<>();
    for (int player = 0; player < MATCH.record().players(); player++) {
      int host = player;
      List<SmallMatch.Packet> own =
          MATCH.table().stream().filter(row -> row.player() == host && row.up() == isUp).toList();
      long[] sentPs =
          own.stream().mapToLong(row -> row.timeUs() * US - (isUp ? leastPs : 0)).toArray();
      int[] bytes = own.stream().mapToInt(row -> row.payloadBytes() + 42).toArray();
      long[] leavesPs = Mahimahi.leavesPs(linesMs, offsetPs, queuePackets, sentPs, bytes);
      long lastPs = Long.MIN_VALUE;
      for (int at = 0; at < sentPs.length; at++) {
        if (leavesPs[at] != FifoLink.LOST) {
          lastPs = Math.max(lastPs, leavesPs[at] + delayPs.applyAsLong(leavesPs[at]));
          arrivals.add(new Arrival(host, sentPs[at], lastPs));
        }
      }
    }
    return arrivals;
  }

  @ParameterizedTest
  @CsvSource({"0, 1000", "47.5, 12"})
  void onTheRealLteTracesEveryPacketTakesAsLongAsInThePlainReference(
      double offsetS, int queuePackets) throws IOException {
    Path down = Outside.shared("data/access/lte.down");
    Path up = Outside.shared("data/access/lte.up");
    String access =
        "[{name: lte, down_trace: '%s', up_trace: '%s', delay_ms: 25, trace_offset_s: %s, queue_packets: %s}]"
            .formatted(down, up, offsetS, queuePackets);
    long offsetPs = Math.round(offsetS * 1000) * MS;

    Arrivals got = Arrivals.under("unicast", STAR.with("access", access), NETWORK, MATCH);

    assertThat(got.of(DOWN))
        .hasSizeGreaterThan(9000)
        .isEqualTo(reference(false, down, offsetPs, queuePackets, 25 * MS, ps -> 25 * MS));
    assertThat(got.of(UP))
        .isEqualTo(reference(true, up, offsetPs, queuePackets, 25 * MS, ps -> 25 * MS));
    assertThat(got.lost(UP) > 0).isEqualTo(queuePackets < 1000);
  }

  @Test
  void soOnTheRealStarlinkTracesOfCapacityAndDelay() throws IOException {
    Path down = Outside.shared("data/access/starlink.down.gz");
    Path delay = Outside.shared("data/access/starlink-delay.txt");
    int[] delaysMs = lines(delay);
    long offsetPs = 33_000 * MS;
    LongUnaryOperator delayPs =
        ps -> delaysMs[(int) ((ps + offsetPs) / (10 * MS) % delaysMs.length)] * MS;
    String access =
        "[{name: leo, down_trace: '%s', delay_trace: '%s', trace_offset_s: 33}]"
            .formatted(down, delay);

    Arrivals got = Arrivals.under("unicast", STAR.with("access", access), NETWORK, MATCH);

    assertThat(got.of(DOWN))
        .hasSizeGreaterThan(9000)
        .isEqualTo(reference(false, down, offsetPs, 1000, 0, delayPs));
  }

  @Test
  void eachClientDrawsAnOffsetOfItsOwnWhichIsTheSameInEveryScheme() throws IOException {
    Path trace = Files.writeString(folder.resolve("once-a-second"), "1000\n".repeat(50));
    Knobs knobs =
        STAR.with("access", "[{name: slow, down_trace: '%s', delay_ms: 0}]".formatted(trace));

    List<Set<List<Long>>> phases =
        Stream.of("unicast", "multicast", "ndn")
            .map(
                scheme ->
                    Arrivals.under(scheme, knobs, NETWORK, MATCH).of(DOWN).stream()
                        .map(one -> List.of((long) one.host(), one.toPs() % Picoseconds.SECOND))
                        .collect(Collectors.toSet()))
            .toList();

    assertThat(phases).containsOnly(phases.get(0));
    assertThat(phases.get(0)).map(phase -> phase.get(1)).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void playersAndViewersHaveTheirClassInEveryScheme() {
    Knobs knobs =
        STAR.with("audience.viewers", 10)
            .with("ndn.lead_s", 0.2)
            .with("access", "[{name: near, share: 0.5, delay_ms: 2}, {name: far, delay_ms: 70}]");
    Set<Set<Integer>> farHosts = new HashSet<>();
    for (String scheme : BuiltInSchemes.NAMES) {
      Map<Long, Set<Integer>> byDelay =
          Arrivals.under(scheme, knobs, NETWORK, MATCH).of(DOWN).stream()
              .collect(
                  Collectors.groupingBy(
                      one -> one.toPs() - one.fromPs(),
                      Collectors.mapping(Arrival::host, Collectors.toSet())));

      assertThat(byDelay).as(scheme).containsOnlyKeys(2 * MS, 70 * MS);
      farHosts.add(byDelay.get(70 * MS));
    }
    assertThat(farHosts).hasSize(1);
    assertThat(farHosts.iterator().next()).hasSize(2 + 5).filteredOn(host -> host < 4).hasSize(2);
  }

  /** Forty viewers make some 130,000 packets, and so 3,300 runs. */
  @Test
  void lossComesInRunsOfTheGivenLengthOnEachLink() {
    Knobs knobs = STAR.with("audience.viewers", 40);
    List<Arrival> sent = Arrivals.under("unicast", knobs, NETWORK, MATCH).of(DOWN);
    Arrivals lossy =
        Arrivals.under(
            "unicast",
            knobs.with("access", "[{name: a, loss: 0.1, loss_burst: 4}]"),
            NETWORK,
            MATCH);

    Set<Arrival> arrived = new HashSet<>(lossy.of(DOWN));
    long runs =
        IntStream.range(1, sent.size())
            .filter(at -> !arrived.contains(sent.get(at)) && arrived.contains(sent.get(at - 1)))
            .count();

    assertThat((double) lossy.lost(DOWN) / sent.size()).isCloseTo(0.1, withinPercentage(7));
    assertThat((double) lossy.lost(DOWN) / runs).isCloseTo(4, withinPercentage(5));
    assertThat((double) lossy.lost(UP) / lossy.packets(UP)).isCloseTo(0.1, withinPercentage(20));
  }

  @Test
  void classesWithoutLossKeepEveryByteOnItsLink() {
    Knobs knobs =
        Knobs.NONE
            .with("latency", true)
            .with("audience.viewers", 9)
            .with(
                "access",
                "[{name: a, down_bps: 5Mbps, jitter_ms: 3}, {name: b, up_bps: 2Mbps, delay_ms:"
                    + " 90}]");
    MatchResult result = knobs.run(PaperTree.NETWORK, MATCH);

    for (String scheme : BuiltInSchemes.NAMES) {
      assertThat(result.inTransit().get(scheme).linkBytes())
          .as(scheme)
          .isEqualTo(result.load(scheme).linkBytes());
    }
  }
}
