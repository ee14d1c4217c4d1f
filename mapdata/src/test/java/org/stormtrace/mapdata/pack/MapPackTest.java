package org.stormtrace.mapdata.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.PointOfInterest;

class MapPackTest {
  private static final String SQUARE = "[[100,100],[900,100],[900,900],[100,900]]";

  @TempDir Path folder;

  private static String polygon(String ring) {
    return "{\"type\":\"Polygon\",\"coordinates\":[" + ring + "]}";
  }

  private static String place(String properties, String ring) {
    return "{\"type\":\"Feature\",\"properties\":"
        + properties
        + ",\"geometry\":"
        + polygon(ring)
        + "}";
  }

  private void write(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
  }

  @BeforeEach
  void writeAPackByHand() throws IOException {
    write("map.json", "{\"format_version\": 1, \"name\": \"square\", \"width_m\": 1000}");
    write("island.geojson", polygon(SQUARE));
    write("heat.csv", "y_m,250,750\n250,0,0.5\n750,0.25,1\n");
    write("points-of-interest.geojson", place("null", "[[0,0],[200,0],[200,200],[0,200]]"));
  }

  @Test
  void readsAHandMadePack() {
    MapPack pack = MapPack.read(folder);
    assertThat(pack.name()).isEqualTo("square");
    assertThat(pack.files()).hasSize(4);
    assertThat(pack.map().island().areaM2()).isEqualTo(800 * 800);
    assertThat(pack.map().heat().at(900, 100)).isEqualTo(0.5);
    assertThat(pack.map().heat().at(100, 900)).isEqualTo(0.25);
    PointOfInterest place = pack.map().pointsOfInterest().get(0);
    assertThat(List.of(place.xM(), place.yM()))
        .as("the middle of its part on the island")
        .containsExactly(150.0, 150.0);
  }

  @Test
  void identityFollowsContentAndNotItsSpelling() throws IOException {
    String identity = MapPack.read(folder).sha256();
    write("heat.csv", "\uFEFF750;Y_m;250\r\n1,0;750;0,25\r\n0,5;250;0\r\n");
    assertThat(MapPack.read(folder).sha256()).isEqualTo(identity);
    write("heat.csv", "y_m,250,750\n250,0,0.5\n750,0.25,0.999\n");
    String hotter = MapPack.read(folder).sha256();
    write("island.geojson", polygon(SQUARE.replace("900,900", "900,901")));
    String larger = MapPack.read(folder).sha256();
    write("points-of-interest.geojson", "{\"type\":\"FeatureCollection\",\"features\":[]}");
    assertThat(List.of(identity, hotter, larger, MapPack.read(folder).sha256()))
        .doesNotHaveDuplicates();
  }

  static Stream<Arguments> faults() {
    String island = "island.geojson";
    String places = "points-of-interest.geojson";
    return Stream.of(
        Arguments.of("map.json", "{\"format_version\": 2}", "use a newer release"),
        Arguments.of(
            "map.json",
            "{\"format_version\": 1, \"name\": \"a\", \"width_m\": NaN}",
            "not a finite number"),
        Arguments.of(
            "map.json",
            "{\"format_version\": 1, \"name\": \"a\", \"width_m\": 0}",
            "must be from 100"),
        Arguments.of("map.json", " ".repeat(3 << 20), "larger than the limit"),
        Arguments.of(island, "", "the file is empty"),
        Arguments.of(island, "{\"type\":\"FeatureCollection\",\"features\":[]}", "no island"),
        Arguments.of(island, polygon(""), "the outline is empty"),
        Arguments.of(island, polygon("[[1,1],[2,2]]"), "at least 3 corners"),
        Arguments.of(island, polygon("[[0,0],[30,0],[30,30],[0,30]]"), "less than 0.1% of the map"),
        Arguments.of(
            island,
            polygon("[[0,0],[500,500],[500,0],[0,500]]"),
            "self-intersection at (250, 250)"),
        Arguments.of(
            island,
            polygon(SQUARE.replace("900,900", "900,1001")),
            "(900, 1001) is outside the map"),
        Arguments.of(island, polygon(SQUARE.replace("900,900", "900,NaN")), "not a finite number"),
        Arguments.of(
            island, polygon("[" + "[1,1],".repeat(20_000) + "[1,1]]"), "limit of 20000 corners"),
        Arguments.of(
            island,
            "{\"type\":\"Point\",\"coordinates\":[1,1]}",
            "expected Polygon or MultiPolygon"),
        Arguments.of(
            "heat.csv",
            "y_m,250,750\n250,0\n750,0,1\n",
            "line 2: column '750': a number is missing"),
        Arguments.of("heat.csv", "y_m,250,750\n250,0,0,0\n750,0,1\n", "line 2: has 4 values"),
        Arguments.of("heat.csv", "y_m,250,750\n250,0,0\n", "the row for y_m 750 is missing"),
        Arguments.of("heat.csv", "y_m,250,750\n250,0,0\n250,0,0\n", "given twice"),
        Arguments.of("heat.csv", "y_m,5,15\n5,0,0\n15,0,0\n", "not the centre of a cell"),
        Arguments.of("heat.csv", "y_m,500\n500,NaN\n", "'NaN' is not a number"),
        Arguments.of("heat.csv", "y_m,500\n500,1.5\n", "from 0 to 1"),
        Arguments.of("heat.csv", "y_m" + ",1".repeat(1001), "1 to 1000 cells"),
        Arguments.of(places, place("{}", "[[0,0],[50,0],[50,50]]"), "not on the island"),
        Arguments.of(
            places,
            place("{\"x_m\":50,\"y_m\":50}", "[[0,0],[200,0],[200,200],[0,200]]"),
            "(50, 50) is not on the island"),
        Arguments.of(
            places,
            place("{\"x_m\":500,\"y_m\":500}", "[[0,0],[200,0],[200,200]]"),
            "not inside its outline"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("faults")
  void refusesAFaultAndNamesItsFile(String file, String text, String cause) throws IOException {
    write(file, text);
    assertThatThrownBy(() -> MapPack.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve(file) + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesMissingFiles() throws IOException {
    assertThatThrownBy(() -> MapPack.read(folder.resolve("none")))
        .hasMessageContaining("no such folder");
    Files.delete(folder.resolve("island.geojson"));
    assertThatThrownBy(() -> MapPack.read(folder))
        .hasMessageContaining("island.geojson: cannot read");
  }
}
