package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.HostRates;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Samples;

/** Files in which the two directions of a link differ. */
class DirectionsTest {
  @TempDir Path folder;

  /** Routers 0, 1 and 2, and links such as "0 1 5": from, to and milliseconds. */
  private Network directed(String links, String... settings) throws IOException {
    return Samples.forLatency(
        folder,
        Stream.of(links.split(", "))
            .map(
                link ->
                    "edge [ source %s target %s delay_ms %s ]"
                        .formatted((Object[]) link.split(" ")))
            .collect(
                Collectors.joining(
                    "\n", "graph [ node [ id 0 ] node [ id 1 ] node [ id 2 ]\n", " directed 1 ]")),
        Stream.concat(Stream.of("server=0"), Stream.of(settings)).toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        {"nodes": [{"id": 0}, {"id": 1}], "links": [
         {"source": 1, "target": 0, "delay_ms": 2, "bw": 0.1, "queue_packets": 7},
         {"source": 0, "target": 1, "delay_ms": 40, "bw": 100}], "directed": true}\
        """,
        """
        graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 delay_ms 40 bw 100 ]
        edge [ source 1 target 0 delay_ms 2 bw 0.1 queue_packets 7 ] ]\
        """,
        """
        <graphml><graph edgedefault="directed"><node id="0"/><node id="1"/>
        <edge source="0" target="1"><data key="delay_ms">40</data><data key="bw">100</data></edge>
        <edge source="1" target="0"><data key="delay_ms">2</data><data key="bw">0.1</data>
        <data key="queue_packets">7</data></edge></graph></graphml>\
        """,
        """
        <graphml><graph edgedefault="undirected"><node id="0"/><node id="1"/>
        <edge source="0" target="1"><data key="delay_ms">40</data><data key="bw">100</data></edge>
        <edge source="1" target="0" directed="true"><data key="delay_ms">2</data>
        <data key="bw">0.1</data><data key="queue_packets">7</data></edge></graph></graphml>\
        """
      })
  void eachDirectionKeepsItsDelayRateAndQueue(String text) throws IOException {
    Network network = Samples.forLatency(folder, text, "server=0");

    assertThat(network.links())
        .containsExactly(
            new Link(0, 1, 40_000, Optional.of(1e8), OptionalInt.empty(), 0, 0),
            new Link(1, 0, 2000, Optional.of(1e5), OptionalInt.of(7), 0, 0));
    assertThat(network.routers().get(1).parentDelayUs()).isEqualTo(40_000);
    assertThat(Samples.forLatency(folder, text, "server=1").routers().get(0).parentDelayUs())
        .isEqualTo(2000);
    assertThat(network.warnings()).isEmpty();
  }

  @Test
  void equalDirectionsAreOneLinkAndOthersChangeTheChecksum() throws IOException {
    Network both = directed("0 1 5, 1 0 5, 2 1 3, 1 2 3");

    assertThat(both.links()).containsExactly(new Link(0, 1, 5000), new Link(1, 2, 3000));
    assertThat(both.warnings()).isEmpty();
    assertThat(directed("0 1 5, 1 0 6, 2 1 3, 1 2 3").sha256()).isNotEqualTo(both.sha256());
  }

  @Test
  void aGraphWithoutAnyWayBackIsAPlainNetwork() throws IOException {
    Network network = directed("1 0 1, 2 1 1, 2 0 9");

    assertThat(network.routers().get(2).parent()).isEqualTo(1);
    assertThat(network.warnings()).singleElement().asString().contains("run both ways");
  }

  @Test
  void aOneWayLinkThatNoRouteNeedsDoesNoHarm() throws IOException {
    Network network = directed("0 1 1, 1 0 1, 1 2 1, 2 1 1, 2 0 9");

    assertThat(network.routers().get(2).parent()).isEqualTo(1);
    assertThat(network.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 1 1, 1 0 1, 1 2 1, 2 1 9, 0 2 5, 2 0 5",
        "0 1 1, 1 0 1, 1 2 1, 2 1 1, 2 0 1",
        "0 1 1, 1 0 1, 1 2 1",
        "0 1 1, 1 2 1, 2 0 1"
      })
  void anotherWayBackIsRefusedUnlessOneRouteIsAskedFor(String links) throws IOException {
    assertThatThrownBy(() -> directed(links))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("another way back", "'2'", "network.routing to delay");
    Network asked = directed(links, "routing=delay");
    assertThat(asked.routers().get(2).parent()).isEqualTo(1);
    assertThat(asked.warnings()).singleElement().asString().contains("another way back");
  }

  @Test
  void shadowsHostsHaveRates() throws IOException {
    String text =
        """
        graph [ node [ id 9 ] node [ id 0 ] edge [ source 0 target 1 latency "1 ms" jitter "0 ms" ]
        node [ id 1 host_bandwidth_down "2048 Kibit" host_bandwidth_up "20 Kbit" ] ]\
        """;

    assertThat(Samples.forLatency(folder, text).hostRates())
        .isEqualTo(List.of(new HostRates(1, Optional.of(2048 * 1024.0), Optional.of(2e4))));
  }
}
