package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.Samples;
import org.stormtrace.network.topology.Topology;
import org.stormtrace.testkit.Outside;

/** The rates and queues that topology files give their links. */
class LinkRatesTest {
  private static final String NDNSIM = "router\na NA 1 1\nb NA 2 2\nlink\na b ";
  private static final String MININDN = "[nodes]\na: _\nb: _\n[links]\na:b ";
  private static final String GML =
      "graph [ node [ id 0 ] node [ id 1 ]\nedge [ source 0 target 1 delay_ms 1 ";

  @TempDir Path folder;

  private Topology read(String text, boolean readsRates) throws IOException {
    return TopologyFile.read(
        Files.writeString(folder.resolve("net"), text), NetworkSettings.DEFAULTS, readsRates);
  }

  static Stream<Arguments> links() {
    return Stream.of(
        Arguments.of(NDNSIM + "10Mbps 1 5ms 20", 1e7, 20),
        Arguments.of(NDNSIM + "2.5Gbps 1 5 ms 20p", 2.5e9, 20),
        Arguments.of(NDNSIM + "1MBps 1 5ms", 8e6, null),
        Arguments.of(NDNSIM + "10 Mbps 1 5 ms 20", 1e7, 20),
        Arguments.of(NDNSIM + "1Mbps 1 5ms ns3::DropTailQueue,MaxPackets=30", 1e6, 30),
        Arguments.of(NDNSIM + "1Mbps 1 5ms ns3::DropTailQueue<Packet>,MaxSize=30p", 1e6, 30),
        Arguments.of(NDNSIM + "1Mbps 1 5ms ns3::DropTailQueue", 1e6, 100),
        Arguments.of(GML + "LinkLabel \"OC-192\" ] ]", 9953.28e6, null),
        Arguments.of(GML + "LinkLabel \"Leased\" LinkType \"T1\" ] ]", 1.544e6, null),
        Arguments.of(GML + "LinkLabel \"<10 Gbps\" LinkSpeedRaw 1e9 ] ]", 1e9, null),
        Arguments.of(GML + "LinkSpeed \"2.5\" LinkSpeedUnits \"G\" ] ]", 2.5e9, null),
        Arguments.of(GML + "capacity \"STM-1\" ] ]", 155.52e6, null),
        Arguments.of(GML + "capacity_gbps 40 ] ]", 4e10, null),
        Arguments.of(MININDN + "delay=5ms bw=100 max_queue_size=50", 1e8, 50),
        Arguments.of(MININDN + "BW = 0.5, delay=5ms", 5e5, null),
        Arguments.of(MININDN + "bw=10,max_queue_size=7 delay=5ms", 1e7, 7),
        Arguments.of(GML + "LinkSpeedRaw 1.55E8 ] ]", 1.55e8, null),
        Arguments.of(GML + "rate_mbps 40 queue_packets 0 ] ]", 4e7, 0),
        Arguments.of(GML + "Capacity \"1 Gbit/s\" ] ]", 1e9, null),
        Arguments.of(
            "{\"nodes\": [{\"id\": \"a\"}, {\"id\": \"b\"}], \"links\": [{\"source\": 0,"
                + " \"target\": 1, \"rate_bps\": 2e6}]}",
            2e6,
            null));
  }

  @ParameterizedTest
  @MethodSource("links")
  void eachFormatHasItsOwnWayToStateThem(String text, double bps, Integer queue)
      throws IOException {
    Network.Link link = read(text, true).links().get(0);
    assertThat(link.rateBps()).contains(bps);
    assertThat(link.queuePackets())
        .isEqualTo(queue == null ? OptionalInt.empty() : OptionalInt.of(queue));
  }

  @ParameterizedTest
  @ValueSource(strings = {NDNSIM + "100 1 5ms", GML + "bandwidth 100 ] ]"})
  void aRateWithoutAUnitNeedsTheSetting(String text) throws IOException {
    assertThatThrownBy(() -> read(text, true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("rate: '100' has no unit", "network.rate_unit");
    assertThat(Samples.forLatency(folder, text, "rate_unit=kbps").links().get(0).rateBps())
        .contains(1e5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        NDNSIM + "1Mbps 1 0.02",
        MININDN + "delay=0.02",
        "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 latency 0.02 ] ]"
      })
  void soDoesADelay(String text) throws IOException {
    assertThatThrownBy(() -> read(text, true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("delay: '0.02' has no unit", "network.delay_unit");
    assertThat(Samples.forLatency(folder, text, "delay_unit=s").links().get(0).delayUs())
        .isEqualTo(20_000);
  }

  @Test
  void theSettingsLeaveAUnitThatTheKeyGives() throws IOException {
    Network network =
        Samples.forLatency(folder, GML + "bw 3 ] ]", "delay_unit=s", "rate_unit=kbps");
    assertThat(network.links())
        .containsExactly(new Network.Link(0, 1, 1000, Optional.of(3e6), OptionalInt.empty(), 0, 0));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(NDNSIM + "fast 1 5ms", "line 5: rate: 'fast' is not a rate"),
        Arguments.of(NDNSIM + "-1Mbps 1 5ms", "line 5: rate: must be from 10 kbit/s"),
        Arguments.of(NDNSIM + "1Mbps 1 5ms 2.5", "line 5: queue: must be a whole number"),
        Arguments.of(MININDN + "bw=1,5 delay=1ms", "line 5: rate: '1,5' is not a number"),
        Arguments.of(NDNSIM + "1Mbps 1 5ms ns3::RedQueue,MeanPktSize=100", "is not simulated"),
        Arguments.of(NDNSIM + "1Mbps 1 5ms ns3::DropTailQueue,MaxSize=900B", "count packets"),
        Arguments.of(NDNSIM + "1Mbps 1 5ms 9 ns3::RateErrorModel,ErrorRate=0.1", "line 5: loss"),
        Arguments.of(
            MININDN + "delay=5ms jitter=1",
            "line 5: jitter: '1' has no unit; set network.delay_unit"),
        Arguments.of(GML + "loss 1 ] ]", "a share or a percentage"),
        Arguments.of(GML + "LinkLabel \"1-10 Gbps\" ] ]", "network.default_bps"),
        Arguments.of(GML + "rate_bps 1e999 ] ]", "line 2: rate: must be from"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultMattersOnlyToAStudyOfLatency(String text, String message) throws IOException {
    assertThat(read(text, false).links().get(0).rateBps()).isEmpty();
    assertThatThrownBy(() -> read(text, true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void ndnSimSkipsAReversedLinkAndPassesDelaysAndQueuesOn() throws IOException {
    String text = "router\na\nb\nc\nlink\na b 1Mbps 1 9ms 20\nb a 2Mbps 1 3ms 5\nb c 4Mbps 1";
    assertThat(read(text, true).links())
        .containsExactly(
            new Network.Link(0, 1, 9000, Optional.of(1e6), OptionalInt.of(20), 0, 0),
            new Network.Link(1, 2, 9000, Optional.of(4e6), OptionalInt.of(20), 0, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        MININDN + "delay=1ms loss=2",
        GML + "packet_loss 0.02 ] ]",
        GML + "loss \"2%\" ] ]",
        NDNSIM + "1Mbps 1 5ms 9 ns3::RateErrorModel,ErrorUnit=ERROR_UNIT_PACKET,ErrorRate=0.02"
      })
  void eachFormatHasItsOwnWayToStateLoss(String text) throws IOException {
    assertThat(read(text, true).links().get(0).loss()).isEqualTo(0.02);
  }

  @Test
  void abileneHasTheRatesOfItsLabels() {
    Path file = Outside.shared("data/topologies/Abilene.graphml");
    assertThat(TopologyFile.read(file, NetworkSettings.DEFAULTS, true).links())
        .extracting(Network.Link::rateBps)
        .containsOnly(Optional.of(9953.28e6));
  }

  /** The file has 39 such values: grep counts them. */
  @Test
  void geantHasTheRatesOfTheTopologyZoo() {
    Topology geant =
        TopologyFile.read(
            Outside.shared("data/topologies/Geant2012.graphml"), NetworkSettings.DEFAULTS, true);
    assertThat(
            geant.links().stream()
                .flatMap(link -> link.rateBps().stream())
                .collect(Collectors.groupingBy(bps -> bps, Collectors.counting())))
        .isEqualTo(Map.of(1.55e8, 2L, 1e9, 6L, 2.5e9, 5L, 1e10, 26L));
    assertThat(geant.warnings())
        .anyMatch(line -> line.contains("22 links without a rate given default_bps"));
  }
}
