package org.stormtrace.network.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.Network.Link;
import org.stormtrace.network.topology.Samples;
import org.stormtrace.testkit.Outside;

/** Drawings of yEd, in its two formats. */
class DrawingsTest {
  private static final String GROUPED_GRAPHML =
      """
      <graphml xmlns:y="urn:y"><key id="g" yfiles.type="nodegraphics"/><graph>
      <node id="0" yfiles.foldertype="group">
        <data key="g"><y:GroupNode><y:NodeLabel>South</y:NodeLabel></y:GroupNode></data>
        <graph><node id="1"><data key="g"><y:ShapeNode><y:NodeLabel>Bad
          Ischl</y:NodeLabel></y:ShapeNode></data></node></graph>
      </node>
      <node id="2"><data key="g"><y:SVGNode><y:NodeLabel>Wels</y:NodeLabel></y:SVGNode></data></node>
      <edge source="1" target="2">
        <data key="e"><y:PolyLineEdge><y:EdgeLabel>2.5 ms</y:EdgeLabel></y:PolyLineEdge></data>
      </edge>
      </graph></graphml>
      """;
  private static final String GROUPED_GML =
      """
      Creator "yFiles"
      graph
      [
      node [ id 0 label "South" LabelGraphics [ text "South" ] isGroup 1 ]
      node [ id 1 label "Bad
      Ischl" graphics [ x 400.0 y 95.0 ] LabelGraphics [ text "Bad
      Ischl" ] gid 0 ]
      node [ id 2 label "" LabelGraphics [ ] LabelGraphics [ text "Wels" ] LabelGraphics [ text "x" ] ]
      edge [ source 1 target 2 LabelGraphics [ text "2.5 ms" ] ]
      ]
      """;

  @TempDir Path folder;

  @Test
  void theSharedDrawingHasItsNames() {
    Network network =
        Networks.load(
            Samples.settings(Outside.shared("data/faults/yed-labels.graphml").toString(), ""));
    assertThat(Samples.names(network)).containsExactly("Graz", "Wien", "Linz");
    assertThat(network.links()).containsExactly(new Link(0, 1, 7000), new Link(1, 2, 3000));
    assertThat(network.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"n2, Linz", "N0, Graz", "wien, Wien"})
  void aDrawnRouterAnswersToItsIdToo(String typed, String name) {
    Network network =
        Networks.load(
            Samples.settings(Outside.shared("data/faults/yed-labels.graphml").toString(), typed));
    assertThat(Samples.names(network).get(network.serverRouter())).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <y:NodeLabel>Wels<y:LabelModel> x </y:LabelModel> </y:NodeLabel>                 | Wels
          <y:NodeLabel> </y:NodeLabel><y:NodeLabel>a</y:NodeLabel><y:NodeLabel>b</y:NodeLabel> | a
          <y:NodeLabel hasText="false"/>                                                   | n0
          <y:NodeLabel><![CDATA[<html><b>A</b>&amp;B<br>1</html>]]></y:NodeLabel>          | A&B 1
          <y:NodeLabel>&lt;b>a &amp; b</y:NodeLabel>                                       | <b>a & b
          <y:Label><y:Label.Text><![CDATA[Live]]></y:Label.Text></y:Label>                 | Live
          <y:Label Text="Live"/>                                                           | Live
          <y:NodeLabel>drawn</y:NodeLabel></y:Node></data><data key="name">own<y:Node>     | own
          """)
  void aRouterHasTheFirstLabelThatShowsText(String graphics, String name) throws IOException {
    String text =
        "<graphml xmlns:y='urn:y'><graph><node id='n0'><data"
            + " key='g'><y:Node>%s</y:Node></data></node></graph></graphml>";
    assertThat(Samples.names(Samples.load(folder, text.formatted(graphics)))).containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {GROUPED_GRAPHML, GROUPED_GML})
  void aGroupIsNoRouterAndATimeOnALinkIsItsDelay(String text) throws IOException {
    Network network = Samples.load(folder, text);
    assertThat(Samples.names(network)).containsExactly("Bad Ischl", "Wels");
    assertThat(network.links()).containsExactly(new Link(0, 1, 2500));
    assertThat(network.warnings()).singleElement().asString().contains("read as its delay");
    assertThat(Samples.load(folder, text.replace("2.5 ms", "10 Gbps")).links())
        .containsExactly(new Link(0, 1, 7000));
    assertThatThrownBy(() -> Samples.load(folder, text.replaceFirst("(source[ =\"]+)1", "$10")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("link: '0' is a group");
  }

  @Test
  void aPropertyThatWasNotFilledInIsPointedOut() throws IOException {
    Network network = Samples.load(folder, Samples.GRAPHML.replace(">2<", ">0.0<"));
    assertThat(network.links()).extracting(Link::delayUs).containsExactly(1500L, 0L);
    assertThat(network.warnings())
        .containsExactly("net: edges without their own delay_ms get 0, the default on line 4");
  }
}
