package org.stormtrace.network.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Samples;
import org.stormtrace.testkit.Gzipped;
import org.stormtrace.testkit.Outside;

class TopologyFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Abilene.graphml, 11, 14, 14 links without a delay given one from coordinates",
    "Geant2012.graphml, 40, 61, as an end has no coordinates",
    // Of 15 nodes and 19 links, Hannover has no link and three links are doubled.
    "Eunetworks.gml, 14, 16, left out: 'Hannover'",
    "PIPS-topology.txt, 12, 15, '15 links without a delay given default_delay_ms (7 ms), as"
        + " ndnSIM'",
    "minindn-testbed.conf, 37, 95, ''"
  })
  void readsTheRealFiles(String file, int routers, int links, String warning) {
    Network network =
        Networks.load(Samples.settings(Outside.shared("data/topologies/" + file).toString(), ""));
    assertThat(network.name()).isEqualTo(file);
    assertThat(network.routers()).hasSize(routers).allMatch(Network.Router::edge);
    assertThat(network.links()).hasSize(links);
    assertThat(String.join("\n", network.warnings())).contains(warning);
    assertThat(network.warnings().isEmpty()).isEqualTo(warning.isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {Samples.GRAPHML, Samples.GML, Samples.JSON, Samples.NDNSIM, Samples.MININDN})
  void everyFormatAndWayOfSavingGivesOneNetwork(String text) throws IOException {
    Network clean = Samples.load(folder, text);
    assertThat(Samples.names(clean)).containsExactly("Köln", "Graz", "Wien");
    assertThat(clean.links()).containsExactly(new Link(0, 1, 1500), new Link(1, 2, 2000));
    assertThat(clean.warnings()).isEmpty();
    assertThat(clean).isEqualTo(Samples.load(folder, Samples.MININDN));
    assertThat(clean.sha256())
        .isNotEqualTo(Samples.load(folder, Samples.MININDN.replace("1.5", "1.6")).sha256());
    String capitals =
        Pattern.compile("nodes?|edge|router|links?|label|delay(_ms)?|ms")
            .matcher(text)
            .replaceAll(word -> word.group().toUpperCase(Locale.ROOT));
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
            text.replace("\n", "\r").getBytes(UTF_8),
            ("\n" + text.replace("\n", " \t\n\n")).getBytes(UTF_8),
            text.strip().getBytes(UTF_8),
            text.getBytes(StandardCharsets.UTF_16),
            ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
            text.getBytes(StandardCharsets.ISO_8859_1),
            capitals.getBytes(UTF_8))) {
      assertThat(Samples.load(folder, bytes, "")).isEqualTo(clean);
      assertThat(Samples.load(folder, Gzipped.of(bytes), "")).isEqualTo(clean);
    }
  }

  @Test
  void theLimitOfSizeHoldsForTheUnpackedText() throws IOException {
    String full = "router\na" + " ".repeat(TopologyFile.MAX_BYTES - 8);
    assertThat(Samples.names(Samples.load(folder, Gzipped.of(full), ""))).containsExactly("a");
    assertThatThrownBy(() -> Samples.load(folder, Gzipped.of(full + " "), ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("net: larger than the limit of 8388608 bytes when unpacked");
  }

  @Test
  void missingDelaysComeFromCoordinatesOrTheDefault() throws IOException {
    Network network =
        Samples.load(
            folder,
            """
            graph [ node [ id 0 Latitude 0 Longitude 0 ] node [ id 1 Latitude 90 Longitude 0 ]
            node [ id 2 lat 0 lon 179.5 ] node [ id 3 lat 0 lon -179.5 ] node [ id 4 lat NAN ]
            edge [ source 0 target 1 ] edge [ source 1 target 2 delay 3 ] edge [ source 2 target 3 ] edge [ source 3 target 4 ] ]
            """);
    // A quarter circle is 10,007.5 km and a degree 111.19 km, at 199.862 km a millisecond.
    assertThat(network.links())
        .extracting(Link::delayUs)
        .containsExactly(50_072L, 3000L, 556L, 7000L);
    assertThat(network.warnings())
        .hasSize(3)
        .contains(
            "net: delays without a unit are read as milliseconds; network.delay_unit gives"
                + " another");
  }

  @Test
  void untidyFilesAreTidiedWithAWarningEach() throws IOException {
    String text =
        """
        graph [ node [ id 9 label "island" ] node [ id 0 label "a" ] node [ id 1 label "a" ]
        node [ id 2 label "a (2)" ] node [ id 3 label "</script><b>" ]
        edge [ source 0 target 1 delay_ms 4 ] edge [ source 1 target 0 delay_ms 3 ] edge [ source 1 target 1 ]
        edge [ source 1 target 2 delay_ms 1 ] edge [ source 2 target 3 delay_ms 1 ] ]
        """;
    Network network = Samples.load(folder, text.getBytes(UTF_8), "</SCRIPT><b>");
    assertThat(Samples.names(network)).containsExactly("a", "a (3)", "a (2)", "</script><b>");
    assertThat(network.serverRouter()).isEqualTo(3);
    assertThat(network.links().get(0)).isEqualTo(new Link(0, 1, 3000));
    assertThat(network.warnings())
        .containsExactly(
            "net: 1 repeated label made unique: 'a (3)'",
            "net: 1 link from a router to itself left out",
            "net: 1 parallel link left out; the shortest of each pair of routers is used",
            "net: 1 router outside the largest component left out: 'island'");
    assertThatThrownBy(() -> Samples.load(folder, text.getBytes(UTF_8), "Island"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no path to the largest component");
  }

  @Test
  void namesThatDifferOnlyInCaseMustBeTypedExactly() throws IOException {
    byte[] bytes = "[nodes]\nab:\nAB:\n[links]\nab:AB".getBytes(UTF_8);
    assertThat(Samples.load(folder, bytes, "AB").serverRouter()).isEqualTo(1);
    assertThatThrownBy(() -> Samples.load(folder, bytes, "Ab"))
        .hasMessageContaining("'Ab' fits 'ab', 'AB'");
  }

  static Stream<Arguments> broken() {
    return Stream.of(
        Arguments.of("", "has no routers"),
        Arguments.of("graph [ ]", "has no routers"),
        Arguments.of("from,to\na,b", "not a topology"),
        Arguments.of("PK\3\4" + Samples.GML, "is an archive"),
        Arguments.of("\0".repeat(257) + "ustar\0\n" + Samples.NDNSIM, "is an archive"),
        Arguments.of("<html/>", "line 1: XML, but not GraphML"),
        Arguments.of("\n" + Samples.GRAPHML.replace("</graph>", ""), "line 13: broken XML"),
        Arguments.of(
            Samples.GRAPHML.replace("source=\"Wien", "source=\"Wein"),
            "line 10: link: unknown router 'Wein'; nearest: 'Wien'"),
        Arguments.of(Samples.GRAPHML.replace("1.5", "1,5"), "line 9: delay: '1,5' is not a number"),
        Arguments.of(Samples.GRAPHML.replace("id=\"Wien\"", ""), "line 8: <node> has no id"),
        Arguments.of("<!DOCTYPE g [\u0001]><graphml/>", "line 1: "),
        Arguments.of("<graphml>" + "<a>".repeat(100_000), "line 1: nested deeper"),
        Arguments.of(
            Samples.GML.replace("id 2", "id 1"),
            "line 5: router '1' is already declared on line 4"),
        Arguments.of(Samples.GML.replace("id 2", "id 2 lat 91"), "line 5: latitude: must be"),
        Arguments.of(
            Samples.GML.replace("\"Graz\" ]", "\"Graz\""), "line 5: this node is not directly"),
        Arguments.of(Samples.GML.replace("2ms\"", "2ms"), "line 7: a quote is never closed"),
        Arguments.of(Samples.GML.replace("#246", "#9999999"), "line 3: "),
        Arguments.of("graph [\nnode [ id 0", "line 2: the [ of 'node' is never closed"),
        Arguments.of("graph [" + " a [".repeat(100_000), "line 1: nested deeper"),
        Arguments.of(
            Samples.NDNSIM.replace("1500us", "15"),
            "line 6: delay: '15' has no unit; set network.delay_unit"),
        Arguments.of(
            Samples.NDNSIM.replace("1 0.002s", "2ms"), "line 7: the delay belongs in the fifth"),
        Arguments.of(
            Samples.MININDN.replace("1.5ms", "-1ms"), "line 7: delay: must be from 0 to 10 s"),
        Arguments.of(
            Samples.MININDN.replace("Wien:Graz", "Wien-Graz"),
            "line 8: 'Wien-Graz delay=2 ms' is not a link"),
        Arguments.of("router\n" + "a".repeat(201), "line 2: a name or id is longer"),
        Arguments.of(
            "router\na\nlink\n" + "a a\n".repeat(10_001),
            "line 10004: more than the limit of 10000 links"),
        Arguments.of(
            "router"
                + IntStream.range(0, 4001).mapToObj(i -> "\n" + i).collect(Collectors.joining()),
            "line 4002: more than the limit of 4000 routers"),
        Arguments.of(" ".repeat(TopologyFile.MAX_BYTES + 1), "larger than the limit"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("broken")
  void brokenFilesGetFileLineAndCause(String text, String message) {
    assertThatThrownBy(() -> Samples.load(folder, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve("net") + ": " + message)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[<!ENTITY x SYSTEM 'URI'>]",
        "SYSTEM 'URI'",
        "[<!ENTITY % p SYSTEM 'URI'> %p;]",
        "[<!ENTITY y 'ha'><!ENTITY x '&y;&y;'>]"
      })
  void entitiesAreNeverExpanded(String doctype) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "private words");
    String text =
        Samples.GRAPHML
            .replace(
                "<graphml ",
                "<!DOCTYPE graphml "
                    + doctype.replace("URI", other.toUri().toString())
                    + "><graphml ")
            .replace("Köln", "&x;");
    assertThatThrownBy(() -> Samples.load(folder, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("line 2: a DOCTYPE is not read")
        .hasMessageNotContaining("private words");
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> Samples.load(folder, Samples.settings("gone.gml", "")))
        .hasMessage(folder.resolve("gone.gml") + ": cannot read: no such file or folder");
  }
}
