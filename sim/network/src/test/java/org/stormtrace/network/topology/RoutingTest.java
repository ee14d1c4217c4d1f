package org.stormtrace.network.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.load.Networks;
import org.stormtrace.testkit.Outside;

class RoutingTest {
  /** From s to t: directly, by a with the least delay, or by b with the least metric. */
  private static final String THREE_WAYS =
      """
      router
      s
      a
      b
      t
      link
      s t 1Gbps 9 9ms
      s a 1Gbps 4 1ms
      a t 1Gbps 4 1ms
      s b 1Gbps 1.5 1ms
      b t 1Gbps 1 7ms
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"delay, a, 1000, 1", "metric, b, 7000, 0", "auto, b, 7000, 0", "hops, s, 9000, 0"})
  void routesGoByWhatIsAskedAndKeepTheirDelays(
      String routing, String via, long delayUs, int warnings) throws IOException {
    Network network = load(THREE_WAYS, routing);

    assertThat(parent(network, "t")).isEqualTo(via);
    assertThat(network.routers().get(3).parentDelayUs()).isEqualTo(delayUs);
    assertThat(network.warnings())
        .hasSize(warnings)
        .allMatch(line -> line.contains("metric 1 of 3 would differ"));
  }

  @Test
  void aRouteThatTiesByMetricIsNoCauseForAWarning() throws IOException {
    assertThat(load(THREE_WAYS.replace(" 4 1ms", " 1.25 1ms"), "delay").warnings()).isEmpty();
  }

  @Test
  void ofParallelLinksTheCheapestIsUsed() throws IOException {
    String ndnSim = "router\ns\nt\nlink\ns t 1 5 3ms\ns t 1 1 2ms\ns t 1 9 1ms\n";
    String gml =
        "graph [ node [ id s ] node [ id t ] edge [ source s target t metric 5 delay_ms 3 ] edge ["
            + " source s target t Metric 1 delay_ms 2 ] edge [ source s target t metric 9 delay_ms"
            + " 1 ] ]";

    assertThat(load(ndnSim, "auto").links()).containsExactly(new Network.Link(0, 1, 2000));
    assertThat(load(gml, "metric").links()).containsExactly(new Network.Link(0, 1, 2000));
    assertThat(load(ndnSim, "delay").links()).containsExactly(new Network.Link(0, 1, 1000));
  }

  @ParameterizedTest
  @CsvSource({
    "s t, this link has no metric",
    "s t 1Gbps NA 9ms, is not a number",
    "s t 1Gbps -1 9ms, must be from 0"
  })
  void aMissingOrBadMetricMattersOnlyToRoutesByMetric(String link, String cause)
      throws IOException {
    String text = THREE_WAYS.replace("s t 1Gbps 9 9ms", link);

    assertThat(parent(load(text, "delay"), "t")).isEqualTo("a");
    assertThat(parent(load(text, "auto"), "t")).isEqualTo("a");
    assertThatThrownBy(() -> load(text, "metric"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("net: line 7: ", cause);
  }

  @Test
  void theDetourOfTheSharedSampleIsTaken() {
    NetworkSettings settings =
        Samples.settings(Outside.shared("data/faults/metric-detour.txt").toString(), "bb-1");
    Network byDelay = Networks.load(Samples.with(settings, "routing=delay"));

    assertThat(parent(Networks.load(settings), "gw-1")).isEqualTo("bb-2");
    assertThat(parent(byDelay, "gw-1")).isEqualTo("bb-1");
    assertThat(byDelay.warnings())
        .singleElement()
        .asString()
        .contains("metric 3 of 4 would differ");
  }

  @ParameterizedTest
  @CsvSource({"metric, auto, b", "cost, auto, b", "weight, auto, s", "weight, metric, b"})
  void aWeightIsAMetricOnlyOnRequest(String key, String routing, String via) throws IOException {
    String gml =
        """
        graph [ node [ id s ] node [ id b ] node [ id t ] edge [ source s target t KEY 9 ]
        edge [ source s target b KEY 1 ] edge [ source b target t KEY 1 ] ]\
        """;

    assertThat(parent(load(gml.replace("KEY", key), routing), "t")).isEqualTo(via);
  }

  private Network load(String text, String routing) throws IOException {
    Files.writeString(folder.resolve("net"), text);
    return Samples.load(folder, Samples.with(Samples.settings("net", "s"), "routing=" + routing));
  }

  private static String parent(Network network, String router) {
    return Samples.names(network)
        .get(network.routers().get(Samples.names(network).indexOf(router)).parent());
  }
}
