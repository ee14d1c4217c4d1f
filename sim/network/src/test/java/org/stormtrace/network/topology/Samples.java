package org.stormtrace.network.topology;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.load.Networks;

/** Loads networks from text. */
public final class Samples {
  public static final String GRAPHML =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
      <key id="k0" for="node" attr.name="label"/>
      <key id="k1" for="edge" attr.name="delay_ms"><default>2</default></key>
      <graph>
      <node id="0"><data key="k0">Köln</data></node>
      <node id="1"><data key="k0"><![CDATA[Graz]]></data></node>
      <node id="Wien"/>
      <edge source="0" target="1"><data key="k1">1.5</data></edge>
      <edge source="Wien" target="1"/>
      </graph>
      </graphml>
      """;
  public static final String GML =
      """
      Creator "a test"
      graph [
      node [ id 0 label "K&#246;ln" graphics [ x 1 ] ] # a comment
      node [ id 1 label "Graz" ]
      node [ id 2 label "Wien" ]
      edge [ source 0 target 1 delay_ms 1.5 ]
      edge [ source 2 target 1 delay "2ms" ]
      ]
      """;
  public static final String JSON =
      """
      {"directed": false, "graph": {"name": "a # b"},
      "nodes": [{"id": 0, "name": "Köln"}, {"id": "1", "label": "Graz"}, {"id": "Wien"}],
      "links": [{"source": 0, "target": "1", "delay_ms": 1.5},
      {"source": "Wien", "target": "1", "delay": "2ms"}]}
      """;
  public static final String NDNSIM =
      """
      router
      Köln NA 1 1
      Graz NA 1 2
      Wien NA 1 3
      link
      Köln Graz 1Mbps 1 1500us 20
      Wien Graz 1Mbps 1 0.002s
      """;
  public static final String MININDN =
      """
      [nodes]
      Köln: _
      Graz: _ radius=1
      [switches]
      Wien: _
      [links]
      Köln:Graz bw=10 delay=1.5ms
      Wien:Graz delay=2 ms
      """;

  private Samples() {}

  public static Network load(Path folder, String text) throws IOException {
    return load(folder, text.getBytes(StandardCharsets.UTF_8), "");
  }

  public static Network load(Path folder, byte[] bytes, String server) throws IOException {
    Files.write(folder.resolve("net"), bytes);
    return load(folder, settings("net", server));
  }

  /** As a study of latency reads it, with settings such as "server=a". */
  public static Network forLatency(Path folder, String text, String... assignments)
      throws IOException {
    Path file = Files.writeString(folder.resolve("net"), text);
    NetworkSettings settings = with(settings("net", ""), assignments);
    return Networks.load(settings, NetworkFiles.of(settings, file, file), true);
  }

  /** With paths that start in the folder. */
  public static Network load(Path folder, NetworkSettings settings) {
    Path file = folder.resolve("study.yaml");
    return Networks.load(settings, NetworkFiles.of(settings, file, file), false);
  }

  public static NetworkSettings settings(String topology, String server) {
    return with(
        NetworkSettings.DEFAULTS, "topology=" + topology, "server=" + server, "default_delay_ms=7");
  }

  public static NetworkSettings with(NetworkSettings settings, String... assignments) {
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      settings = Binder.overlay(Documents.setting("test", parts[0], parts[1]), settings);
    }
    return settings;
  }

  public static List<String> names(Network network) {
    return network.routers().stream().map(Network.Router::name).toList();
  }
}
