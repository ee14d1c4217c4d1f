package org.stormtrace.network.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Samples;

class ClientWeightsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeNetwork() throws IOException {
    Files.writeString(
        folder.resolve("net"),
        """
        graph [
        node [ id 0 label "bb-1" ] node [ id 1 label "leaf-1" ] node [ id 2 label "Leaf-12" ]
        node [ id 3 label "Köln, Süd" ] node [ id 4 label "island" ]
        edge [ source 0 target 1 ] edge [ source 0 target 2 ] edge [ source 0 target 3 ]
        ]
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "leaf-*          | 0110",
        "*-1             | 1100",
        "*a*1*           | 0110",
        "BB-1, leaf-1    | 1100",
        "Köln, Süd       | 0001",
        "[bb-1, \"k*\"]  | 1001",
        "*               | 1111"
      })
  void patternsNameTheEdgeRouters(String patterns, String edges) {
    assertThat(load("edge=" + patterns).routers())
        .map(router -> router.edge() ? "1" : "0")
        .containsExactly(edges.split(""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"laef-* | laef-*", "bb-1,leaf-1*1 | leaf-1*1", "leaf.1 | leaf.1", "island | island"})
  void aPatternThatMatchesNoneIsRefused(String patterns, String idle) {
    assertThatThrownBy(() -> load("edge=" + patterns))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("net: network.edge: '" + idle + "' matches no router");
  }

  @Test
  void zipfRanksTheEdgeRoutersInAnOrderOfTheSeed() {
    assertThat(weights(load("zipf=2", "edge=*-*")))
        .containsExactlyInAnyOrder(1.0, 1 / 4.0, 1 / 9.0, 0.0);
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(seed -> weights(load("zipf=1", "seed=" + seed)).indexOf(1.0)))
        .contains(0, 1, 2, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "router,weight\nleaf-1,1.5\n\"Köln, Süd\",3\n",
        "\ufeffRouter;Weight\r\nLEAF-1;1,5\r\n\r\nKöln, Süd;3\r\n;\r\n",
        "Population\n\nweight\trouter\tsource\n3\tKöln, Süd\tcensus\n1.5\t leaf-1 \n0\tbb-1"
      })
  void aFileGivesTheSameWeightsHoweverItWasSaved(String text) throws IOException {
    Files.writeString(folder.resolve("w.csv"), text);

    assertThat(weights(load("weights=w.csv"))).containsExactly(0.0, 1.5, 0.0, 3.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "laef-1,1         | line 2: column 'router': unknown router 'laef-1'; nearest: 'leaf-1'",
        "bb-1,1/BB-1,2    | line 3: column 'router': 'BB-1' is already on line 2",
        ",1               | line 2: column 'router': a name is missing",
        "bb-1,            | line 2: column 'weight': a number is missing",
        "bb-1,-1          | line 2: column 'weight': must be from 0",
        "bb-1,0/island,1  | no router has a weight above 0"
      })
  void aFaultInTheFileIsNamedWithItsPlace(String rows, String message) throws IOException {
    Files.writeString(folder.resolve("w.csv"), "router,weight\n" + rows.replace('/', '\n'));

    assertThatThrownBy(() -> load("weights=w.csv"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("w.csv: " + message);
  }

  @Test
  void weightsThatCannotCountAreNamed() throws IOException {
    Files.writeString(folder.resolve("w.csv"), "router,weight\nbb-1,1\nleaf-1,2\nisland,3\n");
    Network network = load("weights=w.csv", "edge=leaf-*");

    assertThat(weights(network)).containsExactly(0.0, 2.0, 0.0, 0.0);
    assertThat(network.warnings())
        .anyMatch(line -> line.matches("w.csv: .*no effect.*largest component: 'island'"))
        .anyMatch(line -> line.matches("w.csv: .*no effect.*network.edge.*'bb-1'"));
    assertThatThrownBy(() -> load("weights=w.csv", "zipf=1"))
        .hasMessageContaining("zipf: must be 0 while");
  }

  private Network load(String... assignments) {
    return Samples.load(folder, Samples.with(Samples.settings("net", ""), assignments));
  }

  private static List<Double> weights(Network network) {
    return network.routers().stream().map(Network.Router::weight).toList();
  }
}
