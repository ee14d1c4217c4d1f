package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.Arrivals.Arrival;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.spectators.SpectatorSettings;

/** What a file says of each direction reaches the packets. The server is at 0, the clients at 1. */
class FileLinksTest {
  private static final Knobs KNOBS = Knobs.NONE.with("network.access_delay_ms", 0);
  private static final SmallMatch MATCH =
      SmallMatch.generated(
          SmallMatch.of(
                  List.of(
                      SmallMatch.kill(40, 1, 2, 3),
                      SmallMatch.kill(50, 2, 0, 2),
                      SmallMatch.kill(60, 3, 0, 1)),
                  SpectatorSettings.STAY,
                  List::of,
                  List::of)
              .record(),
          10);

  @TempDir Path folder;

  private Network network(String text) throws IOException {
    return load(text, "server=0", "edge=1");
  }

  private TreeLinks links(Network network, Knobs knobs) {
    return new TreeLinks(new MatchContext(MATCH, knobs.study(network)), new Seeds(1));
  }

  private static void assertShadowsDelaysAndLoss(Arrivals got) {
    for (DelayKind measure : List.of(DelayKind.DOWN, DelayKind.UP)) {
      long ms = measure == DelayKind.DOWN ? 40 : 2;
      for (Arrival arrival : got.of(measure)) {
        assertThat(arrival.toPs() - arrival.fromPs())
            .isCloseTo(ms * Picoseconds.MILLISECOND, within(Picoseconds.MICROSECOND));
      }
      double packets = got.packets(measure);
      // Four standard deviations of the binomial distribution.
      assertThat(got.lost(measure) / packets)
          .isCloseTo(0.1, within(4 * Math.sqrt(0.1 * 0.9 / packets)));
      assertThat(packets).isGreaterThan(2000);
    }
  }

  @Test
  void eachDirectionHasItsDelayAndLosesItsShare() throws IOException {
    Network network =
        network(
            """
            graph [ directed 1 node [ id 0 ] node [ id 1 ]
            edge [ source 1 target 0 latency "2 ms" packet_loss 0.1 ]
            edge [ source 0 target 1 latency "40 ms" packet_loss 0.1 ] ]\
            """);
    Arrivals got = Arrivals.under("unicast", KNOBS, network, MATCH);

    assertShadowsDelaysAndLoss(got);
    assertThat(Arrivals.under("unicast", KNOBS, network, MATCH).of(DelayKind.DOWN))
        .isEqualTo(got.of(DelayKind.DOWN));
  }

  /** Inputs come about 28 ms apart from each of 4 clients, so few are held up by another. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 delay_ms 9 jitter_ms 0.1 ] ]",
        "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 delay_ms 9 jitter \"100 us\""
            + " ] ]",
        "[nodes]\n0: _\n1: _\n[links]\n0:1 delay=9ms jitter=0.1ms"
      })
  void aLinksJitterIsTheStandardDeviationOfItsFurtherDelay(String text) throws IOException {
    double[] delaysMs =
        Arrivals.under("unicast", KNOBS, network(text), MATCH).of(DelayKind.UP).stream()
            .mapToDouble(arrival -> (arrival.toPs() - arrival.fromPs()) / 1e9)
            .toArray();
    DescriptiveStatistics delays = new DescriptiveStatistics(delaysMs);

    assertThat(delays.getMin()).isBetween(9.0, 9.001);
    assertThat(delays.getStandardDeviation()).isCloseTo(0.1, withinPercentage(6));
  }

  @Test
  void anAccessClassTakesTheFilesHostRateWhereItHasNoneOfItsOwn() throws IOException {
    Network network =
        network(
            """
            graph [ node [ id 0 ] node [ id 1 host_bandwidth_up "20 Kbit" host_bandwidth_down "250 Kbit" ]
            edge [ source 1 target 0 delay_ms 0 ] ]\
            """);
    TreeLinks links =
        links(
            network, KNOBS.with("latency", true).with("access", "[{name: a, down_bps: 500kbps}]"));

    assertThat(List.of(ms(links.make(3, 0, true)), ms(links.make(3, 0, false))))
        .containsExactly(2L, 50L);
  }

  @Test
  void theSharedFileOfShadowHasItsDelaysAndLoss() throws IOException {
    Network network =
        network(Files.readString(Outside.shared("data/faults/shadow-asymmetric.gml")));
    Knobs fastHosts = KNOBS.with("network.access_bps", "1Tbps").with("network.server_bps", "1Tbps");

    assertShadowsDelaysAndLoss(Arrivals.under("unicast", fastHosts, network, MATCH));
  }

  /** A frame of 101 bytes occupies Ethernet for 125, which take 1 ms at 1 Mbit/s. */
  @Test
  void eachDirectionAndEachHostHasItsRate() throws IOException {
    Network network =
        network(
            """
            graph [ directed 1 node [ id 0 host_bandwidth_up "1 Mbit" host_bandwidth_down "500 Kbit" ]
            node [ id 1 host_bandwidth_up "20 Kbit" host_bandwidth_down "250 Kbit" ]
            edge [ source 1 target 0 delay_ms 0 bw 0.1 ] edge [ source 0 target 1 delay_ms 0 bw 0.2 ] ]\
            """);
    TreeLinks links = links(network, KNOBS);

    // The server's link, the link between the routers, and the first client's.
    assertThat(List.of(1, 2, 3))
        .map(link -> List.of(ms(links.make(link, 0, true)), ms(links.make(link, 0, false))))
        .containsExactly(List.of(1L, 2L), List.of(5L, 10L), List.of(4L, 50L));
    assertThat(ms(links(network, KNOBS.with("network.access_bps", "1Mbps")).make(3, 0, false)))
        .isEqualTo(1);
  }

  private static long ms(FifoLink link) {
    return link.cross(0, 101) / Picoseconds.MILLISECOND;
  }

  @ParameterizedTest
  @ValueSource(strings = {"first", "last"})
  void aSlowBackupLinkLosesNothing(String order) throws IOException {
    Path file = Outside.shared("data/faults/parallel-backup-" + order + ".gml");
    Network network = load(Files.readString(file), "server=A");

    assertThat(network.links().get(0).rateBps()).contains(10_000_064_000.0);
    assertThat(Arrivals.under("unicast", KNOBS, network, MATCH).lost(DelayKind.DOWN)).isZero();
  }

  /** Reads a topology as a study of latency does, with settings such as "server=a". */
  private Network load(String text, String... assignments) throws IOException {
    Path file = Files.writeString(folder.resolve("net"), text);
    NetworkSettings settings =
        Binder.overlay(
            Documents.parse("test", "topology: net\ndefault_delay_ms: 7"),
            NetworkSettings.DEFAULTS);
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      settings = Binder.overlay(Documents.setting("test", parts[0], parts[1]), settings);
    }
    return Networks.load(settings, NetworkFiles.of(settings, file, file), true);
  }
}
