package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Samples;

class ParallelLinksTest {
  private static final String GML =
      """
      graph [ node [ id 0 ] node [ id 1 ]
      edge [ source 0 target 1 %s ]
      edge [ source 1 target 0 %s ] ]\
      """;

  @TempDir Path folder;

  private Link inEitherOrder(String one, String other, String... settings) throws IOException {
    Network network = Samples.forLatency(folder, GML.formatted(one, other), settings);
    assertThat(Samples.forLatency(folder, GML.formatted(other, one), settings)).isEqualTo(network);
    assertThat(network.links()).hasSize(1);
    return network.links().get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "LinkSpeedRaw 64000,           LinkSpeedRaw 1e10,            10000064000",
    "bw 10,                        bw 10,                        2e7",
    "bw 10 delay_ms 1,             bw 500 delay_ms 2,            1e7",
    "bw 10 delay_ms 1 metric 9,    bw 500 delay_ms 2 metric 1,   5e8",
    "bw 10 delay_ms 1 metric 9,    bw 500 delay_ms 1 metric 1,   5e8",
    "bw 10 delay_ms 1,             delay_ms 2,                   1e7",
    "bw 10000,                     label backup,                 1e10"
  })
  void equallyShortLinksAddTheirRates(String one, String other, double bps) throws IOException {
    assertThat(inEitherOrder(one, other).rateBps()).contains(bps);
  }

  @Test
  void theirQueuesAddAndEachLosesItsShareOfTheTraffic() throws IOException {
    Link link = inEitherOrder("bw 1 queue_packets 5 packet_loss 0.5", "bw 3", "queue_packets=20");

    assertThat(link.queuePackets()).hasValue(25);
    assertThat(link.loss()).isEqualTo(0.125);
  }

  @Test
  void aSlowLinkDoesNotStandForOneOfUnknownRate() throws IOException {
    assertThatThrownBy(() -> inEitherOrder("bw 0.064", ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("line 3", "64 kbit/s", "network.default_bps");
    assertThat(inEitherOrder("bw 0.064", "", "default_bps=1Mbps").rateBps()).contains(1_064_000.0);
    assertThat(inEitherOrder("", "").rateBps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "router\na\nb\nlink\na b 1Mbps 1 2ms\na b 3Mbps 1 2ms",
        "[nodes]\na: _\nb: _\n[links]\na:b bw=1 delay=2ms\nb:a bw=3 delay=2ms",
        """
        {"multigraph": false, "nodes": [{"id": 0}, {"id": 1}],
         "links": [{"source": 0, "target": 1, "bw": 4}, {"source": 1, "target": 0, "bw": 4}]}\
        """
      })
  void otherFormatsAddThemUnlessALinkIsOnlyListedTwice(String text) throws IOException {
    List<Link> links = Samples.forLatency(folder, text).links();

    assertThat(links).singleElement().satisfies(link -> assertThat(link.rateBps()).contains(4e6));
  }
}
