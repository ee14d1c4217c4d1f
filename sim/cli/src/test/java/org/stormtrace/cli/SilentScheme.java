package org.stormtrace.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.stormtrace.testkit.PluginJar;

/** The plug-in {@code dead-silent}, whose server sends nothing, and so saves all of its egress. */
public final class SilentScheme {
  private SilentScheme() {}

  public static Path jar(Path folder) throws IOException {
    return PluginJar.build(
        folder.resolve("silent.jar"),
        Map.of(
            "Silent",
            """
            public class Silent implements org.stormtrace.study.DeliveryScheme {
              public String name() { return "dead-silent"; }
              public Delivery start(Context match) { return (second, links) -> {}; }
            }
            """));
  }
}
