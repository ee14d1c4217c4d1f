package org.stormtrace.network.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Router;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.NetworkSettings.Isp;
import org.stormtrace.network.topology.NetworkSettings.Level;
import org.stormtrace.network.topology.Samples;

class BuiltInNetworksTest {
  private static Network load(String topology, String server, Isp isp) {
    return Networks.load(
        Samples.with(Samples.settings(topology, server), "isp=" + Json.compact(isp)));
  }

  @Test
  void starIsOneEdgeRouter() {
    Network star = load("Star", "", NetworkSettings.DEFAULTS.isp());
    assertThat(star.name()).isEqualTo("star");
    assertThat(star.routers())
        .containsExactly(new Router("hub", true, Double.NaN, Double.NaN, Network.NO_PARENT, 0, 1));
    assertThat(star.links()).isEmpty();
    assertThat(Networks.isBuiltIn("ISP")).isTrue();
    assertThat(Networks.isBuiltIn("./isp")).isFalse();
  }

  @Test
  void ispIsATreeAroundItsHub() {
    Network isp = Networks.load(NetworkSettings.DEFAULTS);
    assertThat(isp.routers()).hasSize(1 + 4 + 12 + 48);
    assertThat(isp.routers().stream().filter(Router::edge))
        .hasSize(48)
        .allMatch(router -> router.name().startsWith("access-"));
    assertThat(route(isp, "access-4-2-3"))
        .containsExactly("access-4-2-3 1000", "agg-4-2 3000", "core-4 8000", "hub 0");
  }

  @Test
  void routesLeadToANamedServer() {
    Network isp = load("isp", "AGG-1-2", NetworkSettings.DEFAULTS.isp());
    assertThat(route(isp, "core-2"))
        .containsExactly("core-2 8000", "hub 8000", "core-1 3000", "agg-1-2 0");
  }

  @Test
  void theLargestTreeHasItsCentre() {
    Network isp = load("isp", "", new Isp(new Level(1000, 8), new Level(10, 3), new Level(1, 0)));
    assertThat(isp.routers().get(isp.serverRouter()).name()).isEqualTo("hub");
  }

  @Test
  void aMistypedNameGetsTheNearest() {
    assertThatThrownBy(() -> load("stra", "", NetworkSettings.DEFAULTS.isp()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("did you mean 'star'");
    assertThatThrownBy(() -> load("isp", "core2", NetworkSettings.DEFAULTS.isp()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("nearest: 'core-2'");
  }

  private static List<String> route(Network network, String from) {
    List<String> hops = new ArrayList<>();
    int place = network.routers().stream().map(Router::name).toList().indexOf(from);
    while (place != Network.NO_PARENT) {
      Router router = network.routers().get(place);
      hops.add(router.name() + " " + router.parentDelayUs());
      place = router.parent();
    }
    return hops;
  }
}
