package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Network.Router;
import org.stormtrace.network.topology.Samples;
import org.stormtrace.testkit.Outside;

/** Light in fibre covers 199.862 km a millisecond, and a degree of the equator is 111.195 km. */
class CoordinatesTest {
  private static final long DEFAULT_US = 7000;

  /** Follows a dist in GML. It has tabs, since spaces part the links of a chain. */
  private static final String AND_A_DELAY = "\tdelay_ms\t3";

  @TempDir Path folder;

  /** How a format spells a file of nodes and links, and each of those. */
  private enum Format {
    GML(
        "graph [\n%s\n%s ]",
        "node [ id %s lon %s lat %s ]", "edge [ source %s target %s dist %s ]", "\n"),
    NETWORKX_GML(
        "graph [\n%s\n%s ]",
        "node [ id %s pos %s pos %s ]", "edge [ source %s target %s dist %s ]", "\n"),
    GRAPHML(
        "<graphml><key id='x' attr.name='lon'/><key id='y' attr.name='lat'/><key id='d'"
            + " attr.name='dist'/><graph>\n"
            + "%s\n"
            + "%s</graph></graphml>",
        "<node id='%s'><data key='x'>%s</data><data key='y'>%s</data></node>",
        "<edge source='%s' target='%s'><data key='d'>%s</data></edge>",
        "\n"),
    JSON(
        "{\"nodes\": [\n%s], \"edges\": [\n%s]}",
        "{\"id\": %s, \"pos\": [%s, %s]}", "{\"source\": %s, \"target\": %s, \"dist\": %s}", ",\n");

    final String file;
    final String node;
    final String link;
    final String between;

    Format(String file, String node, String link, String between) {
      this.file = file;
      this.node = node;
      this.link = link;
      this.between = between;
    }
  }

  /** Routers in a row, at places such as "1 2, 3 4", and their links' dist, where null is none. */
  private Network chain(Format format, String places, String dists) throws IOException {
    List<String[]> points = Stream.of(places.split(", ")).map(each -> each.split(" ")).toList();
    List<String> km = List.of(dists.split(" "));
    return Samples.load(
        folder,
        format.file.formatted(
            IntStream.range(0, points.size())
                .mapToObj(at -> format.node.formatted(at, points.get(at)[0], points.get(at)[1]))
                .collect(Collectors.joining(format.between)),
            IntStream.range(0, km.size())
                .mapToObj(at -> format.link.formatted(at, at + 1, km.get(at)))
                .collect(Collectors.joining(format.between))));
  }

  private static void assertPlanar(Network network, String why) {
    assertThat(network.routers())
        .allMatch(router -> Double.isNaN(router.latitude()) && Double.isNaN(router.longitude()));
    assertThat(network.warnings().get(0)).contains("taken for planar", why);
  }

  @Test
  void theSharedPlanarFileHasDelaysFromDist() {
    Network network =
        Networks.load(Samples.settings(Outside.shared("data/faults/planar.gml").toString(), ""));
    // 261.7 km and 286.5 km.
    assertThat(network.links()).containsExactly(new Link(0, 1, 1309), new Link(1, 2, 1433));
    assertPlanar(network, "310 on line 2 is no latitude");
    assertThat(network.warnings().get(1)).endsWith("from dist (km at 2/3 of the speed of light)");
  }

  @ParameterizedTest
  @CsvSource({
    "'0 0, 300 400, 300 500', 500 null, 2502, 400 on line 3 is no latitude",
    "'0 0, 500 0, 600 0', 500 null, 2502, 500 on line 3 is no longitude",
    "'0 0, 50 0, 50 40', 50 null, 250, 'a dist of 50 km, and in degrees its ends are 5560 km apart'"
  })
  void planarCoordinatesGiveNoDelayInAnyFormat(
      String places, String dists, long firstUs, String why) throws IOException {
    for (Format format : Format.values()) {
      Network network = chain(format, places, dists);
      assertThat(network.links()).extracting(Link::delayUs).containsExactly(firstUs, DEFAULT_US);
      assertPlanar(network, why);
      assertThat(network.warnings().get(2)).contains("1 link", "default_delay_ms", "planar");
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void degreesThatFitTheLengthsFillInForAMissingOne(Format format) throws IOException {
    Network network = chain(format, "10 0, 11 0, 13 0", "200 null");
    assertThat(network.links()).extracting(Link::delayUs).containsExactly(1001L, 1113L);
    assertThat(network.routers()).extracting(Router::longitude).containsExactly(10.0, 11.0, 13.0);
    assertThat(network.warnings()).hasSize(2).noneMatch(line -> line.contains("check that"));
  }

  @ParameterizedTest
  @EnumSource(names = {"GML", "GRAPHML", "JSON"})
  void coordinatesThatCouldBeEitherAreNotTakenForDegreesInSilence(Format format)
      throws IOException {
    Network network = chain(format, "10 0, 11 0", "null");
    assertThat(network.links()).containsExactly(new Link(0, 1, 556));
    assertThat(network.warnings()).singleElement().asString().contains("degrees", "planar", "dist");
  }

  @ParameterizedTest
  @CsvSource({
    "JSON, '-1 0.3, 0.2 0.9', null, between -1 and 1",
    "JSON, '0 0, 0 1, 0 2, 1 2, 2 2', null null null null, whole numbers",
    "JSON, '10 10, 10 95', null, 95 on line 3",
    "GML, '10 100, 10 95', null, 100 on line 2",
    "NETWORKX_GML, '10.5 20.5, 30.5 40.5', null, no dist shows"
  })
  void aDrawingWithoutLengthsGetsTheDefault(Format format, String places, String dists, String why)
      throws IOException {
    Network network = chain(format, places, dists);
    assertThat(network.links()).extracting(Link::delayUs).containsOnly(DEFAULT_US);
    assertPlanar(network, why);
  }

  /** The lengths are arcs along a meridian or the equator, on a sphere of 6,372.8 km. */
  @ParameterizedTest
  @CsvSource({
    "'7 100, 7 130, 7 140', 3336.79 1112.26, 16696",
    "'0 0, 10 0, 20 0, 20 10, 20 20', 1112.26 1112.26 1112.26 1112.26, 5565"
  })
  void lengthsThatWereMadeFromPixelsAsDegreesAreCalledUnreal(
      String places, String dists, long firstUs) throws IOException {
    for (Format format : Format.values()) {
      Network network = chain(format, places, dists);
      assertThat(network.links().get(0).delayUs()).isEqualTo(firstUs);
      assertPlanar(network, "not used");
      assertThat(network.warnings().get(1)).contains("from dist", "these delays are not real");
      assertThatThrownBy(() -> Samples.forLatency(folder, Files.readString(folder.resolve("net"))))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("needs a delay_ms", "not real");
    }
  }

  @ParameterizedTest
  @CsvSource({"111.2, false", "69.1, true", "111195, true"})
  void milesAndMetresAreNoticed(String dist, boolean noticed) throws IOException {
    String warning = chain(Format.GML, "10.5 0, 11.5 0", dist).warnings().get(0);
    assertThat(warning.contains("check that dist is in km")).isEqualTo(noticed);
  }

  @Test
  void oneStrayValueAmongDegreesIsASlip() {
    assertThatThrownBy(() -> chain(Format.GML, "15.4 47.1, 16.4 482, 14.3 48.3", "null null"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("line 3: latitude: must be from -90 to 90 degrees, not '482'");
  }

  @ParameterizedTest
  @CsvSource({"-1, must be from 0", "1e7, must be from 0", "far, 'far'' is not a number'"})
  void aBadLengthMattersOnlyWithoutADelay(String dist, String cause) throws IOException {
    assertThatThrownBy(() -> chain(Format.GML, "1 1, 2 2", dist))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("line 4: dist: ", cause);
    assertThat(chain(Format.GML, "1 1, 2 2", dist + AND_A_DELAY).links())
        .containsExactly(new Link(0, 1, 3000));
  }

  @Test
  void aDelayComesBeforeALength() throws IOException {
    Network network = chain(Format.GML, "10 0, 11 0", "120" + AND_A_DELAY);
    assertThat(network.links()).containsExactly(new Link(0, 1, 3000));
    assertThat(network.warnings()).isEmpty();
  }
}
