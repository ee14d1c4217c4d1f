package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Network.Router;
import org.stormtrace.network.topology.Samples;

/** The JSON here has single quotes in place of double ones. */
class NodeLinkReaderTest {
  @TempDir Path folder;

  private Network load(String json) throws IOException {
    return Samples.load(folder, json.replace('\'', '"'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'id': 7}, {'id': 3}                   | 7      | 3      | 7      | 3
          {'id': '7', 'name': 'a'}, {'id': 'b'}  | 7      | 'b'    | a      | b
          {'id': [0, 0]}, {'id': [0, 1]}         | [0,0]  | [0,1]  | (0, 0) | (0, 1)
          {'id': 1, 'name': null}, {'id': 0, 'name': 'K\\u00f6ln'} | 1 | 0 | 1 | Köln
          {'name': 'a'}, {'name': 'b'}           | 'a'    | 'b'    | a      | b
          {'name': 'a'}, {'name': 'b'}           | 0      | 1      | a      | b
          {}, {'pos': [1, 2, 3], 'tags': [{}]}   | 0      | 1      | 0      | 1
          """)
  void linksFindTheirEndsByAnyKindOfId(
      String nodes, String source, String target, String first, String second) throws IOException {
    Network network =
        load(
            "{'links': [{'source': %s, 'target': %s, 'delay_ms': 2, 'dist': NaN}], 'nodes': [%s]}"
                .formatted(source, target, nodes));
    assertThat(Samples.names(network)).containsExactly(first, second);
    assertThat(network.links()).containsExactly(new Link(0, 1, 2000));
  }

  @Test
  void eachDirectionKeepsItsShortestLink() throws IOException {
    Network network =
        load(
            """
            {'directed': true, 'multigraph': true, 'graph': {'stats': {'nodes': 2, 'links': 3}},
             'nodes': [{'id': 0}, {'id': 1}],
             'edges': [{'source': 0, 'target': 1, 'key': 0, 'delay_ms': 4, 'load': {'dist': 1}},
                       {'source': 0, 'target': 1, 'key': 1, 'delay_ms': 3},
                       {'source': 1, 'target': 0, 'key': 0, 'delay_ms': 2}]}
            """);
    assertThat(network.links()).containsExactly(new Link(0, 1, 3000), new Link(1, 0, 2000));
    assertThat(network.warnings()).singleElement().asString().contains("1 parallel link");
  }

  @Test
  void posIsLongitudeAndThenLatitude() throws IOException {
    Router router =
        load("{'nodes': [{'id': 0, 'pos': [15.44, 47.07]}], 'edges': []}").routers().get(0);
    assertThat(List.of(router.longitude(), router.latitude())).containsExactly(15.44, 47.07);
  }

  @Test
  void aCommentMayComeFirst() throws IOException {
    assertThat(load("// Our network\n" + Samples.JSON)).isEqualTo(load(Samples.JSON));
  }

  static Stream<Arguments> broken() {
    String link = "{'nodes': [{'id': 1}, {'id': 2}],\n'edges': [%s]}";
    return Stream.of(
        Arguments.of("// Nothing", "not a topology"),
        Arguments.of("{}", "line 1: JSON, but not node-link: it has no 'nodes'"),
        Arguments.of("{'nodes': [], 'adjacency': []}", "it has no 'edges' or 'links'"),
        Arguments.of("{'nodes': [], 'edges': []}", "has no routers"),
        Arguments.of("{'nodes': 5}", "line 1: 'nodes' must be a list"),
        Arguments.of("{'nodes': [0]}", "expected keys in braces, not '0' (in nodes[0])"),
        Arguments.of("{'edges': [],\n'links': []}", "line 2: 'links' is a second list"),
        Arguments.of(
            "{'nodes': [{'id': 1}, {'id': '1'}]}", "already declared on line 1 (in nodes[1])"),
        Arguments.of("{'nodes': [{'id': 1, 'ID': 2}]}", "'id' is given twice"),
        Arguments.of("{'nodes': [{'pos': [1, 'x']}]}", "pos: 'x' is not a number"),
        Arguments.of("{'nodes': [{'id': [" + "1,".repeat(101) + "1]}]}", "limit of 100 items"),
        Arguments.of("{'nodes': [\n{'id': 1", "line 2: broken JSON at column 9: Unexpected end"),
        Arguments.of("{'graph': [1}", "line 1: broken JSON"),
        Arguments.of(
            "{'graph': " + "[".repeat(100_000), "line 1: nested deeper than the limit of 32"),
        Arguments.of(link.formatted("") + "\n{}", "line 3: a second graph"),
        Arguments.of(
            link.formatted("{'source': 1}"), "line 2: this link has no target (in edges[0])"),
        Arguments.of(
            link.formatted("{'source': {'id': 1}}"), "line 2: source: must be a number or text"),
        // Ends that are partly ids cannot be told from places in the list.
        Arguments.of(
            link.formatted("{'source': 0, 'target': 1}"), "line 2: link: unknown router '0'"),
        Arguments.of("{'nodes': [" + "{},".repeat(4001), "limit of 4000 routers (in nodes[4000])"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("broken")
  void brokenFilesGetFilePlaceAndCause(String json, String message) {
    assertThatThrownBy(() -> load(json))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve("net") + ": ")
        .hasMessageContaining(message)
        .hasMessageNotContainingAny("\n", "Source");
  }
}
